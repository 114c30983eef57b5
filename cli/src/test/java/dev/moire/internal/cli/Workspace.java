package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.scene.Cancellation;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A folder in which commands run in process. A word's {@code @} stands for the folder. */
record Workspace(Path folder) {
  private static final String PRELUDE =
      """
      source "$0"; home=$1 jars=$2
      moire() ( run_moire "$home" "$jars" absent "$@" )
      """;

  /** What a command gave. */
  record Result(int status, ByteArrayOutputStream output, String err) {
    String out() {
      return output.toString(StandardCharsets.UTF_8);
    }
  }

  static boolean hasFfmpeg() {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .anyMatch(bin -> Files.isExecutable(Path.of(bin, "ffprobe")));
  }

  /** Runs a command line, whose words are split at spaces, and then any further whole words. */
  Result run(String line, String... more) {
    return run(new byte[0], new Cancellation(), line, more);
  }

  Result run(byte[] in, Cancellation cancellation, String line, String... more) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var terminal =
        new Terminal(
            new ByteArrayInputStream(in),
            out,
            new PrintStream(err, true, StandardCharsets.UTF_8),
            Terminal.Kind.LOG);
    String[] words =
        Stream.concat(Stream.of(line.split(" ")), Stream.of(more))
            .map(word -> word.replace("@", folder + "/"))
            .toArray(String[]::new);
    int status = Moire.run(new Context(terminal, cancellation, path("own")), words);
    return new Result(status, out, err.toString(StandardCharsets.UTF_8).replace(folder + "/", ""));
  }

  /** Runs a command that must succeed. */
  Result ok(String line, String... more) {
    Result result = run(line, more);
    assertThat(result.status()).as(result.err()).isZero();
    return result;
  }

  /** The lines that a script writes, in which {@code moire} starts a JVM as the launcher does. */
  List<String> shell(String script) throws IOException {
    Process process =
        new ProcessBuilder(
                "bash",
                "-c",
                PRELUDE + script,
                Path.of("../launcher/run.sh").toAbsolutePath().toString(),
                System.getProperty("java.home"),
                System.getProperty("java.class.path"))
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    return process.inputReader(StandardCharsets.UTF_8).lines().toList();
  }

  Path path(String name) {
    return folder.resolve(name);
  }

  void text(String name, String text) throws IOException {
    Files.createDirectories(path(name).getParent());
    Files.writeString(path(name), text);
  }

  /** Writes a PNG of one row of opaque greys. */
  void greys(String name, int... levels) throws IOException {
    var image = new BufferedImage(levels.length, 1, BufferedImage.TYPE_INT_RGB);
    for (int x = 0; x < levels.length; x++) {
      image.setRGB(x, 0, levels[x] * 0x010101);
    }
    Files.createDirectories(path(name).getParent());
    ImageIO.write(image, "png", path(name).toFile());
  }

  BufferedImage image(String name) throws IOException {
    return ImageIO.read(path(name).toFile());
  }

  /** The first sample of each pixel in the top row. */
  int[] row(String name) throws IOException {
    BufferedImage image = image(name);
    return image.getRaster().getSamples(0, 0, image.getWidth(), 1, 0, (int[]) null);
  }

  /** Every file below a folder, hidden ones too. */
  List<String> files(String name) throws IOException {
    try (Stream<Path> files = Files.walk(path(name))) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> path(name).relativize(file).toString())
          .sorted()
          .toList();
    }
  }
}
