package dev.moire.internal.language;

import static dev.moire.internal.language.TestRender.assertValue;
import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.check.Library;
import dev.moire.internal.check.Scripts;
import dev.moire.internal.syntax.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Defaults, named arguments and literals. */
class ArgumentsTest {
  private static final String FILTERS =
      """
      filter g (float k (2), choice mode ("soft", "hard", "odd"), point p (3, 4))
        rgba:[k, mode + (mode == "odd") * 10, p]
      end
      filter tables (curve k (0,1, 1,0), gradient g ("#f00", "#00f"), color c ("#0f0"))
        rgba:[k(1), g(0).r, g(1).b, c.g]
      end
      filter here (point p, float k (7)) rgba:[p, k, t] end
      function less(p, q) p - q end
      """;

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          img = g(); img(xy) => 2 0 3 4
          g(xy) => 2 0 3 4
          g(5 + z, ra) => 5 0 3 4
          g(z, "odd", [1, 2], xy) => 0 12 1 2
          g(mode := "hard", xy) => 2 1 3 4
          g(1, p := [z, 9], [0, 0]) => 1 0 0 9
          n = z; g(p := [n += 1, 0], k := n += 1, xy) => 2 0 1 0
          here(xy) => 0 0 7 0
          here(p := xy:[1, 2], xy, 0.5 + z) => 1 2 7 0.5
          img = here(xy:[1, 2 + z]); img(xy) => 1 2 7 0
          less(q := 1, p := 5 + z) => 4
          tables(xy) => 0 1 1 1
          tables([0,0, 1,-2], "#000,#008", "#088", xy) => -2 0 0.53333336 0.53333336
          tables(k := "0,0,1,0.5", xy) => 0.5 1 1 1
          img = render(tables(k := "0,0,1,0.25")); img([0, 0]) => 0.25 1 1 1
          lerp(0.5 + z, "#f00", "#0000ff00") => 0.5 0 0.5 0.5
          """)
  void aCallHasItsValue(String body, String expected) {
    assertValue(FILTERS, body, expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " @ ",
      quoteCharacter = '`',
      textBlock =
          """
          g(mod := 1, xy) @ mod @ did you mean 'mode'?
          g(1, k := 2, xy) @ k @ given twice
          g(mode := "hrad", xy) @ "hrad" @ is not one of: soft, hard, odd
          g("soft", xy) @ "soft" @ 'k' takes no string
          tables([0, 0, 1, x], xy) @ x @ plain numbers
          tables(c := "#ff", xy) @ "#ff" @ #rrggbb
          gaussian_blur(in, 0.1) @ gaussian_blur @ needs an argument for 'vertical'
          grayColor(less(q := 1, 2)) @ 2 @ needs a name
          grayColor(g := 1) @ g @ takes no named arguments
          c = "red"; c @ "red" @ is no colour
          """)
  void aMistakeInACallGetsOneError(String body, String marked, String explanation) {
    Diagnostic error = Scripts.error(FILTERS + "filter f (image in) " + body + " end");
    assertThat(Scripts.marked(error)).isEqualTo(marked);
    assertThat(error.format()).contains(explanation);
  }

  @Test
  void aCallerSurvivesWhenAFilterGainsAParameter() {
    String gained =
        "filter h (float k, choice style (\"old\", \"new\")) rgba:[k, style, x * 0, t] end";
    assertValue(gained, "h(3 + z, xy)", 3, 0, 0, 0);
    assertValue(gained, "h(3 + z, xy * 2, 0.5)", 3, 0, 0, 0.5f);
    assertValue(gained, "img = h(3 + z); img(xy)", 3, 0, 0, 0);
  }

  @Test
  void aUsersOwnFunctionHidesANewBuiltin() {
    Library library = Scripts.library("function step(p, q) 7 end");
    assertThat(
            new TestRender(Scripts.accepted("grayColor(step(0, 1))", library).main())
                .pixels()
                .getFirst()
                .red())
        .isEqualTo(7);
  }
}
