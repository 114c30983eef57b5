package dev.moire.internal.fuzz;

import dev.moire.internal.engine.Tuning;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Canvas;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Rounding;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that a script is rendered with. Images are tiny, since the interpreter is slow.
 *
 * @param alsoInexact whether the rewrites that change rounding are tried too
 * @param bitmaps for the first and the second image parameter
 * @param values seeds the other parameters' values
 */
record Conditions(
    Tuning tuning,
    boolean alsoInexact,
    int threads,
    RenderSettings settings,
    Size canvas,
    float time,
    Viewport viewport,
    Size output,
    PixelFormat format,
    List<Swatch> bitmaps,
    int values) {
  record Size(int width, int height) {}

  /** For the CPU that MOIRE_CPU names. */
  static Conditions random(Dice dice) {
    Tuning tuning =
        Tuning.standard()
            .withLanes(dice.pick(List.of(0, 0, 0, 1, 4, 8, 16, 32)))
            .withSlicing(dice.percent(80));
    Size canvas = size(dice);
    Size output = canvas;
    Viewport viewport = Viewport.ORIGIN;
    if (dice.percent(15)) {
      output = new Size(1 + dice.below(canvas.width), 1 + dice.below(canvas.height));
      viewport =
          Viewport.at(
              dice.below(canvas.width - output.width + 1),
              dice.below(canvas.height - output.height + 1));
    } else if (dice.percent(15)) {
      output = size(dice);
      double step = dice.pick(List.of(1.0, 0.25, 1 / 3.0, 2.0, 2.7));
      viewport = new Viewport(dice.between(-3, 3), dice.between(-3, 3), step);
    }
    Size other = dice.percent(30) ? canvas : size(dice);
    Size first = dice.percent(70) ? canvas : size(dice);
    return new Conditions(
        tuning,
        dice.percent(8),
        1 + dice.below(2),
        settings(dice),
        canvas,
        dice.between(0, 1),
        viewport,
        output,
        // Floats hide nothing by rounding or clamping.
        dice.percent(75) ? PixelFormat.F32 : dice.pick(PixelFormat.class),
        Stream.of(first, other).map(s -> Swatch.random(dice, s.width, s.height)).toList(),
        dice.below(1000));
  }

  /** Mostly a vector or two and a partial one; at times a line across several tiles. */
  private static Size size(Dice dice) {
    return switch (dice.below(20)) {
      case 0 -> new Size(1, 1);
      case 1 -> new Size(1 + dice.below(2), 1 + dice.below(70));
      case 2 -> new Size(60 + dice.below(90), 1 + dice.below(2));
      case 3, 4 -> new Size(dice.pick(List.of(4, 8, 16, 32)), 2 + dice.below(3));
      default -> new Size(2 + dice.below(36), 2 + dice.below(4));
    };
  }

  private static RenderSettings settings(Dice dice) {
    Antialiasing antialiasing =
        switch (dice.below(25)) {
          case 0 -> new Antialiasing.Corners();
          case 1, 2 -> new Antialiasing.Grid(2 + dice.below(2));
          default -> Antialiasing.NONE;
        };
    return RenderSettings.DEFAULT
        .withRounding(Rounding.EXACT)
        .withSampling(dice.pick(Sampling.class))
        .withAntialiasing(antialiasing)
        .withEdges(dice.pick(Edge.class), dice.pick(Edge.class))
        .withEdgeColour(dice.percent(40) ? Rgba.TRANSPARENT : colour(dice))
        .withSeed(dice.below(1000));
  }

  /** The same with the rewrites that change rounding. */
  Conditions bounded() {
    return new Conditions(
        tuning,
        alsoInexact,
        threads,
        settings.withRounding(Rounding.BOUNDED),
        canvas,
        time,
        viewport,
        output,
        format,
        bitmaps,
        values);
  }

  /** The frame of a filter, given the painted bitmaps. */
  Frame frame(Filter filter, List<PixelBuffer> painted) {
    var dice = new Dice(values);
    Iterator<PixelBuffer> images = painted.iterator();
    List<Argument> arguments = new ArrayList<>();
    for (Parameter parameter : filter.parameters()) {
      arguments.add(
          parameter.kind() == Parameter.Kind.IMAGE
              ? picture(images.next(), dice)
              : new Argument.Plain(setting(parameter.kind(), dice)));
    }
    var picture = new Picture.Closure(filter, arguments);
    return new Frame(picture, canvas.width, canvas.height, time, dice.below(4), settings);
  }

  /** A step states its canvas, because the planner's choice is tested by the random graphs. */
  private Picture picture(PixelBuffer pixels, Dice dice) {
    var bitmap = new Picture.Bitmap(pixels);
    return dice.percent(10)
        ? new Picture.OnCanvas(new Picture.Layer(bitmap), new Canvas(canvas.width, canvas.height))
        : bitmap;
  }

  static Setting setting(Parameter.Kind kind, Dice dice) {
    return switch (kind) {
      case COLOR -> new Setting.Colour(colour(dice));
      case CURVE ->
          new Setting.Curve(
              Stream.of(0f, 0.4f, 1f).map(x -> new Setting.Point(x, dice.between(0, 1))).toList());
      case GRADIENT ->
          new Setting.Gradient(
              Stream.of(0f, 0.7f, 1f).map(x -> new Setting.Stop(x, colour(dice))).toList());
      case FLOAT -> new Setting.Scalar(dice.number());
      default -> new Setting.Scalar(dice.below(2));
    };
  }

  private static Rgba colour(Dice dice) {
    return new Rgba(dice.between(0, 1), dice.between(0, 1), dice.between(0, 1), dice.between(0, 1));
  }
}
