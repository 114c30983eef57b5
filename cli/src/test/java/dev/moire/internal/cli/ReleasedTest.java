package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command lines and presets of release 1.0.0 keep working. That release wrote the fixtures. */
class ReleasedTest extends WorkspaceTest {
  private static final Path RELEASED = Path.of("src/test/resources/released");

  /** A line is a command, then its options, each with the number of its values or its words. */
  @Test
  void everyReleasedCommandTakesItsReleasedOptions() throws IOException {
    List<String> lines = Files.readAllLines(RELEASED.resolve("options.txt"));

    assertThat(lines).hasSize(9);
    for (String line : lines) {
      String name = line.substring(0, line.indexOf(' '));
      assertThat(options(name)).as(name).contains(line.split(" ", -1));
    }
  }

  static List<String> options(String name) {
    Command command =
        name.equals("mathmap") ? new MathMapCommand() : Verb.of(name).orElseThrow().create();
    List<String> words = new ArrayList<>(List.of(name));
    for (var option : new Syntax(name, command).commandLine().getCommandSpec().options()) {
      for (String flag : option.names()) {
        words.add(flag + "/" + option.arity());
        if (option.completionCandidates() != null) {
          option.completionCandidates().forEach(word -> words.add(flag + "=" + word));
        }
      }
    }
    return words;
  }

  @ParameterizedTest
  @CsvSource({"look, photo.png", "two-inputs, photo.png layer.png"})
  void aVersion1PresetGivesThePictureThatItGave(String name, String inputs) throws IOException {
    String files = RELEASED + "/" + inputs.replace(" ", " " + RELEASED + "/");

    moire.ok(
        "render --fuse --preset "
            + RELEASED.resolve(name + ".json")
            + " "
            + files
            + " -o @out.png");

    int[] expected = samples(ImageIO.read(RELEASED.resolve(name + ".png").toFile()));
    int[] actual = samples(moire.image("out.png"));
    assertThat(actual).hasSameSizeAs(expected);
    for (int i = 0; i < actual.length; i++) {
      assertThat(actual[i]).as("sample %d", i).isCloseTo(expected[i], within(1));
    }
  }

  private static int[] samples(BufferedImage image) {
    return image.getRaster().getPixels(0, 0, image.getWidth(), image.getHeight(), (int[]) null);
  }
}
