package dev.moire.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Samples at a constant distance from their pixel. */
class StencilTest {
  /** Whole and fractional offsets from a loop and a parameter, one by row, and a clamp. */
  private static final String SCATTERED =
      """
      filter scattered (image in, float spread: 0-9 (1.25))
        size = pixelSize(in);
        corner = xy:(size / max(size[0], size[1])) * 0.9999997;
        step = WH / (size - 1);
        p = in(xy + xy:[y * 0.1, 0]);
        q = in(clamp(xy - step * 3, -corner, corner));
        c = p * p[3] * q * q[3];
        for i = -4 .. 4 do
          s = in(xy + xy:[i, 4 - abs(i)] * step * spread);
          c = c + s * s[3] * s * s[3]
        end;
        c / 10
      end
      """;

  @ParameterizedTest
  @CsvSource({
    "BILINEAR, U8, COLOR, CLAMP",
    "BILINEAR, U16, WRAP, REFLECT",
    "BILINEAR, F32, CLAMP, COLOR",
    "BICUBIC, F32, ROTATE, WRAP",
    "NEAREST, U8, REFLECT, ROTATE"
  })
  void shiftedLoadsGiveTheScriptsColoursAndTheSameBitsInEveryViewport(
      Sampling sampling, PixelFormat format, Edge edgeX, Edge edgeY) {
    var settings =
        RenderSettings.DEFAULT
            .withSampling(sampling)
            .withEdges(edgeX, edgeY)
            .withEdgeColour(new Rgba(0.2f, 0.4f, 0.6f, 0.8f));
    Frame frame = Scenes.frame(SCATTERED, 150, 24, Scenes.noise(150, 24, format), settings);
    try (var engine = new Engine()) {
      assertThat(engine.explain(frame, Listing.SSA)).contains("shifted").doesNotContain("= sample");
      List<Rgba> whole = Scenes.render(engine, frame);
      assertThat(Scenes.distance(whole, interpreted(frame, PixelFormat.F32))).isLessThan(2e-4);
      for (int left : new int[] {0, 71, 147}) {
        assertThat(part(engine, frame, PixelFormat.F32, left, 3))
            .isEqualTo(columns(whole, 150, left, 3));
      }
      assertThat(part(engine, frame, PixelFormat.F32, 13, 130))
          .isEqualTo(columns(whole, 150, 13, 130));
    }
  }

  @Test
  void anOffsetOfWholePixelsCopiesThemExactly() {
    PixelBuffer image = Scenes.noise(3001, 4, PixelFormat.U8);
    Frame frame =
        Scenes.frame(
            "in(xy + xy:[2, -1] * WH / (pixelSize(in) - 1))",
            3001,
            4,
            image,
            RenderSettings.DEFAULT);
    try (var engine = new Engine()) {
      assertThat(Scenes.render(engine, frame).subList(0, 2999))
          .isEqualTo(Scenes.pixels(image).subList(3003, 6002));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if red(in(xy + 0.01)) > 0.5 then grayColor(1) else grayColor(0) end",
        "grayColor(floor(gray(in(xy + 0.01)) * 4) / 4)",
        "in(xy * red(in(xy + 0.01)))",
        "grayColor([0, 1, 0.5][green(in(xy + 0.01)) * 3])",
        "in(xy * 1.0001)"
      })
  void aZoomAndAColourThatDecidesSomethingKeepTheirPositions(String script) {
    try (var engine = new Engine()) {
      assertThat(engine.explain(Scenes.frame(script, 9, 9), Listing.SSA)).doesNotContain("shifted");
    }
  }

  @Test
  void aFactorThatCancelsStillCollapsesThePictureAtZero() {
    Frame frame =
        Scenes.frame("filter f (image in, float k: 0-1 (0)) in(xy / k * k + 0.1) end", 99, 9);
    try (var engine = new Engine()) {
      assertThat(Scenes.distance(Scenes.render(engine, frame), interpreted(frame, PixelFormat.F32)))
          .isLessThan(1e-4);
    }
  }

  static List<Rgba> interpreted(Frame frame, PixelFormat format) {
    return Scenes.interpret(frame, format, Reference.mathsOf(Tuning.standard().cpu()));
  }

  /** Some columns, rendered by themselves. */
  static List<Rgba> part(Engine engine, Frame frame, PixelFormat format, int left, int width) {
    return Scenes.painted(
        width,
        frame.height(),
        format,
        output -> engine.render(frame, Viewport.at(left, 0), output, RenderControl.standard()));
  }

  static List<Rgba> columns(List<Rgba> pixels, int stride, int left, int width) {
    return IntStream.range(0, pixels.size())
        .filter(i -> i % stride >= left && i % stride < left + width)
        .mapToObj(pixels::get)
        .toList();
  }
}
