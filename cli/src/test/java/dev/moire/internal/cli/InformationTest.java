package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.moire.internal.document.Words;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The commands that write no image. */
class InformationTest extends WorkspaceTest {
  @Test
  void aBrokenFileIsReportedAndHidesNoOtherFilter() throws IOException {
    moire.text("more/broken.mm", "filter broken (");

    Workspace.Result result = moire.ok("list -L @more");

    assertThat(result.out()).containsPattern("lift +Adds levels.").contains("twirl");
    assertThat(result.err()).startsWith("moire: warning: more/broken.mm");
  }

  @Test
  void aSearchGivesJson() {
    var found = JsonParser.parseString(moire.ok("list adds levels lift --json").out());

    assertThat(found.getAsJsonArray())
        .extracting(entry -> entry.getAsJsonObject().get("name").getAsString())
        .containsExactly("lift");
  }

  @Test
  void aDescriptionGivesEachParameter() {
    assertThat(moire.ok("describe lift").out()).contains("Adds levels.", "float 0 to 100 (10)");
    assertThat(JsonParser.parseString(moire.ok("describe @own/lift.mm --json").out()))
        .isEqualTo(
            JsonParser.parseString(
                """
                {"name": "lift", "doc": "Adds levels.", "parameters": [
                  {"name": "in", "type": "image", "doc": ""},
                  {"name": "levels", "type": "float", "doc": "How many.",
                   "min": 0, "max": 100, "default": 10}]}\
                """));
  }

  @Test
  void checkGoesThroughEveryFile() throws IOException {
    moire.text("bad.mm", "filter bad ()\n  grayColor(nope)\nend");
    moire.text("helpers.mm", "function sq(v) v * v end");

    Workspace.Result result = moire.run("check @none.mm @bad.mm @own/lift.mm");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("none.mm: no such file", "bad.mm:2:13: error:", "^");
    assertThat(moire.ok("check @own/lift.mm @helpers.mm").err()).isEmpty();
  }

  @Test
  void explainNeedsNoInputs() {
    assertThat(moire.ok("explain minus").out()).contains("init_frame", "pixel");
    assertThat(moire.ok("explain minus --stage llvm").out()).containsPattern("<\\d+ x float>");
  }

  @ParameterizedTest
  @EnumSource(Verb.class)
  void eachCommandHasHelpWithExamples(Verb verb) {
    String word = Words.of(verb);

    assertThat(moire.ok("--help").out()).contains("  " + word + " ");
    assertThat(moire.ok(word + " --help").out())
        .isEqualTo(moire.ok("help " + word).out())
        .startsWith("Usage: moire " + word)
        .contains("Examples:")
        .doesNotContain("%%");
  }

  @Test
  void theManualHasEveryOption() throws IOException {
    String manual = Files.readString(Path.of("../docs/command-line.md"));

    for (String topic : List.of("render", "batch", "explain", "mathmap")) {
      var options =
          java.util.regex.Pattern.compile("--[a-z-]+").matcher(moire.ok("help " + topic).out());
      assertThat(manual).contains(options.results().map(option -> option.group()).toList());
    }
  }

  @Test
  void aMisspeltCommandIsNotTakenForAScript() {
    Workspace.Result result = moire.run("rendr lift");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("did you mean 'render'?");
  }

  @Test
  void completionKnowsCommandsOptionsAndFilters() {
    assertThat(moire.ok("completion").out()).contains("batch", "--resume", "bicubic", "twirl");
  }

  @Test
  void theProgressBarShowsTheTimeLeftAndMakesWayForMessages() {
    var err = new ByteArrayOutputStream();
    var terminal =
        new Terminal(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            new PrintStream(err, true, StandardCharsets.UTF_8),
            Terminal.Kind.SCREEN);
    var clock = new AtomicLong();
    var bar = new ProgressBar(terminal, clock::get);

    bar.accept(0.01);
    clock.set(Duration.ofSeconds(25).toNanos());
    bar.accept(0.25);
    terminal.note("hello");

    assertThat(err.toString(StandardCharsets.UTF_8))
        .matches("\r\\[#{7}-{23}]  25%  1:15 left\r\r +\rhello\\R");
  }
}
