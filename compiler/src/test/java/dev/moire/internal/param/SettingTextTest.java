package dev.moire.internal.param;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.moire.internal.check.Scripts;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          float k: 0-1 => 7.5 => 7.5
          float k => ' +.5e-2 ' => 0.005
          float k => 1e10 => 10000000000
          int k => 7.9 => 7
          int k => -0.9 => 0
          bool k => 5 => 1
          bool k => 0.5 => 1
          bool k => False => 0
          choice k ("soft", "hard") => hard => hard
          choice k ("soft", "hard") => 1 => hard
          choice k ("1", "0") => 0 => 0
          color k => #F80 => #ff8800
          color k => #ff880040 => #ff880040
          point k => 0.2, -0.1 => 0.2,-0.1
          curve k => 0,1, 0.5,0.25, 1,0 => 0,1,0.5,0.25,1,0
          gradient k => #000, #f00, #fff => #000000,#ff0000,#ffffff
          gradient k => #000@0.1,#f00@0.5,#ffffff00 => #000000@0.1,#ff0000,#ffffff00
          """)
  void aValueIsReadAndWrittenInAFormThatReadsBack(String declared, String typed, String written) {
    Parameter parameter = Scripts.parameter(declared);
    Setting value = SettingText.parse(parameter, typed);

    assertThat(SettingText.format(parameter, value)).isEqualTo(written);
    assertThat(SettingText.parse(parameter, written)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          float k => `` => '' is not a number
          float k => 0,5 => the decimal mark is a point
          float k => −1 => typographic minus
          float k => NaN => not a number
          float k => 1f => not a number
          float k => 0x10 => not a number
          float k => ٣ => not a number
          float k => 1e39 => too large
          int k => 7px => not a number
          bool k => maybe => neither 0 nor 1
          choice k ("soft", "hard") => 2 => not one of: soft, hard
          color k => #ff88f => not a colour
          color k => 1,0,0 => one value, such as #ff8800
          point k => 0,2,0,1 => two numbers
          curve k => 0,0,1 => x,y pairs
          curve k => 0,0,255,255 => must lie in 0..1
          gradient k => #000,#fff, => not a colour
          gradient k => #000@0.6,#fff@0.4 => must not fall
          """)
  void aMalformedValueIsExplained(String declared, String typed, String explanation) {
    Parameter parameter = Scripts.parameter(declared);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> SettingText.parse(parameter, typed))
        .withMessageContaining(explanation);
  }

  @Test
  void everyFiniteNumberReadsBackExactly() {
    Parameter parameter = Scripts.parameter("float k");
    var random = new SplittableRandom(1);
    for (int i = 0; i < 2000; i++) {
      var value = new Setting.Scalar(Float.intBitsToFloat(random.nextInt()));
      if (Float.isFinite(value.value())) {
        assertThat(SettingText.parse(parameter, SettingText.format(parameter, value)))
            .isEqualTo(value);
      }
    }
  }
}
