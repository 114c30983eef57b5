package dev.moire.internal.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeysTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          float p: 0-1        | -1..-3                  | linear | 0.25  | -1.5
          float p: 0-1        | 0.1..0.7                | linear | 1     | 0.7
          float p: 0-1        | 0..1                    | linear | 2     | 2
          int p: 0-9          | 0..3                    | linear | 0.6   | 2
          point p             | 0,1..1,-1               | linear | 0.25  | 0.25,0.5
          color p             | #000000..#ff00ff        | linear | 0.2   | #330033
          float p: 0-1        | 0..6@0.75..0            | linear | 0.375 | 3
          float p: 0-1        | 0..6@0.75..0            | linear | 0.875 | 3
          float p: 0-1        | 0..8..4@0.5..0          | linear | 0.25  | 8
          float p: 0-1        | 1@0.5..2@0.75           | linear | 0.25  | 1
          float p: 0-1        | 1@0.5..2@0.75           | linear | 1     | 2
          float p: 0-1        | 0..1@0.5..5@0.5..9      | linear | 0.5   | 5
          float p: 0-1        | 0..16                   | in     | 0.25  | 1
          float p: 0-1        | 0..16                   | out    | 0.25  | 7
          float p: 0-1        | 0..32                   | in-out | 0.25  | 5
          float p: 0-1        | 0..16                   | hold   | 0.99  | 0
          float p: 0-1        | 0..16@0.5:out..0        | in     | 0.125 | 7
          float p: 0-1        | 0..16@0.5:out..0        | in     | 0.625 | 15
          float p: 0-1        | 180deg                  | linear | 0     | 3.1415927
          float p: 0-1        | 0..-360°                | linear | 0.5   | -3.1415927
          bool p              | off..on@0.5             | linear | 0.49  | 0
          bool p              | off..on@0.5             | linear | 0.5   | 1
          choice p ("a", "b") | b..a@0.5                | linear | 0.4   | b
          curve p             | 0,0,1,1..0,1,1,0        | linear | 0.25  | 0,0.25,1,0.75
          gradient p          | #000,#f00@0.5..#00f,#f00@@0.5 | linear | 0.1 | #000033,#ff0000@0.6
          """)
  void aValueFollowsItsKeys(
      String declaration, String text, String easing, float time, String expected)
      throws ScriptException {
    Parameter parameter = parameter(declaration);

    Setting value = Keys.parse(parameter, text).at(time, Easing.parse(easing));

    assertThat(SettingText.format(parameter, value)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          float p: 0-1 | 0..1@0.8..2@0.3        | must not fall
          float p: 0-1 | 0..1@80                | from 0 to 1
          float p: 0-1 | 0..1:bounce            | not one of linear
          float p: 0-1 | 0..                    | not a number
          float p: 0-1 | 1,5deg                 | the decimal mark is a point
          int p: 0-9   | 3deg                   | not a number
          curve p      | 0,0,1,1..0,0,0.5,1,1,1 | as many points
          """)
  void badKeysAreRefusedWithTheCause(String declaration, String text, String cause)
      throws ScriptException {
    Parameter parameter = parameter(declaration);

    assertThatThrownBy(() -> Keys.parse(parameter, text)).hasMessageContaining(cause);
  }

  private static Parameter parameter(String declaration) throws ScriptException {
    var source = new Source("f", "filter f (" + declaration + ") grayColor(0) end");
    return Checker.check(source, Library.EMPTY).main().parameters().getFirst();
  }
}
