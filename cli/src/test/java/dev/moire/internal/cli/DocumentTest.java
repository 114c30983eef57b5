package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.document.BlendMode;
import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.Words;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.job.ShellCommand;
import dev.moire.internal.job.StepChecker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Graphs, compositing, keys and presets. The input's row is 10, 20, 100. */
class DocumentTest extends WorkspaceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lift --opacity 0.5                                               | 15 25 105
          lift --opacity 0                                                 | 10 20 100
          lift -Dlevels=100 --mask @mask.png                               | 10 40 200
          lift -Dlevels=100 --mask @mask.png --opacity 0.5                 | 10 30 150
          times --then lift --opacity 0.2 --then lift                      | 32 52 212
          lift --blend difference                                          | 10 10 10
          lift -Dlevels=-5 --blend lighten                                 | 10 20 100
          solid -Dcolour=#333333 --blend multiply                          | 2 4 20
          times --then solid -Dcolour=#ffffff00 --blend multiply           | 20 40 200
          lift --opacity 0..1 --time 0.5 --ease in -Dlevels=40             | 20 30 110
          times --then minus --wire other=input                            | 10 20 100
          lift --as a --then times --then minus --wire other=a             | 20 30 110
          solid -Dcolour=#333 --as m --then lift --wire in=input --mask-from m | 12 22 102
          lift -Dlevels=51 --mask-from input                               | 12 24 120
          """)
  void stepsAreCompositedAndWired(String line, String row) throws IOException {
    moire.greys("mask.png", 0, 51, 255);

    Workspace.Result result =
        moire.ok("render " + line + " @in.png -o @a.png --save-preset @p.json");
    moire.ok("render --preset @p.json @in.png -o @b.png");

    int[] expected = Stream.of(row.split(" ")).mapToInt(Integer::parseInt).toArray();
    assertThat(moire.row("a.png")).containsExactly(expected);
    assertThat(moire.row("b.png")).containsExactly(expected);
    assertThat(result.err()).isEmpty();
  }

  @Test
  void theBlendModesAreThoseOfTheLibraryInItsOrder() {
    assertThat(moire.ok("describe blend").out())
        .contains(String.join("|", Words.of(BlendMode.values())));
  }

  @Test
  void aPresetNamesTheInputAsSuchAndSoSuitsOtherImages() throws IOException {
    moire.ok("render times --then minus --wire other=input --save-preset @p.json");
    moire.greys("photos/other.png", 1, 2, 3);

    moire.ok("batch @p.json @photos -o @out");

    assertThat(moire.row("out/other.png")).containsExactly(1, 2, 3);
    assertThat(moire.path("p.json")).content().contains("\"input\": 1").doesNotContain(".png");
  }

  @Test
  void aStepThatIsOffPassesOnWhatItWouldWorkOnAndTheOutputMayBeAnyStep() throws IOException {
    moire.text(
        "p.json",
        """
        {"version": 2, "output": "last", "steps": [
          {"name": "last", "filter": "lift", "images": {"in": {"step": "off"}}},
          {"name": "twice", "filter": "times", "images": {"in": {"input": 1}}},
          {"filter": "lift", "values": {"levels": 50}},
          {"name": "off", "filter": "lift", "images": {"in": {"step": "twice"}}, "enabled": false}]}
        """);

    Workspace.Result result = moire.ok("render @p.json @in.png -Dlast.levels=1 -o @a.png");
    moire.ok("render @p.json @in.png --then lift -o @b.png");

    assertThat(moire.row("a.png")).containsExactly(21, 41, 201);
    assertThat(moire.row("b.png")).containsExactly(40, 60, 220);
    assertThat(result.err()).contains("nothing reads step 3 (lift)");
  }

  @Test
  void theCommandOfAGraphGivesItsPixels() throws Exception {
    moire.text(
        "p.json",
        """
        {"version": 2, "output": "input", "settings": {"exact": true}, "steps": [
          {"name": "off", "filter": "absent", "enabled": false},
          {"filter": "times", "opacity": "0.5..1", "mask": {"step": "off"}},
          {"name": "input", "filter": "minus", "images": {"other": {"input": 1}}},
          {"filter": "lift"}]}
        """);
    BoundDocument bound =
        StepChecker.of(Catalogue.of(List.of(), moire.path("own")))
            .bind(PresetFile.read(moire.path("p.json")));

    String command =
        ShellCommand.batch(bound, List.of(), List.of(Path.of("@in.png")), Path.of("@out"));
    moire.ok(command.replace("moire ", "").replace("'", ""));

    assertThat(moire.row("out/in.png")).containsExactly(0, 1, 20);
  }

  @Test
  void aSweepThatCannotApplyIsNotIgnoredInSilence() {
    Workspace.Result batch = moire.run("batch lift -Dlevels=0..9 @in.png -o @out");

    assertThat(batch.status()).isEqualTo(2);
    assertThat(batch.err()).contains("a sweep cannot apply to a batch of stills");
    assertThat(moire.ok("batch lift -Dlevels=0..9 --time 0.5 @in.png -o @out").err())
        .doesNotContain("sweep");
    assertThat(moire.ok("render lift -Dlevels=0..9 @in.png -o @a.png --save-preset @p.json").err())
        .contains("warning: a still shows a sweep at time 0");
    assertThat(moire.ok("batch @p.json @in.png -o @more").err()).contains("a still shows a sweep");
  }

  @Test
  void checkDescribeAndExplainTakePresets() throws IOException {
    moire.ok(
        "render lift -Dlevels=7 --as up --then minus --mask @in.png --fuse --save-preset @p.json");

    assertThat(moire.ok("check @p.json").err()).isEmpty();
    assertThat(moire.ok("describe @p.json").out())
        .contains(
            "2 steps, for 2 inputs",
            "1. lift, named 'up'",
            "levels = 7",
            "other = input 2",
            "in.png",
            "--fuse");
    assertThat(
            JsonParser.parseString(moire.ok("describe @p.json --json").out())
                .getAsJsonObject()
                .get("inputs")
                .getAsInt())
        .isEqualTo(2);
    assertThat(moire.ok("explain @p.json @in.png").out()).contains("pixel");
    Files.delete(moire.path("in.png"));
    assertThat(moire.run("check @p.json").err()).contains("p.json: in.png: no such file");
  }

  @ParameterizedTest
  @CsvSource({"level_horizon, little_planet", "rotate_sphere, rectilinear", "mercator, panini"})
  void twoWarpsOfTheLibraryResampleOnlyOnce(String first, String second) {
    assertThat(moire.ok("explain " + first + " --then " + second + " --stage plan").out())
        .contains(first + " (fused)")
        .doesNotContain("stored");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          lift --as a --wire in=b --then times --as b | cycle: 'b' reads 'a', which reads 'b'
          lift --as a --mask-from a                   | cycle: 'a' reads itself
          lift --as up --then minus --wire other=upp  | no step is named 'upp'
          lift --as a --then lift --as a              | two steps are named 'a'
          lift --wire levels=input                    | 'levels' is not an image parameter
          lift --opacity 50                           | bad opacity '50': it must be from 0 to 1
          lift --blend burn                           | 'burn' is not one of multiply
          lift --mask-from input2                     | 1 input given, where 2 would fit
          lift --save-preset @in.png                  | the name of a preset ends in .json
          """)
  void aMistakeInAGraphIsNamedAndWritesNothing(String line, String message) throws IOException {
    List<String> before = moire.files("");

    Workspace.Result result = moire.run("render " + line + " @in.png -o @o.png");

    assertThat(result.err()).contains(message).doesNotContain("Exception");
    assertThat(result.status()).isEqualTo(2);
    assertThat(moire.files("")).isEqualTo(before);
  }

  @Test
  void theLongestChainIsSavedAndCheckedAndALongerOneRefused() {
    String chain = "render lift" + " --then lift -Dlevels=1".repeat(Document.MAX_STEPS - 1);

    moire.ok(chain + " --save-preset @p.json");

    assertThat(moire.ok("check @p.json").err()).isEmpty();
    assertThat(moire.run(chain + " --then lift --save-preset @p.json").err())
        .contains("4097 steps, and the limit is 4096");
  }
}
