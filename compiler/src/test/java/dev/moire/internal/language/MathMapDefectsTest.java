package dev.moire.internal.language;

import static dev.moire.internal.language.TestRender.assertValue;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.check.Library;
import dev.moire.internal.check.Scripts;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Position;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What MathMap 1.3.5 gets wrong, numbered D1 to D24; docs/mathmap.md describes each. */
class MathMapDefectsTest {
  private static final String FILTERS =
      """
      filter same (image in) in(xy) end
      filter plain () grayColor(1) end
      filter clock () grayColor(t * t) end
      filter countdown () grayColor(1 - t) end
      filter show (int n, bool b) rgba:[n, b, 0, 0] end
      filter paint (color c) c end
      filter deep (int depth, int n, bool b)
        if depth > 0 then deep(depth - 1, n + 0.5, b * 0.5, xy) else show(n, b, xy) end
      end
      filter measure (image in, int depth)
        if depth > 0 then measure(in, depth - 1, xy) else rgba:pixelSize(in)[0..3] end
      end
      """;

  @Test
  void d1ADoubleColonOrAFilterParameterIsAnErrorWithAPosition() {
    assertThat(Scripts.error("in(xy::ra)").position()).isEqualTo(new Position(1, 4));
    assertThat(Scripts.refused("filter f (filter g (float k)) g(1) end").getFirst().position())
        .isEqualTo(new Position(1, 11));
  }

  @Test
  void d2ValuesAreCopiedFromLeftToRight() {
    assertValue("", "v = [1, 2] + z; v = [v[1], v[0]]; v", 2, 1);
    assertValue("", "v = [1, 2] + z; v = v[1, 0]; v", 2, 1);
    assertValue("", "v = [1, 2] + z; v[z, 1] = v[1, 0]; v", 2, 1);
    assertValue("", "v = 1 + z; v + (v = 5)", 6);
  }

  @Test
  void d3AColourArgumentIsPassed() {
    String script = "filter f (color own (\"#00f\")) paint(rgba:[2, 0.5, -1, 1], xy) end";

    assertThat(TestRender.of(FILTERS + script).pixels())
        .containsOnly(new Rgba(1, 127 / 255f, 0, 1));
  }

  @Test
  void d4AVariableWhoseAssignmentHasNotRunHoldsZeros() {
    assertValue("", "if z then v = [1, 2, 3] end; v[z + 1]", 0);
    assertValue("", "if z then img = in end; img(xy)", 0, 0, 0, 0);
  }

  @Test
  void d5APolarPositionTakesATime() {
    assertValue(FILTERS, "img = clock(); img(ra, 3 + z)", 9);
    assertThat(TestRender.of("in(ra, 0.5)").pixels()).isEqualTo(TestRender.of("in(xy)").pixels());
  }

  @Test
  void d6AnIntIsTruncatedAndABoolIs0Or1InEveryKindOfCall() {
    assertValue(FILTERS, "show(z - 2.9, z + 0.5, xy)", -2, 1);
    assertValue(FILTERS, "deep(2 + z, 2.9, 5, xy)", 2, 1);
    assertValue(FILTERS, "img = if z then in else show(2.9, -0.5) end; img(xy)", 2, 1);
    assertThat(TestRender.of("filter f (bool b) grayColor(b) end").with("b", "5").pixels())
        .containsOnly(Rgba.WHITE);
  }

  @Test
  void d7AnImageHasTheSizeOfItsFirstImageArgumentHoweverItArrives() {
    assertValue(FILTERS, "pixelSize(same(in))", 6, 4);
    assertValue(FILTERS, "pixelSize(gaussian_blur(in, 0.1, 0.1))", 6, 4);
    assertValue(FILTERS, "pixelSize(if z then plain() else same(in) end)", 6, 4);
    assertValue(FILTERS, "pixelSize(if z then in else plain() end)", 9, 5);
    assertValue(FILTERS, "measure(same(in), 2 + z, xy)", 6, 4);
    assertValue(FILTERS, "img = render(measure(same(in), 0)); img(xy * z)", 6, 4);
  }

