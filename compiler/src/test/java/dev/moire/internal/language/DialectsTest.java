package dev.moire.internal.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.check.Scripts;
import dev.moire.internal.check.Upgrader;
import dev.moire.internal.dialect.Dialect;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.syntax.Design;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Header;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scripts in the styles of older MathMaps. They were written for these tests. */
class DialectsTest {
  private static Source file(String text) {
    return new Source("old.mm", text);
  }

  private static String upgraded(String text, String version) throws ScriptException {
    return Upgrader.upgrade(file(text), Optional.of(Dialect.of(version)), Library.EMPTY)
        .source()
        .text();
  }

  private static TestRender asItIs(String text) throws ScriptException {
    return new TestRender(Checker.check(file(text), Library.EMPTY).main());
  }

  private static void assertColour(Rgba actual, Rgba expected) {
    for (int c = 0; c < 4; c++) {
      assertThat(actual.channel(c)).isCloseTo(expected.channel(c), within(1e-4f));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " @ ",
      textBlock =
          """
          0.14 @ origVal(xy + xy:[1, -1])
          0.14 @ origValXY(x + 1, y - 1 + 0 * (x % 2))
          0.14 @ origValRA(toRA(xy + xy:[1, -1])[0], toRA(xy + xy:[1, -1])[1])
          0.14 @ img = user_image("the top"); origVal(xy + xy:[1, -1], img, 0)
          0.14 @ origVal(xy + xy:[user_int("by", 1, 9), -1], user_image("top"))
          0.13 @ origVal(xy + toXY(ra:[sqrt(2), 315]))
          0.13 @ p = toRA(xy + xy:[sin(90), cos(180)]); origVal(p)
          1.2 @ filter f "Moves." (image in) in(xy + xy:[1, -1]) end
          1.2 @ unit(stretched) filter f (unit(stretched) image in) in(xy + xy:[0.4, -2 / 3]) end
          """)
  void aShiftByOnePixelHitsTheNeighbourExactly(String version, String script)
      throws ScriptException {
    List<Rgba> pixels =
        TestRender.of(upgraded(script, version))
            .settings(s -> s.withSampling(Sampling.BILINEAR))
            .pixels();
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 5; column++) {
        assertColour(pixels.get(6 * row + column), TestRender.chart(column + 1, row + 1));
      }
    }
  }

  @Test
  void anglesWereDegreesButNotThoseOfComplexNumbers() throws ScriptException {
    String script =
        upgraded(
            "rgba:[asin(0.5) / 60, atan(1, -1) / 270, (sin(ri:[1, 0]))[0], (a + ra[1]) / 360]",
            "0.11");
    assertColour(
        TestRender.of(script).size(3, 3).pixels().get(1),
        new Rgba(0.5f, 0.5f, (float) Math.sin(1), 0.5f));
  }

  @Test
  void positionsWereWholeOnAnEvenCanvasAndRWasTheCorner() throws ScriptException {
    assertThat(asItIs("rgba:[x % 2 == 0, y, X, R]").size(8, 6).pixels().subList(0, 2))
        .containsExactly(new Rgba(1, 3, 4, 5), new Rgba(0, 3, 4, 5));
  }

  @Test
  void anUpgradeDeclaresWhatWasAskedForAndKeepsTheComments() throws ScriptException {
    String old =
        """
        # Fades towards a colour.
        amount = user_slider("amount", 0.25, 1);
        color = user_color("the colour"); # at the edge
        lerp(amount * curve(r / R), origVal(xy), color)
        # The end.\
        """;
    assertThat(upgraded(old, "0.14"))
        .startsWith("# Fades towards a colour.\nfunction in_pixels(p)")
        .endsWith(
            """
            pixel filter old (
                pixel image in,
                float amount: 0.25 - 1,
                color the_colour "the colour",
                curve tones)
              color_ = the_colour; # at the edge
              lerp(amount * tones(r / length(XY)), in(in_pixels(xy)), color_)
              # The end.
            end
            """);
    assertThat(TestRender.of(upgraded(old, "0.14")).pixels()).isEqualTo(asItIs(old).pixels());
  }

  @Test
  void aDottedNameIsItsLastPart() throws ScriptException {
    String old =
        "filter org.example.inner () grayColor(1) end filter org.example.outer () inner(xy) end";
    assertThat(Header.of(file(old)).names()).containsExactly("outer");
    assertThat(asItIs(old).pixels()).containsOnly(Rgba.WHITE);
    assertThat(upgraded(old, "1.3")).isEqualTo(old.replace("org.example.", ""));
  }

  @Test
  void anErrorPointsIntoTheOldText() {
    Diagnostic error = Scripts.error("k = user_float(\"k\", 0, 1);\norigVal(xy * kk)");
    assertThat(error.location()).isEqualTo("test.mm:2:14");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " @ ",
      textBlock =
          """
          origVal(xy + xy:[sin(y + t * 360), 0]) @ --dialect 0.13
          origVal(ra - ra % 5) @ --dialect 0.13
          origValRA(r, a + (a + t * 8) % 8 - 4) @ --dialect 0.13
          filter f (image in) in(xy - xy % 16) end @ --dialect 1.2
          filter f (image in, float size: 1 - 200) if r < size then in(xy) else in(-xy) end end @ --dialect 1.2
          unit filter f (image in) in(xy) end @ --dialect 1.2
          """)
  void aScriptThatLooksOldIsToldWhichFlagToGive(String script, String flag) {
    assertThat(Scripts.accepted(script).warnings())
        .singleElement()
        .satisfies(w -> assertThat(w.hint()).contains(flag));
  }

  @Test
  void aFormulaMayStartWithABracket() {
    assertThat(Design.isComposition(new Source("<script>", "(in(xy) + 1) / 2"))).isFalse();
    assertThat(Design.isComposition(new Source("<script>", "; a look\n( design\n(node"))).isTrue();
  }
}
