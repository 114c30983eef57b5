package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Runs a real JVM with the launcher's options, from a shell. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class ProcessTest extends WorkspaceTest {
  @Test
  void theHeapDoesNotGrowWithAStreamedImage() throws Exception {
    assertThat(
            moire.shell(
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
            moire.shell(
                """
                moire render -e 'print(1); grayColor(1)' -s 30000x30000 -o out.png | head -1
                echo "${PIPESTATUS[0]}"; ls -A
                """))
        .endsWith("141", "in.png", "own")
        .hasSize(4);
  }

  @Test
  void aFullStandardOutputIsReported() throws Exception {
    assertThat(moire.shell("moire --help >/dev/full; echo $?"))
        .containsExactly("moire: error: standard output: No space left on device", "1");
  }

  @Test
  void aNameThatIsNotUtf8IsRefusedByNameAndTheRestGoOn() throws Exception {
    assertThat(
            moire.shell(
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
            moire.shell(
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
}
