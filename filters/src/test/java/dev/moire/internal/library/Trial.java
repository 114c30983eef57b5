package dev.moire.internal.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Script;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.engine.Listing;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** A filter with values, inputs and a canvas. All trials share one engine's kernels. */
record Trial(
    Filter filter,
    Map<String, String> values,
    List<Raster> inputs,
    int width,
    int height,
    float time) {
  private static final Catalogue CATALOGUE = Catalogue.bundled();
  private static final Engine ENGINE = new Engine();
  private static final Map<Source, Filter> CHECKED = new HashMap<>();

  /** What every {@code lut} parameter gets: a Hald image that exchanges red and blue. */
  private static final Raster LOOK =
      Raster.painted(
          8,
          8,
          (column, row) ->
              Raster.colour(
                  (row >> 1) / 3.0, (row % 2 * 2 + column / 4) / 3.0, column % 4 / 3.0, 1));

  static List<Entry> entries() {
    return CATALOGUE.entries();
  }

  /** Takes a name and any values, such as {@code twirl angle=2 centre=0.1,0}. */
  static Trial of(String words) {
    String[] parts = words.split(" +", 2);
    Trial trial = of(CATALOGUE.find(parts[0]).orElseThrow().source());
    return parts.length == 1 ? trial : trial.with(parts[1]);
  }

  static Trial of(Source script) {
    return new Trial(CHECKED.computeIfAbsent(script, Trial::check), Map.of(), List.of(), 96, 64, 0);
  }

  Trial with(String assignments) {
    Map<String, String> changed = new TreeMap<>(values);
    for (String assignment : assignments.split(" +", -1)) {
      String[] parts = assignment.split("=", 2);
      changed.put(parameter(parts[0]).name(), parts[1]);
    }
    return new Trial(filter, changed, inputs, width, height, time);
  }

  /** Binds images in order, then the frame before, and gives the canvas the size of the first. */
  Trial on(Raster... images) {
    return new Trial(filter, values, List.of(images), images[0].width(), images[0].height(), time);
  }

  Trial size(int columns, int rows) {
    return new Trial(filter, values, inputs, columns, rows, time);
  }

  Trial at(double t) {
    return new Trial(filter, values, inputs, width, height, (float) t);
  }

  /** The same on a canvas and inputs that are smaller by a factor. */
  Trial shrunk(int factor) {
    List<Raster> smaller = inputs.stream().map(input -> input.shrunk(factor)).toList();
    return new Trial(filter, values, smaller, width / factor, height / factor, time);
  }

  /** This trial, and then the same with each parameter in turn at each of its limits. */
  Stream<Trial> variants() {
    return Stream.concat(
        Stream.of(this),
        filter.parameters().stream().flatMap(p -> limits(p).stream()).map(this::with));
  }

  /** Assignments of a parameter's extreme values, and of every choice. */
  static List<String> limits(Parameter parameter) {
    List<String> extremes =
        switch (parameter.kind()) {
          case INT, FLOAT ->
              parameter.name().equals("generations")
                  ? List.of("0", "20")
                  : List.of(
                      SettingText.format(parameter.lower()), SettingText.format(parameter.upper()));
          case BOOL -> List.of("0", "1");
          case CHOICE -> parameter.choices();
          case COLOR -> List.of("#000", "#fff", "#f00", "#00000000");
          case POINT -> List.of("0,0", "-1,-1", "1,1");
          case CURVE -> List.of("0,0,1,0", "0,1,1,0");
          case GRADIENT -> List.of("#000,#fff", "#f00,#00f");
          case IMAGE -> List.of();
        };
    return extremes.stream().map(value -> parameter.name() + "=" + value).toList();
  }

  Parameter parameter(String name) {
    return filter.parameters().stream().filter(p -> p.name().equals(name)).findAny().orElseThrow();
  }

  /** With one bilinear sample for each that the script takes. */
  Raster render() {
    return render(Sampling.BILINEAR);
  }

  Raster render(Sampling sampling) {
    return withFrame(
        PixelFormat.F32,
        frame -> {
          try (var output = PixelBuffer.allocate(width, height, PixelFormat.F32)) {
            ENGINE.render(
                frame.withSettings(frame.settings().withSampling(sampling)),
                Viewport.ORIGIN,
                output,
                RenderControl.standard().withThreads(1));
            return Raster.of(output);
          } finally {
            ENGINE.forgetStages();
          }
        });
  }

  String assembly(Engine engine) {
    return withFrame(PixelFormat.U8, frame -> engine.explain(frame, Listing.ASM));
  }

  @Override
  public String toString() {
    return "%s %s at %dx%d".formatted(filter.name(), values, width, height);
  }

  private <T> T withFrame(PixelFormat format, Function<Frame, T> use) {
    List<PixelBuffer> buffers = new ArrayList<>();
    List<Raster> unused = new ArrayList<>(inputs);
    Function<Raster, Picture.Bitmap> bound =
        image -> {
          buffers.add(image.toBuffer(format));
          return new Picture.Bitmap(buffers.getLast());
        };
    try {
      List<Argument> arguments = new ArrayList<>();
      for (Parameter parameter : filter.parameters()) {
        String text = values.get(parameter.name());
        if (parameter.kind() == Parameter.Kind.IMAGE) {
          arguments.add(
              switch (parameter.role()) {
                case IMAGE -> bound.apply(unused.removeFirst());
                case LUT -> bound.apply(LOOK);
                case IMAGES -> new Picture.Sequence(unused.stream().<Picture>map(bound).toList());
              });
        } else if (text == null) {
          arguments.add(new Argument.Plain(parameter.initial().orElseThrow()));
        } else {
          arguments.add(new Argument.Plain(SettingText.parse(parameter, text)));
        }
      }
      var picture = new Picture.Closure(filter, arguments);
      Optional<Picture.Bitmap> previous =
          unused.stream().findFirst().filter(_ -> filter.readsPrevious()).map(bound);
      return use.apply(
          new Frame(picture, width, height, time, 0, RenderSettings.DEFAULT)
              .withPrevious(previous));
    } finally {
      buffers.forEach(PixelBuffer::close);
    }
  }

  private static Filter check(Source source) {
    try {
      Script script = Checker.check(source, CATALOGUE);
      assertThat(script.warnings()).isEmpty();
      return script.main();
    } catch (ScriptException e) {
      throw new AssertionError(source.name() + " does not compile", e);
    }
  }
}