  @Test
  void d8ADefaultNeedsNoLimits() {
    assertThat(TestRender.of("filter f (float k (2.5), int n (7)) grayaColor(k, n) end").pixels())
        .containsOnly(new Rgba(2.5f, 2.5f, 2.5f, 7));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " @ ",
      textBlock =
          """
          same(0.5, xy) @ 0.5
          in + 1 @ +
          -in @ -
          in[0] @ in
          [in, 1] @ in
          nil:in @ in
          if in then 1 end @ in
          grayColor(in) @ grayColor
          pixelSize(1) @ pixelSize
          show(in, 1) @ in
          sin() @ sin
          """)
  void d9AnImageIsNoNumberAndABuiltinNeedsArguments(String body, String marked) {
    Diagnostic error = Scripts.error(FILTERS + "filter f (image in) " + body + "; in(xy) end");

    assertThat(Scripts.marked(error)).isEqualTo(marked);
  }

  @Test
  void d10ValidScriptsThatMathMapCannotCompileWork() {
    assertValue("", "[sqrt(z - 1), exp(1000 + z)]", Float.NaN, Float.POSITIVE_INFINITY);
    // With k = 0 the integrand is the square of the sine.
    assertValue("", "ell_int_D(1 + z, z, z)", (float) (0.5 - Math.sin(2) / 4));
    assertValue("", "([4, 6, 12] + z) / m3x3:[2, 1, 0, 0, 3, 0, 0, 0, 4]", 1, 2, 3);
  }

  @Test
  void d11DividingByASingularMatrixGivesZeros() {
    assertValue("", "[1, 2] / m2x2:[1, 2, 2, 4 + z]", 0, 0);
    assertValue("", "[1, 2, 4] / m3x3:[1, 2, 3, 4, 5, 6, 7, 8, 9 + z]", 0, 0, 0);
  }

  @Test
  void d12LargeNumbersAndNanSurviveRounding() {
    assertValue(
        "",
        "[floor(z + 1e10), ceil(z - 1e10), floor(sqrt(z - 1)), z + 4294967296]",
        1e10f,
        -1e10f,
        Float.NaN,
        0x1p32f);
  }

  @Test
  void d13ComplexDnObeysItsIdentities() {
    assertValue("", "u = ri:[0.5, 0.3] + z; ell_jac_dn(u, 1) * cosh(u)", 1, 0);
    assertValue(
        "", "u = ri:[0.5, 0.3] + z; ell_jac_dn(u, 0.4) ^ 2 + 0.4 * ell_jac_sn(u, 0.4) ^ 2", 1, 0);
  }

  @Test
  void d14AGreyHasHue0() {
    assertValue("", "toHSVA(grayColor(0.5 + z))", 0, 0, 0.5f, 1);
  }

  @Test
  void d15TheOctaveCountIsClamped() {
    String layers = "function layers(n) noise(n, 1, 1.1, [0.3, 0.4, 0.2]) end";

    assertValue(layers, "[layers(z), layers(z - 5)]", -0.366727f, -0.366727f);
    assertValue(layers, "[layers(99 + z) - layers(30), layers(30 + z) == layers(29)]", 0, 0);
  }

  @Test
  void d16ACanvasOnePixelAcrossIsAt0() {
    assertThat(TestRender.of("stretched filter f () rgba:[x, y, r, a] + 1 end").size(1, 1).pixels())
        .containsExactly(Rgba.WHITE);
    assertThat(TestRender.of("rgba:[x, y, 0, 0] + 1").size(1, 2).pixels())
        .containsExactly(new Rgba(1, 2, 1, 1), new Rgba(1, 0, 1, 1));
  }

  @Test
  void d17AStillIgnoresTimeAndEachSampleOfAClosureHasItsOwn() {
    assertValue("", "in(xy, 5 + z) - in(xy)", 0, 0, 0, 0);
    assertValue(
        FILTERS,
        "img = if z then countdown() else clock() end; [img(xy, 2)[0], img(xy, 3)[0]]",
        4,
        9);
  }

