package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageIo;
import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.clip.MediaDecoder;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.video.Ratio;
import dev.moire.internal.scene.Cancellation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Clips that need no ffmpeg. */
class ClipTest {
  @TempDir Path folder;

  private Workspace work() {
    return new Workspace(folder);
  }

  /** Images of one pixel, in these greys, as a PGM stream. */
  private static byte[] stream(int... levels) {
    var out = new ByteArrayOutputStream();
    for (int level : levels) {
      out.writeBytes("P5 1 1 255\n".getBytes(StandardCharsets.US_ASCII));
      out.write(level);
    }
    return out.toByteArray();
  }

  @BeforeEach
  void makeClips() throws IOException {
    Files.write(folder.resolve("five.pgm"), stream(10, 20, 30, 40, 50));
    Files.write(folder.resolve("three.pgm"), stream(200, 210, 220));
  }

  /** The grey in the corner of each frame that a command line gives. */
  private List<Integer> greys(String line) throws IOException {
    String name = "frames" + line.hashCode();
    work().ok("render " + line + " -o @" + name + "/%d.png");
    List<Integer> levels = new ArrayList<>();
    for (int number = 0; number < work().files(name).size(); number++) {
      levels.add(work().row(name + "/" + number + ".png")[0]);
    }
    return levels;
  }

  private Clip clip(String name) {
    try (DecodedImage first = new MediaDecoder(new ImageDecoder()).read(folder.resolve(name))) {
      return first.clip().orElseThrow();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "-e in(xy) @five.pgm | [10, 20, 30, 40, 50]",
        "-e grayColor(t) @five.pgm | [0, 64, 128, 191, 255]",
        "-e grayColor(t) @five.pgm --periodic | [0, 51, 102, 153, 204]",
        "-e in(xy) @five.pgm --start 0.04 --duration 0.12 | [20, 30, 40]",
        "-e grayColor(t) @five.pgm --start 0:00.08 | [0, 128, 255]",
        "-e in(xy) @five.pgm --fps 1 --start 3 --duration 60 | [40, 50]",
        "-e in(xy) @three.pgm --frames 4 | [200, 210, 220, 220]",
        "crossfade @five.pgm @three.pgm -Dprogress=1 | [200, 210, 220, 220, 220]",
        "invert @five.pgm --mask @three.pgm --opacity 0 | [10, 20, 30, 40, 50]",
        "blur @five.pgm --edge clamp --then blur -Dradius=0.3 | [10, 20, 30, 40, 50]",
        "-e grayColor(t) -s 1x1 --duration 0.08 | [0, 128]"
      })
  void theFramesFollowTheClipsAndTheFlags(String line, String levels) throws IOException {
    assertThat(greys(line)).hasToString(levels);
  }

  @Test
  void aTransitionGoesFromOneClipToTheOther() throws IOException {
    assertThat(greys("crossfade @three.pgm @five.pgm -Dprogress=0..1"))
        .containsExactly(200, 115, 30);
    assertThat(work().ok("render crossfade @three.pgm @five.pgm -o @out.gif").err())
        .contains("five.pgm: only 0.12 s of its 0.2 s are used");
  }

  @Test
  void aStillTakesOneFrame() throws IOException {
    assertThat(work().ok("render -e in(xy) @five.pgm -o @first.png").err())
        .contains("only the first of its 5 frames");
    assertThat(work().ok("render -e in(xy) @five.pgm --start 0.13 -o @later.png").err()).isEmpty();
    work().ok("render -e in(xy) @five.pgm --time 0.5 -o @middle.gif");

    assertThat(work().row("first.png")).containsExactly(10);
    assertThat(work().row("later.png")).containsExactly(40);
    assertThat(work().image("middle.gif").getRGB(0, 0) & 0xff).isEqualTo(30);
  }

