package dev.moire.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.check.Scripts;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.tree.Filter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SlicesTest {
  private static final Engine ENGINE = new Engine();

  @Test
  void eachValueIsComputedAsSeldomAsItChanges() {
    String script = "filter f (float k: 0-9 (2)) grayColor(sin(x*k) * cos(y*k) * exp(k)) end";

    assertThat(slicesWith("exp", script)).containsExactly("init_frame");
    assertThat(slicesWith("cos", script)).containsExactly("init_x");
    assertThat(slicesWith("sin", script)).containsExactly("init_y");
  }

  @Test
  void valuesLeaveABranchThatDiffersFromPixelToPixel() {
    String script =
        "v = 0; if x > y then v = exp(t) + sin(x) * cos(y) + tan(x * y) end; grayColor(v)";

    assertThat(slicesWith("exp", script)).containsExactly("init_frame");
    assertThat(slicesWith("cos", script)).containsExactly("init_x");
    assertThat(slicesWith("sin", script)).containsExactly("init_y");
    assertThat(slicesWith("tan", script)).containsExactly("pixel");
  }

  @Test
  void invariantsLeaveALoop() {
    String script =
        "v = x * y; while v < 9 do v = tanh(v) + exp(t) + sin(x) + cos(y) + 9 end; grayColor(v)";

    assertThat(slicesWith("exp", script)).containsExactly("init_frame");
    assertThat(slicesWith("cos", script)).containsExactly("init_x");
    assertThat(slicesWith("sin", script)).containsExactly("init_y");
    assertThat(slicesWith("tanh", script)).containsExactly("pixel");
  }

  @Test
  void aLoopIsRepeatedInEachSliceWithOnlyItsOwnStatements() {
    String script = "p = x; q = y; for i = 1 .. 5 do p = sin(p); q = cos(q) end; grayColor(p * q)";

    assertThat(slicesWith("sin", script)).containsExactly("init_y");
    assertThat(slicesWith("cos", script)).containsExactly("init_x");
    assertThat(slicesWith("loop", script)).containsExactly("init_x", "init_y");
  }

  @Test
  void aLoopStaysUnderAGuardThatMightSkipIt() {
    String script = "v = t; if x * y > 5 then while v < 1 do v = sin(v) end end; grayColor(v)";

    assertThat(slicesWith("loop", script)).containsExactly("pixel");
    assertThat(Scenes.render(ENGINE, Scenes.frame(script, 5, 5))).containsOnly(Rgba.BLACK);
  }

  @Test
  void aNativeFilterIsAskedForOnceAFrameButNotFromUnderItsGuard() {
    assertThat(slicesWith("make_map", "gaussian_blur(in, 0.1, 0.1, xy)"))
        .containsExactly("init_frame");
    assertThat(
            slicesWith("make_map", "if x > y then gaussian_blur(in, 0.1, 0.1, xy) else in(xy) end"))
        .containsExactly("pixel");
  }

  @Test
  void theLlvmListingHasFourFunctionsAndVectorTypes() {
    assertThat(ENGINE.explain(Scenes.frame("grayColor(sin(x * y))", 8, 8), Listing.LLVM))
        .contains("@init_frame(", "@init_x(", "@init_y(", "@pixel(")
        .containsPattern("<\\d+ x float>");
  }

  @Test
  void aNameFromAScriptCannotTakeTheNameOfASlice() {
    String script =
        "filter init_x (int n: 0-9 (2)) if n < 1 then grayColor(1) else init_x(n - 1, xy) end end";

    assertThat(Scenes.render(ENGINE, Scenes.frame(script, 3, 3))).containsOnly(Rgba.WHITE);
  }

  @Test
  void eachLineIsMarkedWithItsRate() {
    Filter filter =
        Scripts.accepted(
                """
                filter f (float k: 0-9 (2))
                  p = exp(k);
                  q = cos(y);
                  s = sin(x);
                  grayColor(p * q * s)
                end
                """)
            .main();

    assertThat(Engine.rates(filter))
        .isEqualTo(Map.of(2, Rate.FRAME, 3, Rate.ROW, 4, Rate.COLUMN, 5, Rate.PIXEL));
  }

  /** The names of the slices that hold an operation. */
  private static List<String> slicesWith(String operation, String script) {
    Pattern use = Pattern.compile("(= |  )" + operation + " ");
    return Arrays.stream(
            ENGINE.explain(Scenes.frame(script, 8, 8), Listing.SLICES).split("\n\n", -1))
        .filter(slice -> use.matcher(slice).find())
        .map(slice -> slice.substring(0, slice.indexOf('(')))
        .toList();
  }
}
