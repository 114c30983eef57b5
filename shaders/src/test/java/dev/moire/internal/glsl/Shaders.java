package dev.moire.internal.glsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;

/** Compiles and renders shaders that tests spell out. */
final class Shaders {
  static final Engine ENGINE = new Engine();
  static final RenderSettings SETTINGS = RenderSettings.DEFAULT.withSampling(Sampling.AUTO);

  private Shaders() {}

  static Filter compile(String name, String text) {
    try {
      return Checker.check(new Source(name, text), Library.EMPTY).main();
    } catch (ScriptException e) {
      throw new AssertionError(e.getMessage(), e);
    }
  }

  /** A Shadertoy whose body sets {@code c} from {@code p}. */
  static Filter toy(String declarations, String body) {
    return compile(
        "toy.glsl", declarations + "\nvoid mainImage(out vec4 c, vec2 p) {\n" + body + "\n}");
  }

  static Diagnostic error(String name, String text) {
    try {
      Checker.check(new Source(name, text), Library.EMPTY);
    } catch (ScriptException e) {
      return e.diagnostics().getFirst();
    }
    throw new AssertionError("it was accepted: " + text);
  }

  /** A filter at its defaults, with some images. */
  static Picture bind(Filter filter, Picture... images) {
    Iterator<Picture> next = List.of(images).iterator();
    return new Picture.Closure(
        filter,
        filter.parameters().stream()
            .map(p -> p.initial().<Argument>map(Argument.Plain::new).orElseGet(next::next))
            .toList());
  }

  static PixelBuffer render(Frame frame) {
    PixelBuffer output = PixelBuffer.allocate(frame.width(), frame.height(), PixelFormat.F32);
    ENGINE.render(frame, Viewport.ORIGIN, output, RenderControl.standard());
    return output;
  }

  static PixelBuffer render(Filter filter, int width, int height, Picture... images) {
    return render(Frame.still(bind(filter, images), width, height, SETTINGS));
  }

  /** An image whose red is the column and whose green is the row from the top. */
  static Picture ramp(int width, int height) {
    return image(width, height, (column, row) -> new Rgba(column, row, 0.5f, 1));
  }

  static Picture image(int width, int height, BiFunction<Integer, Integer, Rgba> colour) {
    PixelBuffer pixels = PixelBuffer.allocate(width, height, PixelFormat.F32);
    for (int i = 0; i < width * height; i++) {
      pixels.set(i % width, i / width, colour.apply(i % width, i / width));
    }
    return new Picture.Bitmap(pixels);
  }

  static void assertColour(Rgba actual, double... channels) {
    for (int c = 0; c < channels.length; c++) {
      assertThat((double) actual.channel(c))
          .as("channel %d of %s", c, actual)
          .isCloseTo(channels[c], within(1e-4));
    }
  }
}
