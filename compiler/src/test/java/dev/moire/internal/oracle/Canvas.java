package dev.moire.internal.oracle;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.oracle.Operand.Bitmap;
import dev.moire.internal.oracle.Operand.Closure;
import dev.moire.internal.oracle.Operand.Image;
import dev.moire.internal.oracle.Operand.Numbers;
import dev.moire.internal.oracle.Operand.Origin;
import dev.moire.internal.oracle.Operand.Rendered;
import dev.moire.internal.oracle.Operand.Step;
import dev.moire.internal.oracle.Operand.Transformed;
import dev.moire.internal.oracle.Operand.Unset;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Coordinate systems, views and the colours of sources, on the canvas of one frame. */
final class Canvas {
  /** A normalised position and a time. */
  record Place(float u, float v, float time) {}

  final Frame frame;
  final Slack slack;
  final Expansions expansions;
  private final Map<Operand.Stored, float[] @Nullable []> grids = new HashMap<>();

  Canvas(Frame frame, Slack slack, Expansions expansions) {
    this.frame = frame;
    this.slack = slack;
    this.expansions = expansions;
  }

  Place placeOf(float column, float row, float time) {
    float across = (frame.width() - 1) / 2f;
    float down = (frame.height() - 1) / 2f;
    return new Place(
        across == 0 ? 0 : slack.round((column - across) / across),
        down == 0 ? 0 : slack.round((down - row) / down),
        time);
  }

  /** {@code XY} in a system. */
  float[] extent(CoordinateSystem system) {
    float longer = Math.max(frame.width(), frame.height());
    return switch (system) {
      case DEFAULT -> new float[] {frame.width() / longer, frame.height() / longer};
      case STRETCHED -> new float[] {1, 1};
      case PIXEL -> new float[] {(frame.width() - 1) / 2f, (frame.height() - 1) / 2f};
    };
  }

  float[] size(Origin origin) {
    float[] canvas = {frame.width(), frame.height()};
    return switch (origin) {
      case Bitmap(PixelBuffer pixels) -> new float[] {pixels.width(), pixels.height()};
      case Closure closure -> firstImage(closure.arguments()).map(this::size).orElse(canvas);
      case Transformed result -> firstImage(result.arguments()).map(this::size).orElse(canvas);
      case Operand.Layered layered -> size(layered.content());
      case Step _, Rendered _, Unset _ -> canvas;
    };
  }

  private static Optional<Origin> firstImage(List<Operand> arguments) {
    return arguments.stream().filter(Origin.class::isInstance).map(Origin.class::cast).findFirst();
  }

  Image view(Origin origin, CoordinateSystem system) {
    float[] size = size(origin);
    float longer = Math.max(size[0], size[1]);
    return switch (system) {
      case DEFAULT -> new Image(origin, longer / size[0], longer / size[1]);
      case STRETCHED -> new Image(origin, 1, 1);
      case PIXEL -> new Image(origin, 2 / size[0], 2 / size[1]);
    };
  }

  /** The values that a filter's parameters take from these arguments. */
  static List<Operand> pass(List<Parameter> parameters, List<Operand> arguments) {
    List<Operand> passed = new ArrayList<>();
    for (Operand argument : arguments) {
      passed.add(
          switch (argument) {
            case Image image -> image.origin();
            case Numbers(float[] numbers) -> convert(parameters.get(passed.size()), numbers);
            default -> argument;
          });
    }
    return passed;
  }

  private static Numbers convert(Parameter parameter, float[] numbers) {
    float[] converted = new float[numbers.length];
    for (int i = 0; i < numbers.length; i++) {
      float number = numbers[i];
      converted[i] =
          switch (parameter.kind()) {
            case INT, CHOICE -> (float) (number < 0 ? Math.ceil(number) : Math.floor(number)) + 0f;
            case BOOL -> number != 0 ? 1 : 0;
            case COLOR -> level(number) / 255f;
            default -> number;
          };
    }
    return new Numbers(converted);
  }

  /** Clamps to 0..1, with 0 for NaN. */
  static float saturate(float value) {
    return value > 0 ? Math.min(value, 1) : 0;
  }

  static int level(float channel) {
    return (int) (saturate(channel) * 255);
  }

