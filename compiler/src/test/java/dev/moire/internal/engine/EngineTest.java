package dev.moire.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.tuple;

import dev.moire.internal.check.Scripts;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.param.Setting;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EngineTest {
  private static final String WARP =
      "in(xy * 0.9 + xy:[sin(y * 9), rand(0, 1)] * 0.1) + in(xy) * 0.1 + gaussian_blur(in, 0.02,"
          + " 0.02, xy) * 0.1";

  private final Engine engine = new Engine();

  @AfterEach
  void close() {
    engine.close();
  }

  @Test
  void anyRectangleOnAnyThreadsHasThePixelsOfTheWhole() {
    Frame frame = Scenes.frame(WARP, 300, 200);
    List<Rgba> whole =
        Scenes.render(engine, frame, PixelFormat.F32, RenderControl.standard().withThreads(1));

    List<Rgba> part =
        Scenes.painted(
            171,
            90,
            PixelFormat.F32,
            output ->
                engine.render(
                    frame, Viewport.at(37, 101), output, RenderControl.standard().withThreads(5)));

    assertThat(part)
        .isEqualTo(
            IntStream.range(0, 171 * 90)
                .mapToObj(i -> whole.get((101 + i / 171) * 300 + 37 + i % 171))
                .toList());
  }

  @Test
  void anOutputThatIsStreamedPastTheCacheHasTheSamePixels() {
    Frame frame =
        Scenes.frame(
            "rgba:[x, y, x * y, 1]",
            2052,
            1030,
            Scenes.noise(1, 1, PixelFormat.U8),
            RenderSettings.DEFAULT);
    try (PixelBuffer whole = PixelBuffer.allocate(2052, 1030, PixelFormat.F32);
        PixelBuffer strip = PixelBuffer.allocate(2052, 30, PixelFormat.F32)) {
      engine.render(frame, Viewport.ORIGIN, whole, RenderControl.standard());
      engine.render(frame, Viewport.at(0, 1000), strip, RenderControl.standard());

      assertThat(whole.rows(1000, 30).mismatch(strip.pixels())).isEqualTo(-1);
    }
  }

  @Test
  void otherValuesSizesAndTimesCompileNothing() {
    Filter filter = Scripts.accepted("filter f (float k: 0-9 (2)) grayColor(k + t) end").main();
    for (int i = 1; i <= 3; i++) {
      var picture = new Picture.Closure(filter, List.of(new Argument.Plain(new Setting.Scalar(i))));

      assertThat(
              Scenes.render(
                  engine, new Frame(picture, 10 * i, i, 0.25f * i, i, RenderSettings.DEFAULT)))
          .extracting(Rgba::red)
          .containsOnly(1.25f * i);
    }
    assertThat(engine.statistics().compilations()).isEqualTo(1);
  }

  @Test
  void aFloatMapIsComputedOnceUntilItIsForgotten() {
    Frame frame =
        Scenes.frame(
            "filter loud () print(1); grayColor(1) end filter f () m = render(loud()); m(xy) +"
                + " m(-xy) end",
            2,
            2);
    List<String> lines = new ArrayList<>();
    RenderControl control = RenderControl.standard().withPrinter(lines::add);

    Scenes.render(engine, frame, PixelFormat.U8, control);
    Scenes.render(engine, frame, PixelFormat.U8, control);
    assertThat(lines).hasSize(4);
    engine.forgetStages();
    Scenes.render(engine, frame, PixelFormat.U8, control);
    assertThat(lines).hasSize(8);
  }

  @Test
  void supersamplesSpreadOverThePixelOfAZoomedOutView() {
    RenderSettings settings = RenderSettings.DEFAULT.withAntialiasing(new Antialiasing.Grid(2));
    Frame stripes =
        Scenes.frame(
            "pixel filter f () grayColor(x > 0) end",
            8,
            8,
            Scenes.noise(1, 1, PixelFormat.U8),
            settings);

    List<Rgba> coarse =
        Scenes.painted(
            1,
            1,
            PixelFormat.F32,
            output ->
                engine.render(
                    stripes, new Viewport(4.5, 4.5, 8), output, RenderControl.standard()));

    assertThat(coarse.getFirst().red()).isEqualTo(0.5f);
  }

  @Test
  void supersamplingKeepsTheBorderOfAnOpaqueImageOpaque() {
    RenderSettings settings = RenderSettings.DEFAULT.withAntialiasing(new Antialiasing.Grid(4));
    PixelBuffer white = PixelBuffer.allocate(7, 5, PixelFormat.U8);
    white.pixels().fill((byte) -1);

    assertThat(Scenes.render(engine, Scenes.frame("in(xy)", 7, 5, white, settings)))
        .containsOnly(Rgba.WHITE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"in(xy, 0.9)", "m = render(in); m(xy)", "gaussian_blur(in, 0, 0, xy)"})
  void aStepOfAChainShowsTheFramesTimeToTheNext(String next) {
    var clock =
        new Picture.Layer(new Picture.Closure(Scripts.accepted("grayColor(t)").main(), List.of()));
    var chain = new Picture.Closure(Scripts.accepted(next).main(), List.of(clock));

    for (float time : new float[] {0.25f, 0.5f}) {
      assertThat(Scenes.render(engine, new Frame(chain, 3, 3, time, 0, RenderSettings.DEFAULT)))
          .extracting(Rgba::red)
          .containsOnly(time);
    }
  }

  @Test
  void theInspectorShowsVariablesPrintsAndSamples() {
    Frame frame = Scenes.frame("filter f (image in) p = -xy; print(p); in(p) end", 5, 5);

    Inspection seen = engine.inspect(frame, 0, 1, new Cancellation());

    assertThat(seen.variables())
        .containsExactly(new Inspection.Reading("f", "p", "xy:2", List.of(1f, -0.5f)));
    assertThat(seen.printed()).containsExactly("1.000000 -0.500000 ");
    assertThat(seen.samples())
        .extracting(Inspection.Sample::column, Inspection.Sample::row)
        .containsExactly(tuple(4f, 3f));
    assertThat(seen.colour()).isEqualTo(Scenes.render(engine, frame).get(5));
  }

  @Test
  void closingDuringARenderLetsItFinish() {
    Frame frame = Scenes.frame(WARP, 200, 200);
    List<Rgba> expected = Scenes.render(engine, frame);

    assertThat(
            Scenes.render(
                engine,
                frame,
                PixelFormat.F32,
                RenderControl.standard().withProgress(_ -> engine.close())))
        .isEqualTo(expected);
    assertThatIllegalStateException().isThrownBy(() -> Scenes.render(engine, frame));
  }
}
