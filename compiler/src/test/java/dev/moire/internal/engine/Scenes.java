package dev.moire.internal.engine;

import dev.moire.internal.check.Scripts;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.interpret.Maths;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Makes the frames and images of the engine's tests, and compares what they render. */
final class Scenes {
  private Scenes() {}

  /** A script at its defaults, with one image for all its image parameters. */
  static Frame frame(
      String script, int width, int height, PixelBuffer image, RenderSettings settings) {
    Filter filter = Scripts.accepted(script).main();
    List<Argument> arguments = new ArrayList<>();
    for (Parameter parameter : filter.parameters()) {
      arguments.add(
          parameter.initial().<Argument>map(Argument.Plain::new).orElse(new Picture.Bitmap(image)));
    }
    return Frame.still(new Picture.Closure(filter, arguments), width, height, settings);
  }

  /** The image is a noisy one of the canvas's size. */
  static Frame frame(String script, int width, int height) {
    return frame(
        script, width, height, noise(width, height, PixelFormat.U8), RenderSettings.DEFAULT);
  }

  /** Random colours; the upper half is opaque and the lower has random alphas. */
  static PixelBuffer noise(int width, int height, PixelFormat format) {
    var random = new SplittableRandom(width * 31L + height);
    PixelBuffer image = PixelBuffer.allocate(width, height, format);
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        float alpha = row < height / 2 ? 1 : random.nextFloat();
        image.set(
            column,
            row,
            new Rgba(random.nextFloat(), random.nextFloat(), random.nextFloat(), alpha));
      }
    }
    return image;
  }

  static List<Rgba> render(Engine engine, Frame frame) {
    return render(engine, frame, PixelFormat.F32, RenderControl.standard());
  }

  static List<Rgba> render(Engine engine, Frame frame, PixelFormat format, RenderControl control) {
    return painted(
        frame.width(),
        frame.height(),
        format,
        output -> engine.render(frame, Viewport.ORIGIN, output, control));
  }

  static List<Rgba> interpret(Frame frame, PixelFormat format, Maths maths) {
    return painted(
        frame.width(),
        frame.height(),
        format,
        output ->
            Reference.render(frame, Viewport.ORIGIN, output, maths, RenderControl.standard()));
  }

  static List<Rgba> painted(
      int width, int height, PixelFormat format, Consumer<PixelBuffer> painter) {
    try (PixelBuffer output = PixelBuffer.allocate(width, height, format)) {
      painter.accept(output);
      return pixels(output);
    }
  }

  /** Row after row. */
  static List<Rgba> pixels(PixelBuffer image) {
    return IntStream.range(0, image.width() * image.height())
        .mapToObj(i -> image.get(i % image.width(), i / image.width()))
        .toList();
  }

  /** The largest difference in any channel of any pixel. */
  static double distance(List<Rgba> first, List<Rgba> second) {
    return IntStream.range(0, 4 * first.size())
        .mapToDouble(
            i -> Math.abs(first.get(i / 4).channel(i % 4) - second.get(i / 4).channel(i % 4)))
        .max()
        .orElseThrow();
  }
}
