package dev.moire.internal.imaging.clip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.TestImages;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.video.Ffmpeg;
import dev.moire.internal.imaging.video.FrameTimes;
import dev.moire.internal.imaging.write.AnimationFormat;
import dev.moire.internal.imaging.write.AnimationSettings;
import dev.moire.internal.imaging.write.AnimationSink;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scripts stand in for an ffmpeg that goes wrong. */
@DisabledOnOs(OS.WINDOWS)
class FaultTest {
  private static final String LISTS_ENCODERS =
      "case \"$*\" in *-encoders*) echo ' V....D libx264 H.264'; echo ' V....D ffv1 FFV1'; exit;;"
          + " esac\n";

  private static final String REPORTS_TWO_FRAMES =
      """
      for time in 0 1; do
        printf '[PACKET]\\ncodec_type=video\\nstream_index=0\\npts=%s\\nduration=1\\nflags=K_\\n[/PACKET]\\n' $time
      done
      printf '[STREAM]\\nindex=0\\ncodec_type=video\\ncodec_name=h264\\nwidth=8\\nheight=8\\n'
      printf 'pix_fmt=yuv420p\\ntime_base=1/25\\n[/STREAM]\\n[FORMAT]\\nformat_name=mov,mp4\\n[/FORMAT]\\n'
      """;

  @TempDir Path folder;

  @AfterEach
  void nothingIsLeft() {
    assertThat(ProcessHandle.current().descendants())
        .noneMatch(
            child ->
                child.info().commandLine().orElse("").matches("(?s).*(ffmpeg|ffprobe|sleep 60).*"));
    assertThat(folder.toFile().list())
        .noneMatch(name -> name.startsWith(".") || name.startsWith("out"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "kill -9 $$ | ffmpeg was killed by signal 9",
        "exit 3 | ffmpeg failed: exit status 3",
        "echo '[libx264 @ 0x55d0] width too large' >&2; exit 1 | ffmpeg failed: width too large",
        "cat >/dev/null; echo 'Error writing trailer of file:x: No space left on device' >&2 | No"
            + " space left on device",
        "exec sleep 60 | ffmpeg did nothing for 1 s and was stopped",
        "cat >/dev/null; sleep 60 | ffmpeg did nothing for 1 s and was stopped"
      })
  void anEncoderThatGoesWrongIsNamed(String behaviour, String message) throws IOException {
    Ffmpeg ffmpeg = scripts(behaviour, "");

    assertThatThrownBy(() -> write(AnimationFormat.MP4, ffmpeg))
        .hasMessage(folder.resolve("out") + ": " + message);
  }

  @Test
  void aMissingEncoderIsAnsweredWithThoseThatAreThere() throws IOException {
    Ffmpeg ffmpeg = scripts("", "");

    assertThatThrownBy(() -> write(AnimationFormat.MOV, ffmpeg))
        .hasMessageEndingWith(
            "no encoder for prores (prores_ks); for MOV it has h264, which --codec chooses");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "kill -9 $$ | ffmpeg was killed by signal 9",
        "exit 0 | truncated or damaged video: it ends after 0 of its 2 frames",
        "exec sleep 60 | ffmpeg did nothing for 1 s and was stopped"
      })
  void aDecoderThatGoesWrongIsNamed(String behaviour, String message) throws IOException {
    Ffmpeg ffmpeg = scripts(behaviour, REPORTS_TWO_FRAMES);

    assertThatThrownBy(() -> read("in.mp4", ffmpeg))
        .hasMessage(folder.resolve("in.mp4") + ": " + message);
  }

  @Test
  void withoutFfmpegAVideoAsksForItAndAnyOtherFileIsUnknown() {
    String none = folder.resolve("none").toString();
    var missing = new Ffmpeg(none, none, Duration.ofSeconds(1));

    assertThatThrownBy(() -> read("in.mkv", missing))
        .hasMessageContaining("in.mkv: video needs ffprobe, which was not found");
    assertThatThrownBy(() -> read("in.doc", missing))
        .hasMessageContaining("in.doc: it is in an unknown format");
  }

  @Test
  void aNameReachesFfmpegAsAFileWithNoOtherProtocolAllowed() throws IOException {
    Path words = folder.resolve("words");
    Ffmpeg ffmpeg = scripts("", "printf '%s\\n' \"$@\" >" + words);

    assertThatThrownBy(() -> read("-a:b%d c.mp4", ffmpeg))
        .hasMessageContaining("ffmpeg finds no video in it");
    assertThat(Files.readAllLines(words))
        .endsWith("-protocol_whitelist", "file,pipe", "-i", "file:" + folder + "/-a:b%d c.mp4");
  }

  private Ffmpeg scripts(String ffmpeg, String ffprobe) throws IOException {
    return new Ffmpeg(
        script("ffmpeg", LISTS_ENCODERS + ffmpeg),
        script("ffprobe", ffprobe),
        Duration.ofSeconds(1));
  }

  private String script(String name, String body) throws IOException {
    Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + body + "\n");
    return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"))
        .toString();
  }

  private void read(String name, Ffmpeg ffmpeg) throws IOException {
    new MediaDecoder(new ImageDecoder(), ffmpeg)
        .read(Files.writeString(folder.resolve(name), "frames"))
        .close();
  }

  private void write(AnimationFormat format, Ffmpeg ffmpeg) {
    var settings = AnimationSettings.of(256, 256, FrameTimes.constant(Clip.USUAL_RATE, 3), ffmpeg);
    try (AnimationSink sink = format.open(folder.resolve("out"), settings);
        PixelBuffer frame = TestImages.paint(256, 256, PixelFormat.U8, (_, _) -> Rgba.WHITE)) {
      for (int i = 0; i < 3; i++) {
        sink.add(frame);
      }
      sink.finish();
    }
  }
}
