package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Runs a real JVM with the launcher's options, from a shell. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class ProcessTest extends WorkspaceTest {
  private static final String PRELUDE =
      """
      source "$0"; home=$1 jars=$2
      moire() ( run_moire "$home" "$jars" absent "$@" )
      """;

  @Test
  void theHeapDoesNotGrowWithAStreamedImage() throws Exception {
    assertThat(
            shell(
                """
                export MOIRE_JAVA_OPTIONS=-Xlog:gc:file=gc.log
                moire render -e 'grayColor(y)' -s 30000x3000 -o out.png; echo $?
                """))
        .containsExactly("0");
    assertThat(
            Pattern.compile("\\((\\d+)M\\)")
                .matcher(Files.readString(moire.path("gc.log")))
                .results()
                .map(size -> Integer.valueOf(size.group(1))))
        .isNotEmpty()
        .allSatisfy(megabytes -> assertThat(megabytes).isLessThan(128));
  }

  @Test
  void aClosedPipeStopsPrintingWithoutAWord() throws Exception {
    assertThat(
            shell(
                """
                moire render -e 'print(1); grayColor(1)' -s 30000x30000 -o out.png | head -1
                echo "${PIPESTATUS[0]}"; ls -A
                """))
        .endsWith("141", "in.png", "own")
        .hasSize(4);
  }

  @Test
  void aFullStandardOutputIsReported() throws Exception {
    assertThat(shell("moire --help >/dev/full; echo $?"))
        .containsExactly("moire: error: standard output: No space left on device", "1");
  }

  @Test
  void aNameThatIsNotUtf8IsRefusedByNameAndTheRestGoOn() throws Exception {
    assertThat(
            shell(
                """
                mkdir photos
                for name in $'a\\xe8' $'a\\xe9' $'b\\xef\\xbf\\xbd'; do cp in.png "photos/$name.png"; done
                moire render invert in.png -o $'c\\xe9.png'
                moire batch invert photos -o $'out\\xef\\xbf\\xbd'
                LC_ALL=C ls -b out*
                mkdir $'d\\xe9'; (cd d*; moire render invert ../in.png -o out.png)
                rm -r photos out* d*
                """))
        .satisfiesExactly(
            line -> assertThat(line).contains("c\uFFFD.png: this name is not valid UTF-8"),
            line -> assertThat(line).contains("photos/a\uFFFD.png: its name is not valid UTF-8"),
            line -> assertThat(line).contains("photos/a\uFFFD.png: its name is not valid UTF-8"),
            line -> assertThat(line).isEqualTo("1 written, 0 skipped, 2 failed"),
            line -> assertThat(line).isEqualTo("b\\357\\277\\275.png"),
            line -> assertThat(line).contains("d\uFFFD: this name is not valid UTF-8"));
  }

  @Test
  void anUnreadableSubfolderIsReportedAsSuch() throws Exception {
    // Root reads everything, unless it gives that right up.
    assertThat(
            shell(
                """
                mkdir -p photos/in; cp in.png photos; chmod 0 photos/in
                ((EUID)) || as_user='setpriv --bounding-set=-dac_override,-dac_read_search'
                $as_user "$home/bin/java" --enable-native-access=ALL-UNNAMED -cp "$jars" \\
                  dev.moire.internal.cli.Main batch invert photos -r -o out --dry-run >/dev/null
                echo $?; chmod 700 photos/in
                """))
        .containsExactly(
            "moire: error: photos/in: permission denied", "1 to write, 0 skipped, 1 failed", "1");
  }

  /** The lines that a script writes to either stream. */
  private List<String> shell(String script) throws IOException {
    Process process =
        new ProcessBuilder(
                "bash",
                "-c",
                PRELUDE + script,
                Path.of("../launcher/run.sh").toAbsolutePath().toString(),
                System.getProperty("java.home"),
                System.getProperty("java.class.path"))
            .directory(moire.folder().toFile())
            .redirectErrorStream(true)
            .start();
    return process.inputReader(StandardCharsets.UTF_8).lines().toList();
  }
}
