package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs a real JVM with the launcher's options. */
@DisabledOnOs(OS.WINDOWS)
class HeapTest {
  private static final String RENDER =
      """
      source "$0"; run_moire "$1" "$2" absent render -e 'grayColor(y)' -s 30000x3000 -o out.png\
      """;

  @Test
  void theHeapDoesNotGrowWithAStreamedImage(@TempDir Path folder) throws Exception {
    var builder =
        new ProcessBuilder(
                "bash",
                "-c",
                RENDER,
                Path.of("../launcher/run.sh").toAbsolutePath().toString(),
                System.getProperty("java.home"),
                System.getProperty("java.class.path"))
            .directory(folder.toFile())
            .redirectErrorStream(true);
    builder.environment().put("MOIRE_JAVA_OPTIONS", "-Xlog:gc:file=gc.log");
    Process process = builder.start();
    String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

    assertThat(process.waitFor()).as(said).isZero();
    assertThat(
            Pattern.compile("\\((\\d+)M\\)")
                .matcher(Files.readString(folder.resolve("gc.log")))
                .results()
                .map(size -> Integer.valueOf(size.group(1))))
        .isNotEmpty()
        .allSatisfy(megabytes -> assertThat(megabytes).isLessThan(128));
  }
}
