package dev.moire.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.syntax.Diagnostic;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosticsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " @ ",
      quoteCharacter = '`',
      textBlock =
          """
          amount = 1; ammount @ ammount @ did you mean 'amount'?
          greyColor(1) @ greyColor @ did you mean 'grayColor'?
          gausian_blur(in, 1, 1) @ gausian_blur @ did you mean 'gaussian_blur'?
          mix(0, 1, x) @ mix @ write lerp(k, p, q)
          xy(1, 2) @ xy @ xy:[x, y]
          sin @ sin @ to call it, write sin(...)
          true @ true @ true is written 1
          origVal(xy) @ origVal @ MathMap 0.14 or earlier
          v = v + 1 @ v @ read before its first assignment
          v = 1; v = xy @ v @ 'v' holds nil:1 and cannot be given xy:2
          pi = 3; pi = 4 @ pi @ built-in variable
          v = 1; v = xy; in(v) @ v @ cannot be given
          wobble(1) + wobble(2) @ wobble @ unknown function
          break @ break @ outside a loop
          for i = 1..3 do v = if i then break else 1 end end @ break @ a step of its own
          if x then return 1 end @ in(xy) @ the first 'return' gives nil:1
          xy.z @ z @ the letters xy
          in(xy).x @ x @ the letters rgba
          xy[0] = 3 @ xy @ built-in variable
          in = in @ in @ the image parameter 'in' cannot be assigned to
          in(x, y) @ x @ a position must be xy:2 or ra:2
          in(xy, deg:1) @ deg:1 @ a time must be nil:1
          in() @ in @ an image takes a position
          k(2) @ k @ a product needs a '*'
          tone(xy) @ tone(xy) @ a curve takes one number
          held = tone; held(1) @ held @ called by its parameter's name
          for i = 1 .. deg:3 do 0 end @ deg:3 @ runs from nil:1 to deg:1
          while xy do 0 end @ xy @ a condition must be one number
          xy[xy] @ xy @ an index must be one number
          gaussian_blur(in, xy, 1) @ xy @ 'horizontal' of 'gaussian_blur' takes one number
          rgbColor(1, 2) @ rgbColor @ rgbColor(r: S, g: S, b: S) -> rgba
          """)
  void aMistakeGetsOneErrorThatMarksAndExplainsIt(String body, String marked, String explanation) {
    Diagnostic error =
        Scripts.error("filter f (image in, float k, curve tone)\n" + body + ";\nin(xy) end");

    assertThat(Scripts.marked(error)).isEqualTo(marked);
    assertThat(error.format()).contains(explanation);
  }

  @Test
  void aRefusedOperatorShowsTheTypesGivenAndThoseThatFit() {
    assertThat(Scripts.error("in(xy * nil:XY)").format())
        .isEqualTo(
            """
            test.mm:1:7: error: '*' cannot take (xy:2, nil:2)
              in(xy * nil:XY)
                    ^
              hint: only the tags differ: xy:(...) relabels a value
                    these would fit:
                      T * _ -> T
                      T * T -> T
                      _ * T -> T
                    where T is any one type, _ is any scalar\
            """);
  }

  @Test
  void theFormsOfASpecialTypeAreListedWhenItWasGiven() {
    assertThat(Scripts.error("m2x2:[1, 0, 0, 1] * xy").hint())
        .contains("m2x2 * v2 -> v2")
        .doesNotContain("quat");
  }

  @Test
  void independentErrorsComeTogetherInTheOrderOfTheText() {
    List<Diagnostic> errors =
        Scripts.refused(
            """
            filter f (image in, flaot k)
              p = nowhere + 1;
              q = p * nowhere + xy;
              s = xy + ra;
              in(s) * q
            end
            filter g () 1 end
            """);

    assertThat(errors).map(Scripts::marked).containsExactly("flaot", "nowhere", "+", "1");
  }

  @Test
  void aFloodOfErrorsIsCutShort() {
    assertThat(Scripts.refused("xy + ra;".repeat(1000) + "in(xy)")).hasSize(20);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " @ ",
      textBlock =
          """
          x @ grayColor(v)
          in @ sample the image
          toHSVA(in(xy)) @ toRGBA
          [x, y, 0, 1] @ rgba:(...)
          """)
  void aResultThatIsNoColourIsToldHowToBecomeOne(String body, String advice) {
    assertThat(Scripts.error(body).hint()).contains(advice);
  }

  @Test
  void theUnitOptionIsAcceptedWithAWarningThatSaysWhatChanged() {
    Script script = Scripts.accepted("unit(stretched) filter f (unit image in) in(xy) end");

    assertThat(script.main().system()).isEqualTo(CoordinateSystem.DEFAULT);
    assertThat(script.warnings())
        .hasSize(2)
        .allSatisfy(w -> assertThat(w.format()).contains("warning: 'unit'", "became the default"));
  }

  @Test
  void onlyAnOptionThatLooksMisspeltGetsAWarning() {
    assertThat(Scripts.accepted("streched experimental filter f () grayColor(0) end").warnings())
        .map(Diagnostic::hint)
        .containsExactly("did you mean 'stretched'?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG"})
  void nothingDependsOnTheLocale(String tag) {
    Locale before = Locale.getDefault();
    String expected = observations();
    try {
      Locale.setDefault(Locale.forLanguageTag(tag));
      assertThat(observations()).isEqualTo(expected).contains("1234.5");
    } finally {
      Locale.setDefault(before);
    }
  }

  private static String observations() {
    Parameter k =
        Scripts.accepted(
                "filter f (image in, float k (1234.5), int n, point p) visualize_fft(in, n, p) end")
            .main()
            .parameters()
            .get(1);
    return SettingText.format(k, k.initial().orElseThrow())
        + SettingText.parse(k, "1.5E3")
        + Scripts.refused("unit filter f (INT n) PI; [1, 2][0..2000] end").stream()
            .map(Diagnostic::format)
            .toList()
        + Scripts.error("1 § 2").format();
  }
}