  float[] colour(Origin origin, Place place, PixelState pixel) {
    return switch (origin) {
      case Bitmap(PixelBuffer pixels) -> read(pixels, frame.settings().sampling(), place);
      case Closure(Filter filter, List<Operand> arguments) -> {
        List<Operand> seen = new ArrayList<>();
        for (Operand argument : arguments) {
          CoordinateSystem system = filter.parameters().get(seen.size()).system();
          seen.add(argument instanceof Origin image ? view(image, system) : argument);
        }
        yield ((Numbers) new Evaluator(this, pixel, filter.system(), place).run(filter, seen))
            .elements();
      }
      case Step(Origin content) ->
          colour(content, new Place(place.u, place.v, frame.time()), pixel);
      case Operand.Layered layered -> interpolated(knownGrid(layered), place);
      case Operand.Stored stored -> gridColour(stored, place);
      case Unset _ -> new float[4];
    };
  }

  private float[] read(PixelBuffer pixels, Sampling sampling, Place place) {
    return new BitmapReader(pixels, frame.settings().withSampling(sampling), slack)
        .at(position(place.u, pixels.width()), position(-place.v, pixels.height()));
  }

  /** The column of a normalised coordinate. A centre that only rounding has missed is hit. */
  private float position(float coordinate, int side) {
    float position = (coordinate + 1) * ((side - 1) / 2f);
    if (!Float.isFinite(position)) {
      return position;
    }
    float error = 4 * Math.ulp(Math.max(Math.abs(position), side));
    double centre = Math.rint(position);
    return slack.round(Math.abs(position - centre) < error ? centre : position, error);
  }

  private float[] gridColour(Operand.Stored origin, Place place) {
    double column = Math.rint(position(place.u, frame.width()));
    double row = Math.rint(position(-place.v, frame.height()));
    if (!(column >= 0 && column < frame.width() && row >= 0 && row < frame.height())) {
      return new float[4];
    }
    return knownGrid(origin)[((int) row) * frame.width() + (int) column];
  }

  private float[] interpolated(float[][] grid, Place place) {
    try (var pixels = PixelBuffer.allocate(frame.width(), frame.height(), PixelFormat.F32)) {
      for (int k = 0; k < grid.length; k++) {
        pixels.set(
            k % frame.width(),
            k / frame.width(),
            new Rgba(grid[k][0], grid[k][1], grid[k][2], grid[k][3]));
      }
      return read(pixels, frame.settings().sampling(), place);
    }
  }

  /** What a statistic counts: the pixels that a source has, or else its colours over the canvas. */
  float[][] pixels(Origin origin, float time, long seed) {
    return switch (origin) {
      case Bitmap(PixelBuffer pixels) ->
          IntStream.range(0, pixels.width() * pixels.height())
              .mapToObj(k -> pixels.get(k % pixels.width(), k / pixels.width()))
              .map(c -> new float[] {c.red(), c.green(), c.blue(), c.alpha()})
              .toArray(float[][]::new);
      case Step(Origin content) -> pixels(content, frame.time(), seed);
      case Operand.Stored stored -> knownGrid(stored);
      case Closure _, Unset _ -> knownGrid(new Operand.Layered(origin, time, seed));
    };
  }

  private float[][] knownGrid(Operand.Stored key) {
    if (!grids.containsKey(key)) {
      try {
        grids.put(key, grid(key, PixelState.seedOfStage(key.seed())));
      } catch (OpenResult open) {
        grids.put(key, null);
      }
    }
    float[][] grid = grids.get(key);
    if (grid == null) {
      throw new OpenResult();
    }
    return grid;
  }

  private float[][] grid(Origin origin, long seed) {
    if (origin instanceof Rendered(Image image, _)) {
      return rasterise(image, 0, seed);
    }
    if (origin instanceof Operand.Layered(Origin content, float time, _)) {
      return rasterise(new Image(content, 1, 1), time, seed);
    }
    var result = (Transformed) origin;
    List<float[][]> images = new ArrayList<>();
    List<Float> numbers = new ArrayList<>();
    for (Operand argument : result.arguments()) {
      if (argument instanceof Origin image) {
        images.add(rasterise(new Image(image, 1, 1), 0, seed));
      } else {
        numbers.add(((Numbers) argument).elements()[0]);
      }
    }
    return new Transforms(frame, slack).apply(result.filter(), images, numbers);
  }

  private float[][] rasterise(Image image, float time, long seed) {
    float[][] grid = new float[frame.width() * frame.height()][];
    for (int k = 0; k < grid.length; k++) {
      int column = k % frame.width();
      int row = k / frame.width();
      Place centre = placeOf(column, row, 0);
      var place = new Place(centre.u * image.factorX(), centre.v * image.factorY(), time);
      grid[k] =
          image.origin() instanceof Bitmap(PixelBuffer pixels)
              ? read(pixels, Sampling.NEAREST, place)
              : colour(image.origin(), place, new PixelState(seed, frame.number(), column, row));
    }
    return grid;
  }
}
