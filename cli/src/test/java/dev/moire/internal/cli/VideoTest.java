package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.clip.MediaDecoder;
import dev.moire.internal.imaging.clip.Playhead;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Video through the real ffmpeg, which also makes the inputs and judges the outputs. */
class VideoTest {
  private static final String PATTERN = "-f lavfi -i testsrc2=s=64x48:r=30000/1001:d=0.4";

  /** Black and silent, but for a flash and a beep that start together after a second. */
  private static final String CLAPPER =
      "-f lavfi -i color=black:s=32x32:r=25:d=2,drawbox=c=white:t=fill:enable=gte(t\\,1)"
          + " -f lavfi -i aevalsrc=gte(t\\,1)*sin(2000*t):s=48000:d=2";

  @TempDir Path folder;

  @BeforeAll
  static void needsFfmpeg() {
    assumeTrue(Workspace.hasFfmpeg());
  }

  @AfterEach
  void nothingIsLeft() {
    assertThat(ProcessHandle.current().descendants())
        .noneMatch(
            child -> child.info().commandLine().orElse("").matches("(?s).*(ffmpeg|ffprobe).*"));
    assertThat(folder.toFile().list()).noneMatch(name -> name.startsWith("."));
  }

  private Workspace work() {
    return new Workspace(folder);
  }

