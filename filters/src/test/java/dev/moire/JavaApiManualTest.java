package dev.moire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds docs/java-api.md to its word, where that needs the filter library. */
class JavaApiManualTest {
  @TempDir Path folder;

  @Test
  void theFirstExampleTwirlsAPhoto() throws Exception {
    Path photo = folder.resolve("photo.png");
    try (Filter stripes = Filter.compile("grayColor(fract(x * 4))")) {
      ImageIO.write(stripes.render().size(96, 64).toImage(), "png", photo.toFile());
    }
    Path result = folder.resolve("out.png");

    assertThat(runExample(0, photo.toString(), result.toString())).isEmpty();

    try (Filter twirl = Filter.named("twirl");
        Bitmap in = Bitmap.read(photo)) {
      Render render = twirl.render().set("in", in);
      assertThat(pixels(ImageIO.read(result.toFile())))
          .isEqualTo(pixels(render.set("angle", 3).toImage()))
          .isNotEqualTo(pixels(render.set("angle", 0).toImage()));
    }
  }

  @Test
  void theSecondExampleFinishesThreeFrames() throws Exception {
    assertThat(runExample(1).lines()).filteredOn("1.0"::equals).hasSize(3);
  }

  @Test
  void aScriptCallsTheLibraryAndTheGivenFolders() throws Exception {
    Files.writeString(folder.resolve("red.mm"), "filter scarlet () rgba:[1, 0, 0, 1] end");
    Path script =
        Files.writeString(folder.resolve("f.mm"), "filter f () invert(scarlet(), xy) end");

    try (Filter filter = Filter.load(script, folder)) {
      assertThat(pixels(filter.render().size(2, 2).toImage())).containsOnly(0xff00ffff);
    }
  }

  @Test
  void aMisspeltNameGetsAHint() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Filter.named("twril"))
        .withMessageContaining("twirl");
  }

  /** Compiles and runs an example in a JVM of its own, and gives what it printed. */
  private String runExample(int index, String... arguments) throws Exception {
    String manual = Files.readString(Path.of("../docs/java-api.md"));
    String source =
        Pattern.compile("(?s)```java\n(.*?)```")
            .matcher(manual)
            .results()
            .toList()
            .get(index)
            .group(1);
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Files.writeString(folder.resolve("Example.java"), source).toString()));
    command.addAll(List.of(arguments));
    Path errors = folder.resolve("errors.txt");
    Process process = new ProcessBuilder(command).redirectError(errors.toFile()).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(Files.readString(errors)).isZero();
    return output;
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
