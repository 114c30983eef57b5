package dev.moire.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.param.SettingText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParametersTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " @ ",
      textBlock =
          """
          int k @ -100000 @ 100000 @ 0
          float k @ -1 @ 1 @ 0
          int k: 3-9 @ 3 @ 9 @ 3
          float k: -2 - -1 (-1.5) @ -2 @ -1 @ -1.5
          float k: 1e-3-1e3 (2e1) @ 0.001 @ 1000 @ 20
          float k (40) @ -1 @ 40 @ 40
          bool k (5) @ 0 @ 1 @ 1
          """)
  void aNumberGetsItsLimitsAndDefault(String declared, float lower, float upper, float initial) {
    Parameter parameter = Scripts.parameter(declared);

    assertThat(parameter.lower()).isEqualTo(lower);
    assertThat(parameter.upper()).isEqualTo(upper);
    assertThat(parameter.initial()).contains(new Setting.Scalar(initial));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          color k => #000000
          color k ("#F80") => #ff8800
          color k ("#ff880040") => #ff880040
          point k => 0,0
          point k (0.2, -0.1) => 0.2,-0.1
          choice k ("soft", "hard") => soft
          curve k => 0,0,1,1
          curve k (0,0, 0.5,0.7, 1,1) => 0,0,0.5,0.7,1,1
          gradient k => #000000,#ffffff
          gradient k ("#000", "#f00@0.25", "#fff") => #000000,#ff0000@0.25,#ffffff
          """)
  void aDefaultIsWhatTheCommandLineWouldSpell(String declared, String spelt) {
    Parameter parameter = Scripts.parameter(declared);

    assertThat(parameter.initial()).contains(SettingText.parse(parameter, spelt));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " @ ",
      quoteCharacter = '`',
      textBlock =
          """
          colour k @ did you mean 'color'?
          string k @ the types are int, float
          int k: 0-1.5 @ whole numbers
          bool k (0.5) @ whole numbers
          bool k: 0-1 @ only int and float
          float k: 1-1 @ lower limit must be below
          float k (0,5) @ the decimal mark is a point
          float k (1e39) @ too large
          image k (0) @ has no default
          color k ("red") @ 'red' is not a colour
          color k (1, 0, 0) @ in double quotes
          point k (1) @ two numbers
          curve k (1,0, 0,1) @ must rise
          gradient k ("#000") @ two or more colours
          choice k @ needs a list of names
          choice k ("p", "p") @ listed twice
          """)
  void aMalformedDeclarationIsExplained(String declared, String explanation) {
    assertThat(Scripts.error("filter f (" + declared + ") grayColor(0) end").format())
        .contains(explanation);
  }

  @Test
  void pixelWinsOverStretchedAndOnlyImagesHaveAView() {
    assertThat(Scripts.parameter("stretched pixel image k").system())
        .isEqualTo(CoordinateSystem.PIXEL);
    assertThat(Scripts.parameter("pixel color k").system()).isEqualTo(CoordinateSystem.DEFAULT);
  }

  @Test
  void aBareBodyTakesAnImageOnlyIfItReadsOne() {
    assertThat(Scripts.accepted("in(xy)").main().parameters())
        .map(Parameter::kind)
        .containsExactly(Parameter.Kind.IMAGE);
    assertThat(Scripts.accepted("grayColor(x) # not in use").main().parameters()).isEmpty();
  }
}
