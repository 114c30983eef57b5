package dev.moire.internal.fuzz;

import dev.moire.internal.check.Scripts;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Canvas;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Rounding;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A random graph of steps on images that are tall enough for strips, with its settings. */
final class RandomGraph implements AutoCloseable {
  /** Between them they read in every way that the planner and the bounds tell apart. */
  private static final List<Filter> FILTERS =
      Stream.of(
              "filter tint (image in, float k) in(xy) * [k, 0.5, 1, 1] end",
              "filter shade (image in, float k) in(xy) * [1 + x * k, 1 - y, 1 + t, 1] end",
              "filter copy (image in) in(xy) end",
              "filter ramp (float k) rgba:[x, y * k, t, 1] end",
              "filter mixer (image in, image other, float k) lerp(k, in(xy), other(xy)) end",
              "filter shift (image in, float k) in(xy + xy:[0.01, k / 5]) end",
              "filter turn (image in, float k) in(ra:[r, a + k * r]) end",
              "filter flip (image in) in(xy * [1, -1]) end",
              "filter jitter (image in, float k) in(xy + xy:[0, rand(-k, k) / 20]) end",
              "filter push (image in, image by, float k) in(xy + xy:[0, gray(by(xy)) * k / 9]) end",
              "filter unroll (stretched image in, float k) in(xy:[a / pi - 1, r * k]) end",
              "filter middle (image in) in(xy) - in(xy:[0, 0]) * [1, 1, 1, 0] end",
              "filter top (image in, float k) if y > k then in(xy) else rgba:[1, 0, 0, 1] end end",
              "pixel filter edge (pixel image in) in(xy + xy:[0, 1]) * 2 - in(xy - xy:[1, 2]) end",
              """
              filter streak (image in, float k)
                total = rgba:[0, 0, 0, 0];
                for i = -1 .. 2 do total = total + in(clamp(xy + xy:[0.02, k / 30] * i, -XY, XY)) end;
                total / 4
              end
              """,
              """
              filter sharpen (image in, float k)
                2 * in(xy) - gaussian_blur(in, 0.2, k / 40, xy)
              end
              """,
              """
              filter smear (image in, float k)
                soft = gaussian_blur(gaussian_blur(in, 0, k / 40), 0.2, 0.01);
                soft(xy + xy:[0, 0.05]) + soft(xy)
              end
              """,
              """
              filter drift (image in, float k) in(xy + xy:[0, k / 30]) * 0.9 end
              filter repeat (image in, float k)
                now = in;
                for i = 1 .. 3 do now = layer(drift(now, k)) end;
                now(xy)
              end
              """,
              """
              filter drift (image in) in(xy * 0.9) * [X, 1, 1, 1] end
              filter nest (image in, float k)
                now = in;
                for i = 1 .. 2 do now = drift(now) end;
                now(xy)
              end
              """)
          .map(text -> Scripts.accepted(text).main())
          .toList();

  final Dice dice;
  final Frame frame;
  private final List<PixelBuffer> bitmaps = new ArrayList<>();
  private final List<Picture> images = new ArrayList<>();
  private final StringBuilder description = new StringBuilder();

  RandomGraph(long seed) {
    this.dice = new Dice(seed);
    var size = new Canvas(3 + dice.below(4), 40 + dice.below(110));
    for (Canvas each : List.of(size, dice.percent(70) ? size : new Canvas(7, 30))) {
      bitmaps.add(Swatch.random(dice, each.width(), each.height()).paint());
    }
    images.add(new Picture.Bitmap(bitmaps.getFirst()));
    int steps = 1 + dice.below(dice.percent(5) ? 12 : 5);
    for (int i = 0; i < steps; i++) {
      images.add(new Picture.Layer(step()));
    }
    Canvas canvas = dice.percent(80) ? size : new Canvas(2 + dice.below(9), 30 + dice.below(50));
    RenderSettings settings =
        RenderSettings.DEFAULT
            .withRounding(Rounding.EXACT)
            .withSampling(dice.percent(65) ? Sampling.BILINEAR : dice.pick(Sampling.class))
            .withAntialiasing(new Antialiasing.Grid(dice.percent(4) ? 2 : 1))
            .withLinear(dice.percent(10))
            .withEdges(edge(), edge())
            .withEdgeColour(dice.percent(50) ? Rgba.TRANSPARENT : new Rgba(1, 0.5f, 0, 1));
    this.frame =
        new Frame(
            step(), canvas.width(), canvas.height(), dice.between(0, 1), dice.below(3), settings);
  }

  private Edge edge() {
    return dice.percent(65) ? Edge.COLOR : dice.pick(Edge.class);
  }

  private Picture step() {
    // Printed lines have an order, which differs between schedules.
    Filter filter =
        Optional.of(dice)
            .filter(_ -> dice.percent(4))
            .map(_ -> Generator.script(dice).text())
            .filter(script -> !script.contains("print"))
            .map(script -> Scripts.accepted(script).main())
            .orElseGet(() -> dice.pick(FILTERS));
    description.append("\n").append(images.size()).append(": ").append(filter.name());
    List<Argument> arguments = new ArrayList<>();
    for (Parameter parameter : filter.parameters()) {
      arguments.add(
          parameter.kind() == Parameter.Kind.IMAGE
              ? image(arguments.isEmpty())
              : new Argument.Plain(Conditions.setting(parameter.kind(), dice)));
    }
    return new Picture.Closure(filter, arguments);
  }

  private Picture image(boolean first) {
    if (!first && dice.percent(25)) {
      description.append(" other");
      return new Picture.Bitmap(bitmaps.getLast());
    }
    int index = first && dice.percent(85) ? images.size() - 1 : dice.below(images.size());
    description.append(' ').append(index);
    return images.get(index);
  }

  @Override
  public String toString() {
    return frame.canvas() + ", " + frame.settings() + description;
  }

  @Override
  public void close() {
    bitmaps.forEach(PixelBuffer::close);
  }
}
