package dev.moire.internal.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.syntax.ScriptException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          float p: 0-1 | -1..-3           | 0.25 | -1.5
          float p: 0-1 | 0.1..0.7         | 1    | 0.7
          int p: 0-9   | 0..3             | 0.6  | 2
          point p      | 0,1..1,-1        | 0.25 | 0.25,0.5
          color p      | #000000..#ff00ff | 0.2  | #330033
          """)
  void aSweepGoesEvenlyFromOneValueToTheOther(
      String declaration, String sweep, float time, String expected) throws ScriptException {
    Parameter parameter = parameter(declaration);

    var argument = (Argument.Plain) Binding.parse(parameter, sweep).at(parameter, time);

    assertThat(SettingText.format(parameter, argument.setting())).isEqualTo(expected);
  }

  @Test
  void aSwitchCannotBeSwept() throws ScriptException {
    Parameter parameter = parameter("bool p");

    assertThatThrownBy(() -> Binding.parse(parameter, "0..1")).hasMessageContaining("can be swept");
  }

  private static Parameter parameter(String declaration) throws ScriptException {
    var filter = new FilterRef.Inline("filter f (" + declaration + ") grayColor(0) end");
    return Scripts.check(filter, Catalogue.bundled()).main().parameters().getFirst();
  }
}
