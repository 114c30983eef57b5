package dev.moire.internal.program;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.param.Setting;
import dev.moire.internal.program.Form.Plain;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.ssa.Value.Constant;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * A frame taken apart into the specification of its kernel and the data that the kernel runs on.
 */
public final class Binding {
  /** Bitmaps are indexed with 32 bits. */
  private static final long MAX_BITMAP_PIXELS = Integer.MAX_VALUE;

  private final Frame frame;
  private final List<PixelBuffer> bitmaps = new ArrayList<>();
  private final List<PixelBuffer> rasters = new ArrayList<>();
  private final List<Filter> filters = new ArrayList<>();
  private final TableLayout tables;
  private final Term<Constant> picture;

  public Binding(Frame frame) {
    this.frame = frame;
    collectBitmaps(frame.picture());
    bitmaps.forEach(this::handleOf);
    this.tables = new TableLayout(filters);
    this.picture = encode(frame.picture());
  }

  public Frame frame() {
    return frame;
  }

  /** The kernel that renders a viewport of this frame into a buffer of this format and size. */
  public Specification specification(Viewport viewport, PixelFormat output, int width, int height) {
    boolean aligned =
        viewport.step() == 1
            && isWholeSpan(viewport.left(), width, frame.width())
            && isWholeSpan(viewport.top(), height, frame.height());
    List<Specification.Input> inputs = new ArrayList<>();
    for (PixelBuffer bitmap : bitmaps) {
      boolean canvasSized = bitmap.width() == frame.width() && bitmap.height() == frame.height();
      inputs.add(new Specification.Input(bitmap.format(), canvasSized));
    }
    RenderSettings settings = frame.settings();
    return new Specification(
        Term.shapeOf(picture),
        inputs,
        settings.sampling(),
        settings.antialiasing(),
        settings.edgeX(),
        settings.edgeY(),
        output,
        aligned,
        settings.rounding());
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
                f32(viewport.step())));
    for (PixelBuffer bitmap : bitmaps) {
      words.add(f32(bitmap.width()));
      words.add(f32(bitmap.height()));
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

  public int bitmapCount() {
    return bitmaps.size();
  }

  /** The bitmaps, then the float maps that have been given handles. */
  public synchronized List<PixelBuffer> rasters() {
    return List.copyOf(rasters);
  }

  public synchronized PixelBuffer raster(int handle) {
    return rasters.get(Inputs.rasterIndex(handle));
  }

  /** The handle of a raster, which is given one if it has none. */
  public synchronized int handleOf(PixelBuffer raster) {
    if (!rasters.contains(raster)) {
      if (rasters.size() == Limits.RASTERS - 1) {
        throw Limits.tooManyMaps();
      }
      if ((long) raster.width() * raster.height() > MAX_BITMAP_PIXELS
          || Math.max(raster.width(), raster.height()) > Frame.MAX_SIDE) {
        throw RenderException.limit(
            "an image to sample may have "
                + MAX_BITMAP_PIXELS
                + " pixels and sides of "
                + Frame.MAX_SIDE
                + " at most");
      }
      rasters.add(raster);
    }
    return Inputs.rasterHandle(rasters.indexOf(raster));
  }

  /** The curve or gradient whose table is at an offset. */
  Optional<Setting> tableAt(int offset) {
    return tables.at(offset);
  }

  private static boolean isWholeSpan(double start, int length, int limit) {
    return start == Math.rint(start) && start >= 0 && start + length <= limit;
  }

  private void collectBitmaps(Argument argument) {
    switch (argument) {
      case Picture.Bitmap(PixelBuffer pixels) when !bitmaps.contains(pixels) -> bitmaps.add(pixels);
      case Picture.Closure closure -> {
        filters.add(closure.filter());
        closure.arguments().forEach(this::collectBitmaps);
      }
      case Picture.Layer layer -> collectBitmaps(layer.content());
      case Picture.Scaled scaled -> collectBitmaps(scaled.content());
      default -> {}
    }
  }

  private Term<Constant> encode(Argument argument) {
    return switch (argument) {
      case Argument.Plain plain -> encode(plain.setting());
      case Picture.Bitmap bitmap ->
          Term.leaf(new Form.Bitmap(bitmaps.indexOf(bitmap.pixels())), List.of());
      case Picture.Closure closure ->
          new Term<>(
              new Form.Closure(closure.filter()),
              List.of(),
              closure.arguments().stream().map(this::encode).toList());
      case Picture.Layer layer ->
          new Term<>(
              Plain.LAYER,
              List.of(f32(layer.time().orElse(frame.time()))),
              List.of(encode(layer.content())));
      case Picture.FloatMap map ->
          Term.leaf(
              Plain.FLOAT_MAP,
              List.of(i32(handleOf(map.pixels())), f32(map.width()), f32(map.height())));
      case Picture.Scaled scaled ->
          new Term<>(
              Plain.VIEW,
              List.of(f32(scaled.factorX()), f32(scaled.factorY())),
              List.of(encode(scaled.content())));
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
