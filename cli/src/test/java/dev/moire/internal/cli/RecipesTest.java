package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.moire.internal.imaging.NativeLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows each section of the manual's recipes in a shell, as a reader would. */
@EnabledOnOs(OS.LINUX)
class RecipesTest {
  private static final Pattern SAVED_FILE =
      Pattern.compile("as `([^`]+)`:\\n\\n```\\w*\\n(.*?)```", Pattern.DOTALL);
  private static final Pattern COMMAND =
      Pattern.compile("(?m)^    moire (?:.*\\\\\\n)*.* -o (\\S+)$");

  static Stream<Named<String>> sections() throws IOException {
    return Stream.of(Files.readString(Path.of("../docs/recipes.md")).split("\n## ", -1))
        .skip(1)
        .map(section -> Named.of(section.lines().findFirst().orElseThrow(), section));
  }

  @ParameterizedTest
  @MethodSource("sections")
  void itsCommandsMakeTheirImagesWithoutAWarning(String section, @TempDir Path folder)
      throws IOException {
    var work = new Workspace(folder);
    giveInputs(work, section);
    List<MatchResult> commands = COMMAND.matcher(section).results().toList();
    assertThat(commands).isNotEmpty().hasSize(section.split("\n    moire ", -1).length - 1);

    for (MatchResult command : commands) {
      assertThat(work.shell("export MOIRE_CONFIG=own\n" + command.group() + "\necho $?"))
          .as(command.group())
          .endsWith("0")
          .noneMatch(line -> line.contains("warning"));
      String output = command.group(1);
      String image =
          Files.isDirectory(work.path(output))
              ? output + "/" + work.files(output).getFirst()
              : output;
      work.ok("info @" + image);
    }
  }

  private static void giveInputs(Workspace work, String section) throws IOException {
    assumeTrue(!section.contains("webp") || NativeLibrary.WEBP.isInstalled());
    Files.createDirectory(work.path("photos"));
    for (String name : List.of("photo.jpg", "photos/photo.jpg")) {
      Files.copy(Path.of("../samples/sample.jpg"), work.path(name));
    }
    Files.copy(Path.of("../samples/panorama.jpg"), work.path("panorama.jpg"));
    if (section.contains("clip.mp4")) {
      assumeTrue(Workspace.hasFfmpeg());
      work.shell("ffmpeg -nostdin -f lavfi -i testsrc2=s=128x64:d=0.2 clip.mp4");
    }
    for (MatchResult saved : SAVED_FILE.matcher(section).results().toList()) {
      work.text(saved.group(1), saved.group(2));
    }
  }
}
