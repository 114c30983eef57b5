package dev.moire.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No script hangs or crashes the process. The time limit only turns a hang into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RunawayTest {
  private static final Engine ENGINE = new Engine();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while 1 do 0 end; grayColor(1)",
        "while y < 9 do 0 end; grayColor(1)",
        "while x < 9 do 0 end; grayColor(1)",
        "while x * y < 9 do while 1 do 0 end end; grayColor(1)",
        "filter g () while 1 do 0 end; grayColor(1) end filter f () gaussian_blur(g(), 0.1, 0.1,"
            + " xy) end",
        "filter f (int n: 0-99 (90)) if n < 1 then grayColor(x) else f(n - 1, xy * 2) + f(n - 1, xy"
            + " * 3) end end"
      })
  void cancellingStopsEndlessWorkInAnySlice(String script) {
    Frame frame = Scenes.frame(script, 100, 100);
    var cancellation = new Cancellation();
    int compiled = ENGINE.statistics().compilations();
    Thread.ofVirtual()
        .start(
            () -> {
              do {
                LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
              } while (ENGINE.statistics().compilations() == compiled);
              cancellation.cancel();
            });

    assertThatExceptionOfType(RenderException.class)
        .isThrownBy(
            () ->
                Scenes.render(
                    ENGINE,
                    frame,
                    PixelFormat.U8,
                    RenderControl.standard().withCancellation(cancellation)))
        .extracting(RenderException::reason)
        .isEqualTo(RenderException.Reason.CANCELLED);
  }

  @Test
  void lanesPastTheEndOfARowRunNoLoop() {
    assertThat(
            Scenes.render(
                ENGINE, Scenes.frame("while x > 1.01 + y * 0 do 0 end; grayColor(1)", 5, 2)))
        .containsOnly(Rgba.WHITE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          filter f () f(xy * 2) end                                                     | calls deep
          filter f () m = render(f()); m(xy) end                                        | nested more than
          filter g (image in) in(xy) end filter f (image in) c = in; while 1 do c = g(c) end; c(xy) end | too many closures
          filter f (image in) gaussian_blur(in, rand(0, 1), 0, xy) end                  | change from pixel to pixel
          """)
  void unboundedGrowthIsRefusedWithItsCause(String script, String cause) {
    assertRefused(script, cause);
  }

  @Test
  void fortyFiltersThatEachCallTheOneBeforeTwiceAreRefused() {
    assertRefused(doubling(40, "xy * 0.9", "xy * 1.1"), "calls multiply");
  }

  @Test
  void fortyFiltersThatEachMakeTheSameCallTwiceRender() {
    assertThat(Scenes.render(ENGINE, Scenes.frame(doubling(40, "xy", "xy"), 2, 2)))
        .extracting(Rgba::red)
        .containsExactly(-1f, 1f, -1f, 1f);
  }

  @Test
  void aScriptTooLongToOptimiseStillGivesTheInterpretersBits() {
    Frame frame =
        Scenes.frame(
            "v = x;"
                + "v = v * y + 0.25; if v > x then v = sin(v) end;".repeat(2100)
                + "grayColor(v)",
            19,
            2);

    assertThat(Scenes.render(ENGINE, frame))
        .isEqualTo(
            Scenes.interpret(frame, PixelFormat.F32, Reference.mathsOf(Tuning.standard().cpu())));
  }

  @Test
  void aScriptPastTheLimitOfOperationsIsRefused() {
    assertRefused("z = ri:xy;" + "z = asin(z);".repeat(20_000) + "grayColor(z[0])", "operations");
  }

  private static String doubling(int count, String first, String second) {
    var script = new StringBuilder("filter f0 () grayColor(x) end\n");
    for (int i = 1; i <= count; i++) {
      script.append(
          "filter f%d () (f%d(%s) + f%d(%s)) / 2 end\n".formatted(i, i - 1, first, i - 1, second));
    }
    return script.toString();
  }

  private static void assertRefused(String script, String cause) {
    assertThatExceptionOfType(RenderException.class)
        .isThrownBy(() -> Scenes.render(ENGINE, Scenes.frame(script, 40, 40)))
        .withMessageContaining(cause);
  }
}
