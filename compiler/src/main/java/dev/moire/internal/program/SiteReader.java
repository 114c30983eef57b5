package dev.moire.internal.program;

import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.builtin.Statistic;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.program.TermHead.Plain;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Canvas;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.PassGraph;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Stage;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Value.Constant;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;

/** Reads the words that a running program passed to a whole-image stage back into pictures. */
public final class SiteReader {
  /** The fields of a running program's records. */
  @FunctionalInterface
  public interface Records {
    int field(int handle, int index);
  }

  private static final Setting ZERO_CURVE =
      new Setting.Curve(List.of(new Setting.Point(0, 0), new Setting.Point(1, 0)));
  private static final Setting ZERO_GRADIENT =
      new Setting.Gradient(
          List.of(new Setting.Stop(0, Rgba.TRANSPARENT), new Setting.Stop(1, Rgba.TRANSPARENT)));

  private final Program program;
  private final Binding binding;
  private final Records records;
  private int terms;
  private boolean readRecords;

  public SiteReader(Program program, Binding binding, Records records) {
    this.program = program;
    this.binding = binding;
    this.records = records;
  }

  /**
   * The rasters that a site names.
   *
   * @param wanted how many of them, from the first, are going to be read
   */
  public record Request(List<Binding.Entry> entries, int wanted) {}

  /** The pixels that a site asks for, unless it is a statistic. */
  public Request read(Program.Site site, IntUnaryOperator operands) {
    if (site.maker() == Program.Maker.OnDemand.PYRAMID) {
      boolean linear = binding.frame().settings().linear();
      List<Binding.Entry> levels =
          Pyramid.of(binding.raster(operands.applyAsInt(0)).raster(), linear).stream()
              .map(level -> new Binding.Entry(level, Binding.Use.LEVEL))
              .toList();
      return new Request(
          levels, Math.min(levels.size(), operands.applyAsInt(1) + (linear ? 1 : 0)));
    }
    return new Request(List.of(stage(site, operands)), 1);
  }

  /** The statistic that a site asks for, given its operands by index, if it asks for one. */
  public Optional<StatisticQuery> query(Program.Site site, IntUnaryOperator operands) {
    if (!(site.maker() instanceof Program.Maker.Measure(Statistic statistic, int channel))) {
      return Optional.empty();
    }
    List<Term<Constant>> arguments = arguments(site, operands);
    Picture image = picture(arguments.getFirst());
    while (image instanceof Picture.Layer(Picture content, var _)
        && (beforeResizing(content) instanceof Picture.Raster
            || content instanceof Picture.FloatMap)) {
      image = beforeResizing(content);
    }
    if (image instanceof Picture.FloatMap map) {
      image = new Picture.Stored(map.stage());
    }
    // Pixels that exist are counted as they are, whatever the canvas.
    Frame frame =
        image instanceof Picture.Raster raster
            ? Frame.still(
                raster, raster.size().width(), raster.size().height(), RenderSettings.DEFAULT)
            : rasterisation(image, binding.size(site.canvas()));
    boolean counted = image instanceof Picture.Raster raster && raster.format() != PixelFormat.F32;
    var work = new Stage.Reduction(frame, statistic == Statistic.PERCENTILE && !counted);
    return Optional.of(
        new StatisticQuery(Stage.of(work), statistic, channel, number(arguments.getLast(), 0)));
  }

  /** The image that the planner resized to give this one, or else this one. */
  private static Picture beforeResizing(Picture image) {
    return image instanceof Picture.Closure closure
            && !closure.arguments().isEmpty()
            && closure.arguments().getFirst() instanceof Picture.Stored(Stage stage)
            && stage.work() instanceof Stage.Resize resize
        ? resize.image().picture().parts().getFirst()
        : image;
  }

  private static List<Term<Constant>> arguments(Program.Site site, IntUnaryOperator operands) {
    var next = new AtomicInteger();
    List<Term<Constant>> arguments = new ArrayList<>();
    for (Term<Kind> shape : site.arguments()) {
      arguments.add(
          shape.map(kind -> new Constant(kind, operands.applyAsInt(next.getAndIncrement()))));
    }
    return arguments;
  }

  private Binding.Entry stage(Program.Site site, IntUnaryOperator operands) {
    List<Frame> images = new ArrayList<>();
    List<Float> numbers = new ArrayList<>();
    for (Term<Constant> argument : arguments(site, operands)) {
      if (argument.isImage()) {
        Frame image = rasterisation(picture(argument), binding.size(site.canvas()));
        // A step is the same picture whether it is fused or stored.
        long seed = binding.frame().settings().seed();
        images.add(
            site.maker() == Program.Maker.OnDemand.STEP
                ? image.withSettings(image.settings().withSeed(seed))
                : image);
      } else {
        numbers.add(number(argument, 0));
      }
    }
    Stage.Work work =
        switch (site.maker()) {
          case Program.Maker.Measure _ ->
              throw new IllegalArgumentException("a statistic has no pixels");
          case Program.Maker.Store.PASSES -> new Stage.Kernel(lastPass(images.getFirst()));
          case Program.Maker.Store _, Program.Maker.OnDemand _ ->
              new Stage.Kernel(images.getFirst());
          case Program.Maker.Native(NativeFilter filter)
              when filter == NativeFilter.GAUSSIAN_BLUR ->
              new Stage.Blur(images.getFirst(), numbers.get(0), numbers.get(1));
          case Program.Maker.Native(NativeFilter filter) ->
              new Stage.Fourier(filter, images, numbers.stream().map(n -> n != 0).toList());
        };
    return new Binding.Entry(
        new Picture.Stored(Stage.of(work)),
        site.isInterpolated() ? Binding.Use.INTERPOLATED_MAP : Binding.Use.MAP);
  }

