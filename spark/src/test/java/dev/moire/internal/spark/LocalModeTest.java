package dev.moire.internal.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.cli.Context;
import dev.moire.internal.cli.Moire;
import dev.moire.internal.cli.Terminal;
import dev.moire.internal.scene.Cancellation;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.spark.SparkConf;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs jobs in Spark's local mode, and compares their files with the command line's. */
class LocalModeTest {
  private static final Cluster CLUSTER =
      new Cluster(
          new SparkConf()
              .setMaster("local[2,2]")
              .setAppName("test")
              .set("spark.driver.host", "127.0.0.1")
              .set("spark.driver.bindAddress", "127.0.0.1")
              .set("spark.ui.enabled", "false")
              .set("spark.hadoop.fs.file.impl", FaultyFileSystem.class.getName()));

  @TempDir Path root;
  private final ByteArrayOutputStream messages = new ByteArrayOutputStream();

  @AfterAll
  static void stopSpark() {
    CLUSTER.close();
  }

  @BeforeEach
  void makeFiles() throws IOException {
    for (String name :
        List.of("in/a.png", "in/b 100%: c.png", "in/sub/c.bmp", "in/.d.png", "mask.png")) {
      var image = new BufferedImage(37, 23, BufferedImage.TYPE_INT_RGB);
      image.setRGB(0, 0, 37, 23, new Random(name.hashCode()).ints(37 * 23).toArray(), 0, 37);
      Files.createDirectories(root.resolve(name).getParent());
      ImageIO.write(image, name.substring(name.length() - 3), root.resolve(name).toFile());
    }
    Files.createDirectory(root.resolve("own"));
    Files.writeString(root.resolve("own/dim.mm"), "filter dim (image in) invert(in, xy) * 0.9 end");
    Files.writeString(
        root.resolve("mine.mm"), "filter mine (image in, image mask) dim(in, xy) * mask(xy) end");
    Files.writeString(
        root.resolve("look.json"),
        """
        {"version": 1,
         "steps": [{"filter": "twirl", "values": {"angle": "2..5"}},
                   {"file": "mine.mm", "images": {"mask": "mask.png"}},
                   {"source": "in(xy) + rand(0, 0.1)"}],
         "settings": {"edge-x": "wrap", "seed": 5}}
        """);
  }

  @Test
  void aBatchGivesTheCommandLinesFilesAndReportsABadImage() throws IOException {
    Files.writeString(root.resolve("in/bad.png"), "no image");
    String job =
        "batch --preset @look.json @in @gone.png --recursive --name {index}-{name} --depth 8 -o ";

    assertThat(spark(job + "@out")).isEqualTo(1);

    assertThat(messages.toString(UTF_8))
        .containsOnlyOnce("bad.png: ")
        .contains("gone.png: no such file", "3 written, 0 skipped, 2 failed");
    assertThat(local(job + "@expected")).isEqualTo(1);
    assertThat(files("out")).hasSize(4).isEqualTo(files("expected"));
  }

  @Test
  void aGraphWithMasksAndASizeTravelsWhole() throws IOException {
    String job =
        "batch clouds --as where --then blur --wire in=input --mask-from where --blend screen"
            + " --then dim -Din=@mask.png --opacity 0.3 --then crop -Dleft=0.2 --fit 12x12 --linear"
            + " @in -o ";

    assertThat(spark(job + "@out")).as(messages.toString(UTF_8)).isZero();

    assertThat(local(job + "@expected")).isZero();
    assertThat(files("out")).isNotEmpty().isEqualTo(files("expected"));
  }

  @Test
  void aShaderTravelsWithItsVertexShaderAndItsImage() throws IOException {
    Files.writeString(
        root.resolve("tint.vs"), "varying vec2 q; void main() { q = 1. - isf_FragNormCoord; }");
    Files.writeString(
        root.resolve("tint.fs"),
        """
        /*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}], "IMPORTED": {"m": {"PATH": "mask.png"}}}*/
        varying vec2 q;
        void main() { gl_FragColor = IMG_THIS_PIXEL(inputImage) * IMG_NORM_PIXEL(m, q); }
        """);
    String job = "batch @tint.fs @in -o ";
    assertThat(spark(job + "@out")).as(messages.toString(UTF_8)).isZero();
    assertThat(local(job + "@expected")).isZero();
    assertThat(files("out")).isNotEmpty().isEqualTo(files("expected"));
  }

