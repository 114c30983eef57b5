package dev.moire.internal.imaging.write;

import static dev.moire.internal.imaging.TestImages.jdkReader;
import static dev.moire.internal.imaging.TestImages.paint;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.video.Ffmpeg;
import dev.moire.internal.imaging.video.FrameTimes;
import dev.moire.internal.imaging.video.Ratio;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.stream.Stream;
import javax.imageio.ImageReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

class AnimationTest {
  @TempDir Path folder;

  private static AnimationSettings settings(int rate, String ffmpeg) {
    return AnimationSettings.of(
        33,
        17,
        FrameTimes.constant(new Ratio(rate, 1), 20),
        new Ffmpeg(ffmpeg, "ffprobe", Duration.ofSeconds(20)));
  }

  /** Frames of odd sides, in the grey level of their number times ten. */
  private static void film(AnimationSink sink, int frames) {
    try (sink) {
      for (int i = 0; i < frames; i++) {
        float grey = i * 10 / 255f;
        try (PixelBuffer frame =
            paint(33, 17, PixelFormat.U8, (_, _) -> new Rgba(grey, grey, grey, 1))) {
          sink.add(frame);
        }
      }
      sink.finish();
    }
  }

  @Test
  void aGifLoopsAndItsDelaysAddUpToTheRate() throws IOException {
    Path target = folder.resolve("a.gif");
    film(AnimationFormat.GIF.open(target, settings(30, "ffmpeg")), 6);

    ImageReader reader = jdkReader(Files.readAllBytes(target), "gif");
    assertThat(reader.getNumImages(true)).isEqualTo(6);
    int centiseconds = 0;
    for (int i = 0; i < 6; i++) {
      assertThat(reader.read(i).getRGB(32, 16)).isEqualTo(0xff000000 + i * 0x0a0a0a);
      var tree = (Element) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
      centiseconds +=
          Integer.parseInt(
              ((Element) tree.getElementsByTagName("GraphicControlExtension").item(0))
                  .getAttribute("delayTime"));
    }
    assertThat(centiseconds).isEqualTo(20);
    assertThat(Files.readString(target, StandardCharsets.ISO_8859_1)).contains("NETSCAPE2.0");
  }

  @ParameterizedTest
  @CsvSource({"MP4,'34,18,5'", "WEBM,'33,17,5'"})
  void aVideoHasEveryFrameWhateverItIsCalled(AnimationFormat format, String facts)
      throws IOException {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(java.io.File.pathSeparator))
            .anyMatch(bin -> Files.isExecutable(Path.of(bin, "ffprobe"))));
    Path target = Files.createDirectory(folder.resolve("-a $(b) %d; c")).resolve("film");
    film(format.open(target, settings(25, "ffmpeg")), 5);

    Process probe =
        new ProcessBuilder(
                "ffprobe -v error -count_frames -show_entries stream=width,height,nb_read_frames -of csv=p=0 -"
                    .split(" "))
            .redirectInput(target.toFile())
            .start();
    assertThat(probe.getInputStream()).hasContent(facts + "\n");
  }

  @Test
  void aMissingFfmpegIsExplainedAndLeavesNothing() {
    Path target = folder.resolve("a.mp4");

    assertThatThrownBy(
            () ->
                film(
                    AnimationFormat.MP4.open(
                        target, settings(25, folder.resolve("none").toString())),
                    2))
        .hasMessageStartingWith(target + ": video needs ffmpeg, which was not found");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFailingFfmpegIsQuotedAndLeavesNothing() throws IOException {
    Path program =
        Files.writeString(
            folder.resolve("ffmpeg"), "#!/bin/sh\necho 'Unknown encoder' >&2\nexit 1\n");
    Files.setPosixFilePermissions(program, PosixFilePermissions.fromString("rwx------"));
    Path target = folder.resolve("a.mp4");

    assertThatThrownBy(
            () -> film(AnimationFormat.MP4.open(target, settings(25, program.toString())), 20))
        .hasMessage(target + ": ffmpeg failed: Unknown encoder");
    assertThat(folder.toFile().list()).containsExactly("ffmpeg");
  }
}
