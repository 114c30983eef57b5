package dev.moire.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PitfallsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " @ ",
      quoteCharacter = '`',
      textBlock =
          """
          grayColor(exp(-x^2)) @ -x^2 @ write -(x^2), or (-x)^2
          grayColor(x > 0 || y > 0 && r < 1) @ && @ p || (q && s)
          grayColor(x > 0 && y > 0 || r < 1) @ || @ (p && q) || s
          n = floor(x * 8) + floor(y * 8); grayColor(pmod(n, 2)) @ pmod(n, 2) @ write mod(p, q)
          in(xy) * 0.5 @ in(xy) * 0.5 @ c.rgb *= 0.5
          c = in(xy); 1 - c @ 1 - c @ alpha
          c = in(xy); c *= k; c @ c *= k @ alpha
          in(xy) - in(xy * 0.9) @ in(xy) - in(xy * 0.9) @ alpha
          if x > 0 then in(xy) * 0.5 else in(xy) end @ in(xy) * 0.5 @ alpha
          if x > 0 then in(xy) else 1 - in(xy) end @ 1 - in(xy) @ alpha
          b = gaussian_blur(in, vertical = 0.1, 0.2); b(xy) @ vertical = 0.1 @ vertical :=
          percentile(in, 99) @ 99 @ 0.99
          """)
  void aQuirkOfMathMapGetsOneWarningThatMathMapsFormHides(
      String body, String marked, String advice) {
    Script script = Scripts.accepted("filter f (image in, float k) " + body + " end");
    assertThat(script.warnings()).map(Scripts::marked).containsExactly(marked);
    assertThat(script.warnings().getFirst().format()).contains(advice);
    assertThat(script.warningsButPitfalls()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "grayColor((-x)^2 + -(y^2) + -x^3 - y^2)",
        "grayColor((x > 0 || y > 0) && r < 1)",
        "grayColor(pmod(x * 8, 2))",
        "(in(xy) + 1) / 2",
        "(in(xy) + in(-xy) + in(xy * 2)) / 3",
        "in(xy) * k + in(-xy) * (1 - k)",
        "c = in(xy) * 0.5; c.a = 1; c",
        "c = in(xy); c.rgb *= 0.5; c",
        "in(xy) * [0.5, 0.5, 0.5, 1]",
        "if x > 0 then in(xy) end",
        "percentile(in, 1)",
        "c = in(xy); for i = 1..3 do c += in(xy * i) end; c / 4"
      })
  void whatIsPlainlyMeantGetsNone(String body) {
    assertThat(Scripts.accepted("filter f (image in, float k) " + body + " end").warnings())
        .isEmpty();
  }

  @Test
  void assigningTheRadiusIsSaidNotToMoveRa() {
    assertThat(Scripts.accepted("r = r * 2; in(ra)").warnings())
        .map(Scripts::marked)
        .containsExactly("ra");
  }
}