  @Test
  void numberedImagesAreTakenInOrderAndAGapIsNamed() throws IOException {
    work().greys("f008.png", 80);
    work().greys("f009.png", 90);
    work().greys("f011.png", 110);
    work().greys("f12.png", 120);

    assertThat(greys("-e in(xy) @f%03d.png")).containsExactly(80, 90, 110);
    assertThat(work().ok("render invert @f%03d.png -o @out.gif").err())
        .contains("the first is f010.png");
    assertThat(work().run("render invert @g%03d.png -o @out.gif").err())
        .contains("no file has a name like g001.png");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gif", "webp", "apng", "y4m", "ppm", "pam"})
  void whatIsWrittenIsReadAgain(String extension) throws IOException {
    assumeTrue(!extension.equals("webp") || NativeLibrary.WEBP.isInstalled());
    work()
        .ok(
            "render -e grayColor(frame*0.2) -s 2x2 --frames 3 --fps 10 --quality 100 -o @a."
                + extension);
    work()
        .ok(
            "batch -e in(xy) @a."
                + extension
                + " --quality 100 --name b.{ext} --format "
                + extension
                + " -o @out");

    assertThat(greys("-e in(xy) @out/b." + extension)).containsExactly(0, 51, 102);
    assertThat(clip("out/b." + extension).timesOr(new Ratio(10, 1)).duration()).isEqualTo(0.3);
  }

  @Test
  void aGifKeepsItsDelaysAndItsLoopThroughEveryAnimatedFormat() throws IOException {
    assumeTrue(NativeLibrary.WEBP.isInstalled());
    String frame = "21f90400%02x0000002c0000000001000100000202440100";
    Files.write(
        folder.resolve("a.gif"),
        HexFormat.of()
            .parseHex(
                "47494638396101000100800000ff0000000000"
                    + "21ff0b4e45545343415045322e300301020000"
                    + frame.formatted(7)
                    + frame.formatted(30)
                    + frame.formatted(12)
                    + "3b"));

    work().ok("render invert @a.gif -o @b.webp");
    work().ok("batch invert @b.webp -o @c");
    work().ok("render invert @c/b.webp -o @d.apng");
    work().ok("render invert @d.apng -o @e.png");
    work().ok("render invert @e.png -o @f.gif");

    assertThat(clip("f.gif").times()).isEqualTo(clip("a.gif").times());
    assertThat(clip("f.gif").plays()).isEqualTo(3);
    assertThat(greys("-e grayColor(t) @a.gif")).containsExactly(0, 48, 255);
    assertThat(greys("-e grayColor(t) @a.gif --fps 10")).hasSize(5);
  }

  @Test
  void thePagesOfATiffStayPagesOfTheirOwnSizes() throws IOException {
    assumeTrue(NativeLibrary.TIFF.isInstalled());
    ImageWriter writer = ImageIo.jdkWriter("tiff");
    try (ImageOutputStream out =
        ImageIO.createImageOutputStream(folder.resolve("scan.tif").toFile())) {
      writer.setOutput(out);
      writer.prepareWriteSequence(null);
      for (int page = 1; page <= 3; page++) {
        work().greys("page.png", IntStream.generate(() -> 40).limit(page).toArray());
        writer.writeToSequence(new IIOImage(work().image("page.png"), null, null), null);
      }
      writer.endWriteSequence();
    }

    work().ok("batch invert @scan.tif -o @out");

    ImageReader reader = ImageIo.jdkReader("tiff");
    reader.setInput(
        ImageIo.stream(ByteSource.of(Files.readAllBytes(folder.resolve("out/scan.tif")))));
    assertThat(reader.getNumImages(true)).isEqualTo(3);
    assertThat(reader.read(2).getRaster().getSamples(0, 0, 3, 1, 0, (int[]) null))
        .containsOnly(215);
    assertThat(work().run("render invert @scan.tif -o @no.gif").err())
        .contains("frame 2 is 2x1 and the first 1x1");
  }

  @ParameterizedTest
  @CsvSource({"in(xy), 10, 20, 30", "grayColor(t), 0, 128, 255"})
  void aStreamGoesFromPipeToPipe(String body, int first, int second, int third) {
    Workspace.Result result =
        work().run(stream(10, 20, 30), new Cancellation(), "render -e " + body + " - -o -");

    assertThat(result.output().toString(StandardCharsets.ISO_8859_1))
        .as(result.err())
        .isEqualTo(
            IntStream.of(first, second, third)
                .mapToObj(level -> "P6\n1 1\n255\n" + Character.toString(level).repeat(3))
                .collect(Collectors.joining()));
  }

  @Test
  void aY4mStreamComesThroughUnchangedUnlessItIsCutShort() {
    var random = new Random(4);
    var stream = new ByteArrayOutputStream();
    stream.writeBytes(
        "YUV4MPEG2 W5 H3 F30000:1001 Ip A4:3 C420mpeg2 XCOLORRANGE=FULL\n"
            .getBytes(StandardCharsets.US_ASCII));
    for (int frame = 0; frame < 3; frame++) {
      stream.writeBytes("FRAME\n".getBytes(StandardCharsets.US_ASCII));
      random.ints(27).forEach(stream::write);
    }
    byte[] bytes = stream.toByteArray();

    assertThat(
            work().run(bytes, new Cancellation(), "render -e in(xy) - -o -").output().toByteArray())
        .isEqualTo(bytes);
    assertThat(
            work()
                .run(
                    Arrays.copyOf(bytes, bytes.length - 1),
                    new Cancellation(),
                    "render -e in(xy) - -o @cut.gif")
                .err())
        .isEqualTo(
            "moire: error: standard input: truncated stream: it ends in the middle of frame 3"
                + System.lineSeparator());
    assertThat(folder.resolve("cut.gif")).doesNotExist();
  }

  @Test
  void aFilterNeverSeesTheColoursThatYCbCrHasOutsideRgb() {
    String header = "YUV4MPEG2 W1 H1 F25:1 Ip A1:1 C444 XCOLORRANGE=LIMITED\nFRAME\n";
    byte[] blackerThanBlack = (header + "\4\200\200").getBytes(StandardCharsets.ISO_8859_1);

    Workspace.Result result =
        work()
            .run(
                blackerThanBlack,
                new Cancellation(),
                "render -e grayColor(1-sqrt(gray(in(xy)))) - -o -");

    assertThat(result.output().toString(StandardCharsets.ISO_8859_1))
        .isEqualTo(header + "\353\200\200");
  }

  @Test
  void aSweepAppliesToABatchOfClipsButNotToOneWithAStill() throws IOException {
    work().ok("render -e in(xy) @five.pgm -o @a.gif");
    work().greys("still.png", 1);

    work().ok("batch invert @a.gif --opacity 0..1 -o @out");

    assertThat(greys("-e in(xy) @out/a.gif")).startsWith(10).endsWith(205);
    assertThat(work().run("batch invert @a.gif @still.png --opacity 0..1 -o @no").err())
        .contains("a sweep cannot apply");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "@five.pgm --start 1 -o @a.gif | --start is past the end of five.pgm, which lasts 0.2 s",
        "@five.pgm --start -1 -o @a.gif | is not a time",
        "@five.pgm --duration 0 -o @a.gif | the duration must be more than 0",
        "@five.pgm --frames 2 --duration 1 -o @a.gif | exclude each other",
        "@five.pgm --time 0.5 -o @a.mp4 | --time is for a still",
        "@five.pgm --codec prores -o @a.mp4 | MP4 cannot hold prores; it takes h264, h265, av1,"
            + " vp9",
        "@five.pgm --codec h264 -o @a.gif | are for .mp4",
        "-e grayColor(t) --start 1 -o @a.gif | --start is for a clip"
      })
  void whatCannotApplyIsRefused(String line, String message) {
    Workspace.Result result =
        work().run("render " + (line.startsWith("-e") ? "" : "invert ") + line);

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }

  @Test
  void progressShowsThePaceAndTheTimeLeft() {
    var err = new ByteArrayOutputStream();
    var terminal =
        new Terminal(
            InputStream.nullInputStream(),
            err,
            new PrintStream(err, true, StandardCharsets.UTF_8),
            Terminal.Kind.SCREEN);
    var clock = new AtomicLong();
    var bar = new ProgressBar(terminal, clock::get);

    for (int frame = 1; frame <= 10; frame++) {
      clock.set(3_000_000_000L + frame * 500_000_000L);
      bar.accept(frame / 200.0);
      clock.addAndGet(100_000_000);
      bar.framesDone(frame);
    }

    assertThat(err.toString(StandardCharsets.UTF_8))
        .contains("5%  frame 10  2.0 frames/s  1:35 left");
  }
}
