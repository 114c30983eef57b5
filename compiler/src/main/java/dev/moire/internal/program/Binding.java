package dev.moire.internal.program;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.param.Setting;
import dev.moire.internal.program.TermHead.Plain;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Canvas;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.ssa.Value.Constant;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * A frame taken apart into the specification of its kernel and the data that the kernel runs on.
 */
public final class Binding {
  /** A raster, and the use that the kernel makes of it. */
  public record Entry(Picture.Raster raster, Use use) {}

  /** How a raster is read. */
  public enum Use {
    /** A bitmap or stored step that the frame names. */
    BITMAP,
    /** A map of MathMap's, with nothing outside it. */
    MAP,
    /** A map that is read like a bitmap. */
    INTERPOLATED_MAP,
    /** A level of a pyramid. */
    LEVEL
  }

  /** Bitmaps are indexed with 32 bits. */
  private static final long MAX_BITMAP_PIXELS = Integer.MAX_VALUE;

  private final Frame frame;
  private final List<Canvas> sizes = new ArrayList<>();
  private final List<Entry> rasters = new ArrayList<>();
  private final Map<Entry, Integer> handles = new HashMap<>();
  private final int bitmapCount;
  private final List<Filter> filters = new ArrayList<>();
  private final TableLayout tables;
  private final Term<Constant> picture;

  public Binding(Frame frame) {
    this.frame = frame;
    sizes.add(frame.canvas());
    collect(frame.picture());
    frame.previous().ifPresent(this::collect);
    this.tables = new TableLayout(filters);
    this.bitmapCount = rasters.size();
    this.picture = encode(frame.picture());
  }

  public Frame frame() {
    return frame;
  }

  /** The kernel that renders a viewport of this frame into a buffer of this format and size. */
  public Specification specification(Viewport viewport, PixelFormat output, int width, int height) {
    boolean aligned =
        !(frame.picture() instanceof Picture.Listed)
            && viewport.isAligned(frame.canvas(), width, height);
    List<Specification.Input> inputs = new ArrayList<>();
    for (Entry bitmap : rasters().subList(0, bitmapCount)) {
      inputs.add(
          new Specification.Input(bitmap.raster.format(), sizes.indexOf(bitmap.raster.size())));
    }
    RenderSettings settings = frame.settings();
    return new Specification(
        Term.shapeOf(picture),
        inputs,
        sizes.size(),
        settings.sampling(),
        settings.linear(),
        settings.antialiasing(),
        settings.edgeX(),
        settings.edgeY(),
        output,
        aligned,
        settings.rounding(),
        frame
            .previous()
            .map(bitmap -> Inputs.rasterIndex(handleOf(new Entry(bitmap, Use.BITMAP)))));
  }

  /** The kernel that renders the whole frame. */
  public Specification specification(PixelFormat output) {
    return specification(Viewport.ORIGIN, output, frame.width(), frame.height());
  }