  @Test
  void aWriteThatIsCutOffIsRepeatedAndLeavesNothingBehind() throws IOException {
    String job = "batch --preset @look.json @in/**/*.png --format jpeg --quality 70 -o ";
    FaultyFileSystem.FAULTS.add(new IOException("the storage went away"));
    FaultyFileSystem.FAULTS.add(new AssertionError("the task died"));

    assertThat(spark(job + "@out")).as(messages.toString(UTF_8)).isZero();

    assertThat(FaultyFileSystem.FAULTS).isEmpty();
    assertThat(local(job + "@expected")).isZero();
    assertThat(files("out")).hasSize(2).isEqualTo(files("expected"));
  }

  @Test
  void anExistingOutputIsRefusedSkippedOrReplacedAsAsked() throws IOException {
    Files.createDirectories(root.resolve("out/.moire-" + UUID.randomUUID()));
    Path old = Files.writeString(root.resolve("out/a.png"), "old");

    assertThat(spark("batch invert @in -o @out")).isEqualTo(1);
    assertThat(spark("batch invert @in -o @out --resume")).isZero();
    assertThat(files("out")).containsOnlyKeys("a.png", "b 100%: c.png");
    assertThat(old).hasContent("old");
    assertThat(spark("batch invert @in -o @out --overwrite")).isZero();
    assertThat(ImageIO.read(old.toFile()).getWidth()).isEqualTo(37);
  }

  @Test
  void anInputIsNotOverwrittenEvenThroughALink() throws IOException {
    Files.createSymbolicLink(root.resolve("alias"), root.resolve("in"));

    assertThat(spark("batch invert @in -o @alias --overwrite")).isEqualTo(1);
    assertThat(messages.toString(UTF_8)).contains("is an input");
  }

  @ParameterizedTest
  @ValueSource(strings = {"f%02d.png", "loop.gif"})
  void anAnimationGivesTheCommandLinesFiles(String name) throws IOException {
    String job = "render --preset @look.json @in/a.png --frames 3 --no-periodic -o ";
    Files.createDirectory(root.resolve("expected"));

    assertThat(spark(job + "@out/" + name)).as(messages.toString(UTF_8)).isZero();

    assertThat(local(job + "@expected/" + name)).isZero();
    assertThat(files("out")).isNotEmpty().isEqualTo(files("expected"));
  }

  @Test
  void aClipGivesTheCommandLinesFiles() throws IOException {
    Files.createDirectory(root.resolve("clips"));
    assertThat(local("render twirl @in/a.png -Dangle=0..3 --frames 7 -o @clips/a.y4m")).isZero();
    assertThat(local("render ripple @in/a.png --frames 9 -o @clips/b.gif")).isZero();
    Files.createDirectory(root.resolve("expected"));

    for (String job :
        List.of(
            "render blend @clips/a.y4m @clips/b.gif --start 0.08 -o @%s/mixed.y4m",
            "batch --preset @look.json @clips --duration 0.2 -o @%s")) {
      assertThat(spark(job.formatted("out"))).as(messages.toString(UTF_8)).isZero();
      assertThat(local(job.formatted("expected"))).isZero();
    }

    assertThat(files("out")).hasSize(3).isEqualTo(files("expected"));
  }

  @Test
  void theTasksOfAnExecutorCompileOnce() {
    assertThat(spark("batch twirl @in --recursive -o @out")).isZero();

    assertThat(ExecutorState.current().orElseThrow().engine().statistics().compilations())
        .isEqualTo(1);
  }

  private int spark(String line) {
    return SparkMain.run(CLUSTER, context(), List.of(words(line)));
  }

  private int local(String line) {
    return Moire.run(context(), words(line));
  }

  /** An at sign stands for the test's folder. */
  private String[] words(String line) {
    return Stream.of(line.split(" "))
        .map(word -> word.replace("@", root + "/"))
        .toArray(String[]::new);
  }

  private Context context() {
    var errors = new PrintStream(messages, true, UTF_8);
    var terminal = new Terminal(InputStream.nullInputStream(), messages, errors, Terminal.Kind.LOG);
    return new Context(terminal, new Cancellation(), root.resolve("own"));
  }

  /** All that is under a folder, hidden or not, with a hash of each file's bytes. */
  private Map<String, Integer> files(String name) throws IOException {
    Path folder = root.resolve(name);
    Map<String, Integer> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.skip(1).toList()) {
        int hash = Files.isDirectory(path) ? 0 : Arrays.hashCode(Files.readAllBytes(path));
        files.put(folder.relativize(path).toString(), hash);
      }
    }
    return files;
  }
}
