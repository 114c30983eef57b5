package dev.moire.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.check.Scripts;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.tree.Filter;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code --sampling auto} and {@code --supersample auto} do to a picture. */
class FootprintTest {
  private static final Engine ENGINE = new Engine();
  private static final RenderSettings AUTO = RenderSettings.DEFAULT.withSampling(Sampling.AUTO);
  private static final String FLOOR = "in(xy:[x, 1] / (1.05 - y))";

  @AfterAll
  static void close() {
    ENGINE.close();
  }

  @Test
  void aChequeredFloorIsCloseToManySamples() {
    assertThat(
            decibels(
                Scenes.frame(
                    FLOOR, 160, 160, checks(256, 256, 8), AUTO.withEdges(Edge.WRAP, Edge.WRAP))))
        .isGreaterThan(34);
  }

  @ParameterizedTest
  @EnumSource(Edge.class)
  void atEveryEdgeAReductionHasAThirdOfBilinearsError(Edge edge) {
    RenderSettings settings = AUTO.withEdges(edge, edge).withEdgeColour(new Rgba(1, 0, 0, 1));
    Frame frame = Scenes.frame("in(ra:[r * 2, a + 0.4])", 72, 60, checks(301, 250, 19), settings);
    assertThat(decibels(frame))
        .isGreaterThan(decibels(frame.withSettings(settings.withSampling(Sampling.BILINEAR))) + 9);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"in(ra:[r, a + 0.3])", "in(xy * 0.4 + 0.1)", "in(xy + xy:[rand(0, 0.1), 0.03])"})
  void whereNothingShrinksThePixelsAreBilinearAndNoPyramidIsBuilt(String script) {
    Frame frame = Scenes.frame(script, 70, 41);
    int before = ENGINE.statistics().stages();
    assertThat(Scenes.render(ENGINE, frame.withSettings(AUTO)))
        .isEqualTo(Scenes.render(ENGINE, frame));
    assertThat(ENGINE.statistics().stages()).isEqualTo(before);
  }

  @Test
  void aPyramidIsBuiltOnce() {
    Frame frame = Scenes.frame("in(xy * 5)", 40, 40, checks(40, 40, 1), AUTO);
    int before = ENGINE.statistics().stages();
    Scenes.render(ENGINE, frame);
    int built = ENGINE.statistics().stages();
    Scenes.render(ENGINE, frame);
    assertThat(built).isGreaterThan(before).isEqualTo(ENGINE.statistics().stages());
  }

  /** Every column samples one spot, with a footprint that grows from half a pixel to 64. */
  @Test
  void aColourChangesSmoothlyAsItsFootprintGrows() {
    String script =
        "filter f (pixel image in) s = 2 ^ (3.5 * x + 2.5); in(xy:[0.3, 0.2] + (xy - floor(xy *"
            + " 1e6) / 1e6) * s * 1500) end";
    PixelBuffer noise = Scenes.noise(128, 128, PixelFormat.F32);
    List<Rgba> row =
        Scenes.render(ENGINE, Scenes.frame(script, 3001, 3, noise, AUTO)).subList(3001, 6002);
    assertThat(Scenes.distance(row.subList(0, 3000), row.subList(1, 3001))).isLessThan(0.006);
    assertThat(Scenes.distance(row.subList(0, 1), row.subList(3000, 3001))).isGreaterThan(0.1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "in(xy * 0.999)",
        "in(xy:[(x * 3 + 9) % 2 - 1, y])",
        "in(clamp(xy * 2, -0.99999, 0.99999))",
        "in(1 - abs(xy) * 2)"
      })
  void aBorderThatIsOnlyTouchedLetsNoEdgeColourIn(String script) {
    assertThat(Scenes.render(ENGINE, Scenes.frame(script, 50, 50, checks(400, 400, 3), AUTO)))
        .allSatisfy(pixel -> assertThat(pixel.alpha()).isCloseTo(1, within(1e-3f)));
  }

  @Test
  void whatIsTransparentLendsNoColour() {
    PixelBuffer image =
        painted(257, 256, (i, j) -> (i + j) % 2 == 0 ? new Rgba(1, 0, 0, 1) : new Rgba(0, 1, 0, 0));
    Rgba middle = Scenes.render(ENGINE, Scenes.frame("in(xy * 0.9)", 9, 9, image, AUTO)).get(40);
    assertThat(Scenes.distance(List.of(middle), List.of(new Rgba(1, 0, 0, 0.5f)))).isLessThan(0.01);
  }

  /** One vector holds pixels with few taps and with many, on several levels. */
  @Test
  void aPixelIsNotTouchedByTheTapsOfItsNeighbours() {
    PixelBuffer image = Scenes.noise(200, 200, PixelFormat.F32);
    for (int i = 0; i < 200; i += 17) {
      image.set(i, 199 - i, new Rgba(Float.POSITIVE_INFINITY, 0, 0, 1));
    }
    Frame frame =
        Scenes.frame("in(xy * 2 ^ (2 * x))", 90, 70, image, AUTO.withEdges(Edge.WRAP, Edge.WRAP));
    try (var single = new Engine(Tuning.standard().withLanes(1))) {
      assertThat(Scenes.render(ENGINE, frame))
          .isEqualTo(Scenes.render(single, frame))
          .anyMatch(pixel -> Float.isFinite(pixel.red()))
          .anyMatch(pixel -> !Float.isFinite(pixel.red()));
    }
  }

  @ParameterizedTest
  @CsvSource({"false, 0.5", "true, 0.7354"})
  void blackAndWhiteAverageInTheLightThatIsAskedFor(boolean linear, float grey) {
    RenderSettings settings = AUTO.withLinear(linear);
    Rgba middle =
        Scenes.render(ENGINE, Scenes.frame("in(xy * 0.9)", 9, 9, checks(256, 256, 1), settings))
            .get(40);
    assertThat(middle.red()).isCloseTo(grey, within(0.005f));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "in(xy:[sqrt(abs(x)), 0] * 0.5)",
        "in(sin(xy * 1e30) * 0.5)",
        "in(xy:[acos(clamp(x * 2, -1, 1)) / 9, r])"
      })
  void aDerivativeThatIsNotFiniteSpoilsNoPixel(String script) {
    var grey = new Rgba(0.2f, 0.4f, 0.6f, 1);
    List<Rgba> pixels =
        Scenes.render(
            ENGINE,
            Scenes.frame(
                script,
                21,
                21,
                painted(90, 90, (_, _) -> grey),
                AUTO.withEdges(Edge.WRAP, Edge.WRAP)));
    assertThat(Scenes.distance(pixels, Collections.nCopies(pixels.size(), grey))).isLessThan(1e-5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"grayColor(red(in(xy)) > 0.3)", "grayColor(sin(x * 150) > 0)"})
  void aStepThatTheNextOneShrinksIsFiltered(String step) {
    Frame first = Scenes.frame(step, 128, 128, checks(128, 128, 1), AUTO);
    Filter shrink = Scripts.accepted("in(xy * 9)").main();
    Frame chain =
        first.withPicture(new Picture.Closure(shrink, List.of(new Picture.Layer(first.picture()))));
    List<Rgba> middle = Scenes.render(ENGINE, chain).subList(64 * 128 + 60, 64 * 128 + 68);
    assertThat(middle).allSatisfy(pixel -> assertThat(pixel.red()).isCloseTo(0.5f, within(0.1f)));
  }

  @Test
  void aPanoramaGoesOnBehindAndOverItsPoles() {
    PixelBuffer image = painted(8, 4, (i, _) -> new Rgba(i / 5f, 0, 0, 1));
    assertThat(
            Scenes.render(ENGINE, Scenes.frame("panorama(in, xy:[1, 0])", 1, 1, image, AUTO))
                .getFirst()
                .red())
        .isCloseTo(0.5f, within(1e-5f));
    assertThat(
            Scenes.render(ENGINE, Scenes.frame("panorama(in, xy:[-0.625, 1])", 1, 1, image, AUTO))
                .getFirst()
                .red())
        .isCloseTo(0.6f, within(1e-5f));
  }

  @Test
  void adaptiveSupersamplingTakesAGridAtAnEdgeAndOnePositionElsewhere() {
    Frame one = Scenes.frame("grayColor(if r < 0.6 then 1 else x * x / 9 end)", 90, 70);
    List<Rgba> single = Scenes.render(ENGINE, one);
    List<Rgba> grid =
        Scenes.render(ENGINE, one.withSettings(AUTO.withAntialiasing(new Antialiasing.Grid(4))));
    Frame frame = one.withSettings(AUTO.withAntialiasing(new Antialiasing.Adaptive()));
    List<Rgba> adaptive = Scenes.render(ENGINE, frame);
    assertThat(Scenes.distance(single, grid)).isGreaterThan(0.3);
    assertThat(Scenes.distance(adaptive, grid)).isLessThan(0.003);
    assertThat(
            IntStream.range(0, single.size())
                .filter(i -> !adaptive.get(i).equals(single.get(i)))
                .count())
        .isBetween(100L, 630L);
    assertThat(
            Scenes.painted(
                90,
                9,
                PixelFormat.F32,
                part -> ENGINE.render(frame, Viewport.at(0, 8), part, RenderControl.standard())))
        .isEqualTo(adaptive.subList(8 * 90, 17 * 90));
  }

  @Test
  void adaptiveSupersamplingFindsTheSeamOfAWarp() {
    Frame frame =
        Scenes.frame(
            "in(if x > y * 0.3 then xy * 0.5 else -xy * 0.7 + 0.2 end)",
            60,
            60,
            checks(300, 300, 37),
            AUTO);
    assertThat(decibels(frame.withSettings(AUTO.withAntialiasing(new Antialiasing.Adaptive()))))
        .isGreaterThan(decibels(frame) + 3);
  }

  /** The peak signal-to-noise ratio against 16 by 16 bilinear samples. */
  private static double decibels(Frame frame) {
    List<Rgba> actual = Scenes.render(ENGINE, frame);
    List<Rgba> expected =
        Scenes.render(
            ENGINE,
            frame.withSettings(
                frame
                    .settings()
                    .withSampling(Sampling.BILINEAR)
                    .withAntialiasing(new Antialiasing.Grid(16))));
    return -10
        * Math.log10(
            IntStream.range(0, 3 * actual.size())
                .mapToDouble(
                    i ->
                        Math.pow(
                            actual.get(i / 3).channel(i % 3) - expected.get(i / 3).channel(i % 3),
                            2))
                .average()
                .orElseThrow());
  }

  private static PixelBuffer checks(int width, int height, int side) {
    return painted(
        width,
        height,
        (i, j) -> (i / side + j / side) % 2 == 0 ? new Rgba(0, 0, 0, 1) : new Rgba(1, 1, 1, 1));
  }

  private static PixelBuffer painted(
      int width, int height, BiFunction<Integer, Integer, Rgba> colour) {
    var image = PixelBuffer.allocate(width, height, PixelFormat.U8);
    for (int i = 0; i < width * height; i++) {
      image.set(i % width, i / width, colour.apply(i % width, i / width));
    }
    return image;
  }
}