  @Test
  void d18OversamplingRoundsPositionsAsUsual() {
    // Column 1.75 and row 0.75.
    TestRender render =
        TestRender.of("filter f (stretched image in) in(xy:[-0.3, 0.5]) end").eightBit();

    assertThat(render.pixels()).containsOnly(TestRender.chart(2, 1));
    assertThat(render.settings(s -> s.withAntialiasing(new Antialiasing.Corners())).pixels())
        .containsOnly(TestRender.chart(2, 1));
  }

  @Test
  void d18ANanPositionInAFloatMapIsTransparent() {
    assertValue(FILTERS, "img = render(plain()); img(xy:[sqrt(z - 1), 0])", 0, 0, 0, 0);
    assertValue(FILTERS, "img = render(plain()); img(xy:[0, sqrt(z - 1)])", 0, 0, 0, 0);
  }

  @Test
  void d19WrappingByWholeSizesGivesPixel0() {
    // Column -12 and row -4.
    TestRender render = TestRender.of("filter f (stretched image in) in(xy:[-5.8, 11 / 3]) end");

    assertThat(render.settings(s -> s.withEdges(Edge.WRAP, Edge.WRAP)).pixels())
        .containsOnly(TestRender.chart(0, 0));
  }

  @Test
  void d20OversamplingUsesTheLowerCornersOfTheBottomRow() {
    TestRender render =
        TestRender.of("pixel filter f () grayColor(y < -Y - 0.25) end").size(2, 3).eightBit();

    assertThat(render.settings(s -> s.withAntialiasing(new Antialiasing.Corners())).pixels())
        .map(pixel -> pixel.level(0))
        .containsExactly(0, 0, 0, 0, 85, 85);
  }

  @Test
  void d21ASlightBlurHasWeightsThatSumTo1() {
    String script =
        """
        pixel filter dot () grayColor(x == 0) end
        stretched filter f () gaussian_blur(dot(), 0.1, 0, xy) end
        """;
    double sum = 1 + 2 * Math.exp(-1 / 0.32) + 2 * Math.exp(-4 / 0.32);

    // The deviation is 0.4 pixels.
    List<Rgba> row = TestRender.of(script).size(9, 3).pixels(0, 1, 9, 1);

    assertThat((double) row.get(4).red()).isCloseTo(1 / sum, within(1e-6));
    assertThat(row).allSatisfy(pixel -> assertThat(pixel.alpha()).isCloseTo(1, within(1e-6f)));
  }

  @Test
  void d22ACompositionKeepsHelpersApartAndNumbersExact() {
    Library library =
        Scripts.library(
            """
            filter helper () rgba:[1, 0, 0, 0] end
            filter lower (float k: 0.0000001-0.0000003 (0.0000002)) helper(xy) * k end
            """,
            """
            filter helper () rgba:[0, 1, 0, 0] end
            filter upper (image in, color c ("#0000ff")) in(xy) + helper(xy) + c end
            """);
    String design =
        """
        (design (node :name "p" :type "lower")
          (node :name "q" :type "upper" :input-slots (("in" "p" "out"))) :name "d" :root "q")
        """;

    assertThat(new TestRender(Scripts.accepted(design, library).main()).pixels())
        .containsOnly(new Rgba(2e-7f, 1, 1, 1));
  }

  @Test
  void d23AlphaIsReadAndWritten() {
    assertThat(TestRender.of("in(xy)").eightBit().pixels())
        .startsWith(TestRender.chart(0, 0), TestRender.chart(1, 0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "filter f () f(xy) end",
        "filter f () f(xy * 2) + f(xy / 2) end",
        "filter f (image in) f(f(in), xy) end",
        "filter f () img = render(f()); img(xy) end",
        "filter f (float k) gaussian_blur(f(k + 1), 0.1, 0.1, xy) end"
      })
  void d24EndlessRecursionIsAnError(String script) {
    assertThatExceptionOfType(RenderException.class)
        .isThrownBy(() -> TestRender.of(script).pixels())
        .matches(failure -> failure.reason() == RenderException.Reason.LIMIT);
  }
}
