package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.moire.internal.scene.Cancellation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchCommandTest extends WorkspaceTest {
  @BeforeEach
  void makePhotos() throws IOException {
    moire.greys("photos/a.png", 1, 2, 3);
    moire.greys("photos/trip/b.png", 50, 60, 70);
  }

  @Test
  void aTreeIsFilteredIntoATree() throws IOException {
    Workspace.Result result =
        moire.ok("batch minus @photos/trip @photos -r -o @out -Dother=@photos/a.png --format bmp");

    assertThat(moire.files("out")).containsExactly("a.bmp", "b.bmp");
    assertThat(moire.row("out/b.bmp")).containsExactly(49, 58, 67);
    assertThat(result.err()).isEqualToIgnoringNewLines("2 written, 0 skipped, 0 failed");

    moire.ok("batch lift @photos --recursive -o @tree --name {name}-{index}");
    assertThat(moire.files("tree")).containsExactly("a-1.png", "trip/b-2.png");
  }

  @Test
  void aBadFileIsReportedAndTheRestGoOn() throws IOException {
    moire.text("photos/0.jpg", "<html>");

    Workspace.Result result = moire.run("batch lift @photos @none.png -o @out --json");

    assertThat(result.status()).isEqualTo(1);
    assertThat(moire.files("out")).containsExactly("a.png");
    assertThat(result.err())
        .contains("moire: error: photos/0.jpg: ", "moire: error: none.png: no such file")
        .endsWith("1 written, 0 skipped, 2 failed" + System.lineSeparator());
    JsonObject report = JsonParser.parseString(result.out()).getAsJsonObject();
    assertThat(report.get("failed").getAsInt()).isEqualTo(2);
    assertThat(report.getAsJsonArray("files"))
        .extracting(file -> file.getAsJsonObject().get("status").getAsString())
        .containsExactly("failed", "written", "failed");
  }

  @Test
  void aTimeoutFailsOnlyTheImageThatTakesTooLong() throws IOException {
    moire.ok("render lift @in.png -o @warm.png"); // Loading the compiler would count as time too.
    Workspace.Result result =
        moire.run(
            "batch @photos -r -o @out --timeout 2 -e", "while red(in(xy)) < 0.1 do 0 end; in(xy)");

    assertThat(result.err()).contains("photos/a.png: the render timed out");
    assertThat(moire.files("out")).containsExactly("trip/b.png");
  }

  @Test
  void resumingKeepsFinishedFilesAndClearsUnfinishedOnes() throws IOException {
    moire.text("out/a.png", "finished");
    moire.text("out/trip/.moire-0123456789abcdef.part", "unfinished");

    assertThat(moire.run("batch lift @photos -r -o @out").err())
        .contains("--overwrite", "--resume");
    moire.ok("batch lift @photos -r -o @out --resume");

    assertThat(moire.files("out")).containsExactly("a.png", "trip/b.png");
    assertThat(moire.path("out/a.png")).hasContent("finished");

    moire.ok("batch lift @photos -r -o @out --overwrite");
    assertThat(moire.row("out/a.png")).containsExactly(11, 12, 13);
  }

  @ParameterizedTest
  @CsvSource({
    "--recursive, '0 written, 0 skipped, 2 failed', true",
    "--resume, '0 written, 2 skipped, 0 failed', true",
    "--overwrite, '2 written, 0 skipped, 0 failed', false"
  })
  void whatAnotherBatchWritesMeanwhileStaysUnlessOverwriting(
      String flag, String summary, boolean stays) throws IOException {
    // The script prints while the first image is being rendered and the second has not begun.
    var rival =
        new ByteArrayOutputStream() {
          @Override
          public void flush() throws IOException {
            if (!Files.exists(moire.path("out/a.png"))) {
              moire.text("out/a.png", "theirs");
              moire.text("out/trip/b.png", "theirs");
            }
          }
        };
    var said = new ByteArrayOutputStream();
    var err = new PrintStream(said, true, StandardCharsets.UTF_8);
    var terminal = new Terminal(InputStream.nullInputStream(), rival, err, Terminal.Kind.SCREEN);

    Moire.run(
        new Context(terminal, new Cancellation(), moire.path("own")),
        "batch",
        "-e",
        "print(1); in(xy)",
        moire.path("photos").toString(),
        "-r",
        "--threads",
        "1",
        "-o",
        moire.path("out").toString(),
        flag);

    assertThat(said.toString(StandardCharsets.UTF_8)).contains(summary);
    assertThat(moire.files("out"))
        .containsExactly("a.png", "trip/b.png")
        .allMatch(
            name -> (moire.path("out/" + name).toFile().length() == "theirs".length()) == stays);
  }

  @Test
  void aDryRunWritesNothing() {
    Workspace.Result result = moire.ok("batch lift @photos/*.png -o @out --dry-run --format jpg");

    assertThat(result.out().lines())
        .containsExactly(moire.path("photos/a.png") + " -> " + moire.path("out/a.jpg"));
    assertThat(moire.path("out")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lift @photos -o @photos --overwrite         | 1 | is an input
          lift @photos @in.png -o @out --name same    | 1 | would both be written to same.png
          lift @own -o @out                           | 1 | no images in own
          lift @photos -o @in.png                     | 1 | not a folder
          minus @photos -o @out                       | 2 | -Dother=FILE
          lift @photos -o @out --overwrite --resume   | 2 | exclude each other
          lift @photos -o @out --depth float          | 2 | use TIFF
          lift -o @out                                | 2 | needs files
          """)
  void aBatchThatCannotWorkIsRefusedBeforeItStarts(String line, int status, String message) {
    Workspace.Result result = moire.run("batch " + line);

    assertThat(result.err()).contains(message);
    assertThat(result.status()).isEqualTo(status);
    assertThat(moire.path("out")).doesNotExist();
  }
}
