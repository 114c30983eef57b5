package dev.moire.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class SuiteScriptsTest {
  @Test
  void everyValidScriptPassesWithoutAWarning() throws Exception {
    List<Source> scripts = Scripts.under(Scripts.SUITE.resolve("scripts"));
    Library library = Scripts.library(scripts);

    assertThat(scripts).isNotEmpty();
    for (Source script : scripts) {
      assertThat(Checker.check(script, library).warningsButPitfalls()).as(script.name()).isEmpty();
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/conformance/errors.tsv", delimiter = '\t', numLinesToSkip = 1)
  void anInvalidScriptGetsOneErrorAtItsListedLine(String name, String script, int line)
      throws IOException {
    Source source = Source.read(Scripts.SUITE.resolve(script));

    assertThatExceptionOfType(ScriptException.class)
        .as(name)
        .isThrownBy(() -> Checker.check(source, Library.EMPTY))
        .satisfies(
            refusal ->
                assertThat(refusal.diagnostics())
                    .map(d -> d.position().line())
                    .containsExactly(line));
  }
}