  private byte[] run(String line) throws IOException {
    Process process = new ProcessBuilder(line.split(" +")).directory(folder.toFile()).start();
    byte[] output = process.getInputStream().readAllBytes();
    String errors = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.onExit().join().exitValue()).as(errors).isZero();
    return output;
  }

  private byte[] ffmpeg(String options) throws IOException {
    return run("ffmpeg -nostdin -v error " + options);
  }

  private List<String> probe(String name, String streams, String entries) throws IOException {
    byte[] report =
        run(
            "ffprobe -v error -of default=nw=1:nk=1 -select_streams "
                + streams
                + " -show_entries "
                + entries
                + " file:"
                + name);
    return new String(report, StandardCharsets.UTF_8).lines().toList();
  }

  private List<Double> times(String name) throws IOException {
    return probe(name, "v", "packet=pts_time").stream().map(Double::valueOf).sorted().toList();
  }

  private String soundBytes(String name) throws IOException {
    return new String(ffmpeg("-i " + name + " -map 0:a -c copy -f md5 -"), StandardCharsets.UTF_8);
  }

  @ParameterizedTest
  @CsvSource({
    "yuv420p, tv, bt709, bt709, bt709",
    "yuv420p, pc, smpte170m, bt470bg, smpte170m",
    "yuv420p10le, tv, bt2020nc, bt2020, smpte2084"
  })
  void theRateTheSoundTheDepthAndTheTagsAreKept(
      String samples, String range, String matrix, String primaries, String transfer)
      throws IOException {
    ffmpeg(
        PATTERN
            + " -f lavfi -i sine=d=0.4 -metadata title=Dawn -vf format=%s,setparams=range=%s:colorspace=%s:color_primaries=%s:color_trc=%s file:-a:b%%d.mp4"
                .formatted(samples, range, matrix, primaries, transfer));
    String entries =
        "stream=pix_fmt,color_range,color_space,color_primaries,color_transfer,r_frame_rate,nb_frames,duration:format_tags=title";

    assertThat(work().ok("render invert @-a:b%d.mp4 -o @-c:d%d.mp4").err()).isEmpty();

    assertThat(probe("-c:d%d.mp4", "v", entries))
        .contains(range, matrix, primaries, transfer, "30000/1001", "12", "Dawn")
        .isEqualTo(probe("-a:b%d.mp4", "v", entries));
    assertThat(soundBytes("file:-c:d%d.mp4")).isEqualTo(soundBytes("file:-a:b%d.mp4"));
  }

  @ParameterizedTest
  @CsvSource({
    "yuv420p, out.mkv",
    "yuv422p10le, out.mkv",
    "yuva420p, out.mkv",
    "bgra, out.mkv",
    "yuv420p, out.mp4 --quality 100"
  })
  void anIdentityThroughALosslessCodecChangesNoSample(String samples, String output)
      throws IOException {
    ffmpeg(PATTERN + " -vf noise=alls=30 -c:v ffv1 -pix_fmt " + samples + " in.mkv");

    work().ok("render -e in(xy) @in.mkv -o @" + output);

    assertThat(ffmpeg("-i " + output.split(" ", 2)[0] + " -f rawvideo -"))
        .isNotEmpty()
        .isEqualTo(ffmpeg("-i in.mkv -f rawvideo -"));
  }

  @Test
  void aVariableRateKeepsTheTimeOfEveryFrameAndTheLengthOfTheLast() throws IOException {
    String frame = "21f90400%02x0000002c0000000001000100000202440100";
    String frames =
        IntStream.of(7, 30, 12, 2, 50).mapToObj(frame::formatted).collect(Collectors.joining());
    Files.write(
        folder.resolve("in.gif"),
        HexFormat.of().parseHex("47494638396101000100800000ff0000000000" + frames + "3b"));

    work().ok("render invert @in.gif -s 16x16 -o @one.mp4");
    work().ok("render invert @one.mp4 -o @two.mp4");

    assertThat(times("two.mp4")).containsExactly(0.0, 0.07, 0.37, 0.49, 0.51);
    assertThat(probe("two.mp4", "v", "format=duration")).containsExactly("1.010000");
  }

  @ParameterizedTest
  @CsvSource({
    "in.mp4, out.mp4, 1.0, 50",
    "-g 10 in.mp4, out.mp4 --start 0.6 --duration 0.8, 0.4, 20",
    "-c:a aac in.ts, out.webm --effort draft --start 0.2, 0.8, 45",
    "-c:v mpeg4 -c:a pcm_s16le in.avi, out.mp4 --start 0.4 --fps 10, 0.6, 16"
  })
  void soundAndPictureStayInStep(String input, String output, double clap, int frames)
      throws IOException {
    ffmpeg(CLAPPER + " " + input);
    String name = output.split(" ", 2)[0];

    work().ok("render -e in(xy) @" + input.substring(input.indexOf("in.")) + " -o @" + output);

    List<Double> times = times(name);
    byte[] levels =
        ffmpeg("-i " + name + " -vf scale=1:1,setpts=N/FR/TB -pix_fmt gray -f rawvideo -");
    double flash =
        times.get(IntStream.range(0, frames).filter(i -> levels[i] < 0).findFirst().orElseThrow());
    byte[] sound =
        ffmpeg(
            "-copyts -i "
                + name
                + " -af aresample=8000:async=1:min_hard_comp=0.001:first_pts=0 -f s8 -");
    double beep =
        IntStream.range(0, sound.length).filter(i -> sound[i] > 50).findFirst().orElseThrow()
            / 8000.0;
    assertThat(times).hasSize(frames);
    assertThat(flash - times.getFirst()).isCloseTo(clap, within(0.001));
    assertThat(beep).isCloseTo(flash, within(0.01));
  }

  @Test
  void theSoundOfJoinedRecordingsFollowsTheirFrames() throws IOException {
    ffmpeg(CLAPPER + " -c:a aac one.ts");
    byte[] one = Files.readAllBytes(folder.resolve("one.ts"));
    Files.write(
        folder.resolve("two.ts"), ByteBuffer.allocate(2 * one.length).put(one).put(one).array());

    work().ok("render invert @two.ts -o @out.mp4");

    assertThat(times("out.mp4")).hasSize(100);
    assertThat(Double.valueOf(probe("out.mp4", "a", "stream=duration").getFirst()))
        .isCloseTo(4, within(0.1));
  }

  @Test
  void aTurnedClipIsFilteredAndWrittenUpright() throws IOException {
    ffmpeg("-f lavfi -i color=black:s=32x16:d=0.1,drawbox=w=16:c=white:t=fill in.mp4");
    byte[] bytes = Files.readAllBytes(folder.resolve("in.mp4"));
    int matrix = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("tkhd") + 44;
    ByteBuffer.wrap(bytes, matrix, 20)
        .putInt(0)
        .putInt(0x10000)
        .putInt(0)
        .putInt(-0x10000)
        .putInt(0);
    Files.write(folder.resolve("in.mp4"), bytes);

    work().ok("render -e in(xy) @in.mp4 --quality 100 -o @out.mp4");

    assertThat(probe("out.mp4", "v", "stream=width,height:stream_side_data=rotation"))
        .containsExactly("16", "32");
    assertThat(ffmpeg("-i out.mp4 -f rawvideo -")).isEqualTo(ffmpeg("-i in.mp4 -f rawvideo -"));
  }

  @Test
  void aMovHasAlphaAndAnMp4TheBackground() throws IOException {
    work().ok("render -e rgbaColor(1,0,0,0.4) -s 16x16 --frames 2 -o @a.mov");
    work().ok("render -e in(xy) @a.mov --start 0 -o @a.png");
    work().ok("render -e in(xy) @a.mov --background #0000ff -o @b.mp4");
    work().ok("render -e in(xy) @b.mp4 --start 0 -o @b.png");

    assertThat(work().image("a.png").getRaster().getPixel(8, 8, (double[]) null))
        .containsExactly(new double[] {65535, 0, 0, 0.4 * 65535}, within(257.0));
    assertThat(work().image("b.png").getRaster().getPixel(8, 8, (double[]) null))
        .containsExactly(new double[] {0.4 * 65535, 0, 0.6 * 65535}, within(2 * 257.0));
  }

  @Test
  void aPanoramaSaysSoForAsLongAsItIsOne() throws IOException {
    ffmpeg(PATTERN + " plain.mp4");

    work().ok("render from_fisheye @plain.mp4 -s 64x32 -o @sphere.mp4");
    work().ok("render level_horizon @sphere.mp4 -Droll=3deg -o @level.mp4");
    work().ok("render little_planet @level.mp4 -o @planet.mp4");

    assertThat(probe("level.mp4", "v", "stream_side_data=projection"))
        .containsExactly("equirectangular");
    assertThat(probe("planet.mp4", "v", "stream_side_data=projection")).isEmpty();
  }

  @Test
  void aPlayheadFindsAnyFrameOfAVideo() throws IOException {
    work()
        .ok(
            "render -e grayColor(frame/255) -s 16x16 --frames 256 --depth 10 --quality 97 -o"
                + " @count.mp4");

    try (DecodedImage first =
            new MediaDecoder(new ImageDecoder()).read(folder.resolve("count.mp4"));
        var playhead = new Playhead(first.clip().orElseThrow())) {
      for (int number : new int[] {200, 201, 230, 7, 255}) {
        PixelBuffer pixels = playhead.frame(number).pixels();
        assertThat(pixels.get(8, 8).level(1)).isEqualTo(number);
        pixels.release();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"in.mp4", "-movflags +faststart in.mp4", "in.mkv", "-c:v mjpeg in.avi"})
  void aTruncatedClipIsRefused(String input) throws IOException {
    ffmpeg(PATTERN + " " + input);
    Path file = folder.resolve(input.substring(input.indexOf("in.")));
    byte[] bytes = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(bytes, bytes.length * 2 / 3));

    Workspace.Result result = work().run("render invert " + file + " -o @out.mp4");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).hasLineCount(1).contains(file.getFileName() + ": truncated video");
    assertThat(folder.resolve("out.mp4")).doesNotExist();
  }

  @Test
  void aTimeoutEndsBothProcessesAndLeavesNoFile() throws IOException {
    ffmpeg(PATTERN + " in.mp4");

    assertThat(
            work()
                .run(
                    "render @in.mp4 --timeout 2 -o @out.mp4 -e", "while frame > 2 do 0 end; in(xy)")
                .err())
        .contains("timed out");
    assertThat(folder.resolve("out.mp4")).doesNotExist();
  }

  @Test
  void aBatchTakesTheVideosAmongThePhotos() throws IOException {
    work().greys("in/photo.png", 1);
    ffmpeg(PATTERN + " in/clip.avi");

    assertThat(work().ok("batch invert @in --duration 0.2 -o @out").err()).startsWith("2 written");
    assertThat(work().ok("batch invert @in --format jpeg -o @stills").err())
        .contains("clip.avi is passed over: it is a video");

    assertThat(work().files("out")).containsExactly("clip.mp4", "photo.png");
    assertThat(times("out/clip.mp4")).hasSize(6);
    assertThat(work().ok("info @out/clip.mp4").out())
        .contains("h264 video, 0.200 s at 29.970 frames a second");
  }
}