  /** The bits of the frame's input slots, in the order of {@link Inputs}. */
  public int[] inputs(Viewport viewport) {
    long seed = frame.settings().seed() + ((long) frame.number() << 32);
    List<Constant> words =
        new ArrayList<>(
            List.of(
                f32(frame.width()),
                f32(frame.height()),
                f32(frame.time()),
                f32(frame.number()),
                i32(new SplittableRandom(seed).nextInt()),
                f32(viewport.step()),
                f32(frame.settings().clock().perTime()),
                f32(frame.settings().clock().perFrame())));
    for (Canvas size : sizes.subList(1, sizes.size())) {
      words.add(f32(size.width()));
      words.add(f32(size.height()));
    }
    words.addAll(picture.flatten());
    int[] bits = new int[words.size()];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = (int) words.get(i).bits();
    }
    return bits;
  }

  /** The tables of all curves and gradients. */
  public float[] tables() {
    return tables.entries();
  }

  /** The numbered size; see {@link Specification#sizes}. */
  public Canvas size(int number) {
    return sizes.get(number);
  }

  /** The bitmaps, then the float maps that have been given handles. */
  public synchronized List<Entry> rasters() {
    return List.copyOf(rasters);
  }

  public synchronized Entry raster(int handle) {
    return rasters.get(Inputs.rasterIndex(handle));
  }

  /** The handle of the first of some rasters. Each later one has the next lower handle. */
  public synchronized int handleOf(List<Entry> entries) {
    return entries.stream().map(this::handleOf).toList().getFirst();
  }

  /** The handle of a raster, which is given one if it has none. */
  public synchronized int handleOf(Entry entry) {
    Integer known = handles.get(entry);
    if (known != null) {
      return known;
    }
    Canvas size = entry.raster.size();
    if (size.pixels() > MAX_BITMAP_PIXELS
        || Math.max(size.width(), size.height()) > Frame.MAX_SIDE) {
      throw RenderException.limit(
          "an image to sample may have "
              + MAX_BITMAP_PIXELS
              + " pixels and sides of "
              + Frame.MAX_SIDE
              + " at most");
    }
    int index = rasters.size();
    if (index == Limits.STAGES - 1) {
      throw Limits.tooManyMaps(Limits.STAGES);
    }
    int handle =
        entry.use == Use.INTERPOLATED_MAP
            ? Inputs.interpolatedHandle(index)
            : Inputs.rasterHandle(index);
    rasters.add(entry);
    handles.put(entry, handle);
    return handle;
  }

  /** What lies outside a raster under the colour edge mode. */
  public Rgba edgeColour(Entry entry) {
    return entry.use == Use.MAP ? Rgba.TRANSPARENT : frame.settings().edgeColour();
  }

  /** The curve or gradient whose table is at an offset. */
  Optional<Setting> tableAt(int offset) {
    return tables.at(offset);
  }

  private void collect(Picture picture) {
    if (picture instanceof Picture.Raster raster) {
      handleOf(new Entry(raster, Use.BITMAP));
      numberOf(raster.size());
    } else if (picture instanceof Picture.Closure closure) {
      filters.add(closure.filter());
    }
    picture.parts().forEach(this::collect);
  }

  private int numberOf(Canvas size) {
    if (!sizes.contains(size)) {
      sizes.add(size);
    }
    return sizes.indexOf(size);
  }

  private Term<Constant> encode(Argument argument) {
    return switch (argument) {
      case Argument.Plain plain -> encode(plain.setting());
      case Picture.Raster raster ->
          Term.leaf(
              new TermHead.Bitmap(Inputs.rasterIndex(handleOf(new Entry(raster, Use.BITMAP)))),
              List.of());
      case Picture.OnCanvas(Picture content, Canvas canvas) ->
          new Term<>(new TermHead.OnCanvas(numberOf(canvas)), List.of(), List.of(encode(content)));
      case Picture.Closure closure ->
          new Term<>(
              new TermHead.Closure(closure.filter()),
              List.of(),
              closure.arguments().stream().map(this::encode).toList());
      case Picture.Layer layer ->
          new Term<>(
              Plain.LAYER,
              List.of(f32(layer.time().orElse(frame.time()))),
              List.of(encode(layer.content())));
      case Picture.FloatMap map -> {
        var entry =
            new Entry(
                new Picture.Stored(map.stage()),
                map.interpolated() ? Use.INTERPOLATED_MAP : Use.MAP);
        yield Term.leaf(
            map.interpolated() ? Plain.INTERPOLATED_MAP : Plain.FLOAT_MAP,
            List.of(i32(handleOf(entry)), f32(map.width()), f32(map.height())));
      }
      case Picture.Shrinkable step ->
          new Term<>(
              new TermHead.Shrinkable(step.drawsOutside()),
              List.of(),
              List.of(encode(step.content())));
      case Picture.Listed listed ->
          new Term<>(Plain.LISTED, List.of(), listed.parts().stream().map(this::encode).toList());
      case Picture.Scaled scaled ->
          new Term<>(
              Plain.VIEW,
              List.of(f32(scaled.factorX()), f32(scaled.factorY())),
              List.of(encode(scaled.content())));
      case Picture.Sequence(List<Picture> images) ->
          new Term<>(Plain.SEQUENCE, List.of(), images.stream().map(this::encode).toList());
      case Picture.Unset _ -> Term.leaf(Plain.UNSET, List.of());
    };
  }

  private Term<Constant> encode(Setting setting) {
    return switch (setting) {
      case Setting.Scalar(float value) -> Term.leaf(Plain.NUMBERS, List.of(f32(value)));
      case Setting.Point(float x, float y) -> Term.leaf(Plain.NUMBERS, List.of(f32(x), f32(y)));
      case Setting.Colour(Rgba c) ->
          Term.leaf(
              Plain.NUMBERS, List.of(f32(c.red()), f32(c.green()), f32(c.blue()), f32(c.alpha())));
      case Setting.Curve _, Setting.Gradient _ ->
          Term.leaf(Plain.TABLE, List.of(i32(tables.offsetOf(setting))));
    };
  }
}