  /** The frame holds a shader at one time. */
  private static Frame lastPass(Frame frame) {
    var still = (Picture.Layer) frame.picture();
    var timed =
        new Frame(
            still.content(),
            frame.width(),
            frame.height(),
            still.time().orElseThrow(),
            frame.number(),
            frame.settings());
    return PassGraph.last((Picture.Closure) still.content(), timed, PassGraph.STAGES);
  }

  /** Whether the request depends on records, so that the same operands may later mean another. */
  public boolean readRecords() {
    return readRecords;
  }

  /** The frame that rasterises a picture. It leaves out what cannot matter, to be reused more. */
  private Frame rasterisation(Picture picture, Canvas canvas) {
    Frame outer = binding.frame();
    RenderSettings settings = outer.settings().withAntialiasing(Antialiasing.NONE);
    Picture source = picture instanceof Picture.Scaled scaled ? scaled.content() : picture;
    if (source instanceof Picture.Raster || source instanceof Picture.FloatMap) {
      return Frame.still(
          picture,
          canvas.width(),
          canvas.height(),
          settings.withSampling(Sampling.NEAREST).withSeed(0));
    }
    // Another seed keeps the map's draws independent of those of the filter that reads it.
    return new Frame(
        picture,
        canvas.width(),
        canvas.height(),
        0,
        outer.number(),
        settings.withSeed(31 * settings.seed() + 0x9e3779b9L),
        outer.previous());
  }

  private Picture picture(Term<Constant> term) {
    count();
    List<Term<Constant>> parts = term.parts();
    return switch (term.form()) {
      case TermHead.Bitmap(int index) -> binding.raster(Inputs.rasterHandle(index)).raster();
      case TermHead.OnCanvas(int size) ->
          new Picture.OnCanvas(picture(parts.getFirst()), binding.size(size));
      case TermHead.Closure(Filter filter) -> {
        List<Argument> arguments = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
          arguments.add(argument(filter.parameters().get(i), parts.get(i)));
        }
        yield new Picture.Closure(filter, arguments);
      }
      case Plain.FLOAT_MAP, Plain.INTERPOLATED_MAP, Plain.BOXED -> unbox(term);
      case TermHead.Shrinkable(boolean drawsOutside) ->
          new Picture.Shrinkable(picture(parts.getFirst()), drawsOutside);
      case Plain.LAYER ->
          new Picture.Layer(picture(parts.getFirst()), Optional.of(number(term, 0)));
      case Plain.VIEW ->
          new Picture.Scaled(picture(parts.getFirst()), number(term, 0), number(term, 1));
      case Plain.EITHER -> picture(parts.get(word(term) != 0 ? 0 : 1));
      case Plain.SEQUENCE -> new Picture.Sequence(parts.stream().map(this::picture).toList());
      case Plain.UNSET -> new Picture.Unset();
      case Plain.NUMBERS, Plain.TABLE, Plain.LISTED ->
          throw new IllegalArgumentException("not an image: " + term);
    };
  }

  private Picture unbox(Term<Constant> term) {
    int handle = word(term);
    if (handle == 0) {
      return new Picture.Unset();
    }
    if (handle > 0) {
      readRecords = true;
      var next = new AtomicInteger(1);
      Term<Kind> shape = program.records().get(records.field(handle, 0));
      return picture(
          shape.map(kind -> new Constant(kind, records.field(handle, next.getAndIncrement()))));
    }
    Binding.Entry entry = binding.raster(handle);
    return entry.use() != Binding.Use.BITMAP
            && entry.raster() instanceof Picture.Stored(Stage stage)
        ? new Picture.FloatMap(
            stage, number(term, 1), number(term, 2), entry.use() == Binding.Use.INTERPOLATED_MAP)
        : entry.raster();
  }

  private Argument argument(Parameter parameter, Term<Constant> term) {
    if (term.isImage()) {
      return picture(term);
    }
    count();
    return new Argument.Plain(
        switch (parameter.kind()) {
          case COLOR ->
              new Setting.Colour(
                  new Rgba(number(term, 0), number(term, 1), number(term, 2), number(term, 3)));
          case POINT -> new Setting.Point(number(term, 0), number(term, 1));
          case CURVE -> binding.tableAt(word(term)).orElse(ZERO_CURVE);
          case GRADIENT -> binding.tableAt(word(term)).orElse(ZERO_GRADIENT);
          default -> new Setting.Scalar(number(term, 0));
        });
  }

  private void count() {
    if (++terms > Limits.NATIVE_ARGUMENT_TERMS) {
      throw Limits.nativeArgumentTooLarge();
    }
  }

  private static int word(Term<Constant> term) {
    return (int) term.words().getFirst().bits();
  }

  private static float number(Term<Constant> term, int index) {
    return (float) term.words().get(index).value();
  }
}
