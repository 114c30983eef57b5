package dev.moire.internal.language;

import static dev.moire.internal.language.TestRender.assertValue;
import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.Rgba;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Moire accepts beyond MathMap. */
class AdditionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          [1e-3, 2.5E2, 1.e+1] + z => 0.001 250 10
          s = z; for i = 1..3 do s = s + i; end; do s = s * 2 while s < 20; end; s => 24
          [[5, 6, 7][z + 1], grayaColor(z, 3)[3], [1, 2, 3][2, 1][z]] => 6 3 3
          1 - rgba:[0.25, 0.5, 1, z] => 0.75 0.5 0 1
          0.5 * xy:[2, 4 + z] + xy:[1, 1] => 2 3
          6 / [2, z, 4] => 3 0 1.5
          [7 % [4, 5 + z][0], (2 ^ [3, z])[0], ([2, 3] ^ [z, 2])[1]] => 3 8 9
          1 - ri:[3, 4 + z] => -2 -4
          floor([1.5, -1.5] + z) => 1 -2
          sin([z, pi / 2]) => 0 1
          min([-1, 1] + z, 0) => -1 0
          clamp([-1, 0.5, 2] + z, 0, 1) => 0 0.5 1
          fract([1.25, -0.25] + z) => 0.25 0.75
          round([0.5, -0.5, 2.4, 0.49999997] + z) => 1 -1 2 0
          smoothstep(1, 3, [0, 1.5, 2, 9] + z) => 0 0.15625 0.5 1
          length(xy:[3, 4 + z]) => 5
          toLinear(rgba:[z, 0.5, 1, 0.5]) => 0 0.21404114 1 0.5
          toSRGB(rgba:[z, 0.21404114, 1, 0.5]) => 0 0.5 1 0.5
          toOKLab(rgba:[1, z, 0, 0.5]) => 0.6279554 0.2248631 0.1258463 0.5
          toRGBA(toOKLCh(rgba:[0.3, 0.5 + z, 0.7, 0.5])) => 0.3 0.5 0.7 0.5
          """)
  void anAddedFormHasItsValue(String body, String expected) {
    assertValue("", body, expected);
  }

  @Test
  void assigningToAParameterAffectsOneEvaluationOnly() {
    String half = "filter half (float k) k = k / 2; grayColor(k) end";

    assertValue(half, "k = 8 + z; img = half(k); [img(xy)[0], img(xy)[0], k]", 4, 4, 8);
    assertThat(TestRender.of(half).with("k", "2").size(70, 3).pixels()).containsOnly(Rgba.WHITE);
  }

  @Test
  void aFunctionTakesAnyTuples() {
    String square = "function sq(v) v * v end";

    assertValue(square, "[sq(3 + z), sq([2, 4])[1], sq(I + z)[0]]", 9, 16, -1);
  }

  @Test
  void aFunctionsParametersAndVariablesAreItsOwnAtEachCall() {
    String bump = "function bump(v, keep) if keep then k = 10 end; v = v + 1; v + k end";

    assertValue(bump, "v = 1 + z; k = 5; [bump(v, 1), bump(v, z), v, k]", 12, 2, 1, 5);
    assertValue(bump, "s = 0; for i = 0..1 do s = s + bump(z, i == z) end; s", 12);
  }

  @Test
  void aFunctionsArgumentsAreEvaluatedOnceFromLeftToRight() {
    assertValue("function g(p, q) [q, p, p] end", "k = z; g(k = k + 1, k = k * 5)", 5, 1, 1);
  }

  @Test
  void aFunctionSeesItsCallersCoordinatesAndHandlesImages() {
    String definitions =
        """
        function width() W end
        function either(c, p, q) if c then p else q end end
        pixel filter wide () grayColor(width()) end
        """;

    assertValue(definitions, "img = either(z, in, wide()); [width(), img(xy)[0]]", 2, 9);
  }

  @Test
  void anAddedBuiltinRanksBelowAFilterAParameterAndAnImageVariable() {
    assertValue("filter round (float k) grayColor(k) end", "img = round(0.4 + z); img(xy)", 0.4f);
    assertValue("", "length = in; length(xy) - in(xy)", 0, 0, 0, 0);
    assertValue("", "floor = in; floor(xy) - in(xy) + floor(1.5)", 1, 1, 1, 1);
    assertThat(TestRender.of("filter f (image fract) fract(xy) end").pixels())
        .startsWith(TestRender.chart(0, 0));
  }

  @Test
  void pointsAndChoicesHaveDefaultsAndCanBeSetAndPassed() {
    String filter =
        "filter g (point p (0.2, -0.1), choice m (\"soft\", \"hard\")) rgba:[p[0], p[1], m, 1] end";
    TestRender render = TestRender.of(filter);

    assertThat(render.pixels()).containsOnly(new Rgba(0.2f, -0.1f, 0, 1));
    assertThat(render.with("p", "3,4").with("m", "hard").pixels())
        .containsOnly(new Rgba(3, 4, 1, 1));
    assertValue(filter, "g(xy:[5, 6 + z], 1, xy)", 5, 6, 1);
  }

  @Test
  void coloursGradientsAndCurvesHaveDefaultsAndCanBeSet() {
    TestRender render =
        TestRender.of(
                """
                filter f (color c ("#ff8800"), gradient g ("#000", "#f00", "#00f"), curve k (0,1, 1,0.25))
                  rgba:[c[1], g(x)[2], k(x), 1]
                end
                """)
            .size(2, 1);

    assertThat(render.pixels())
        .containsExactly(new Rgba(0x88 / 255f, 0, 1, 1), new Rgba(0x88 / 255f, 1, 0.25f, 1));
    assertThat(render.with("c", "#0f0").with("g", "#fff,#000").with("k", "0,0,1,2").pixels())
        .containsExactly(new Rgba(1, 1, 0, 1), new Rgba(1, 0, 2, 1));
  }
}
