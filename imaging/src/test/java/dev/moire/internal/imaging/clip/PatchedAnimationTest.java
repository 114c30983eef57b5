package dev.moire.internal.imaging.clip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatchedAnimationTest {
  /** A screen of 3x1 with the palette red, green, blue and black. */
  private static final String SCREEN =
      "474946383961" + "03000100810000" + "ff0000" + "00ff00" + "0000ff" + "000000";

  private static final String PLAYS_THREE_TIMES =
      "21ff0b4e45545343415045322e30" + "03010200" + "00";

  @TempDir Path folder;

  /** A frame of one pixel. Its three codes of three bits clear, give the colour, and end. */
  private static String pixel(int column, int colour, int disposal, int delay) {
    return "21f904%02x%02x000000".formatted(disposal << 2, delay)
        + "2c%02x0000000100010000".formatted(column)
        + "0202%02x0100".formatted(0x44 | colour << 3);
  }

  private Path gif(String blocks) throws IOException {
    return Files.write(folder.resolve("a.gif"), HexFormat.of().parseHex(SCREEN + blocks));
  }

  private static Clip open(Path file) {
    try (DecodedImage first = new MediaDecoder(new ImageDecoder()).read(file)) {
      return first.clip().orElseThrow();
    }
  }

  private static String colours(Playhead playhead, int number) {
    PixelBuffer pixels = playhead.frame(number).pixels();
    String row =
        IntStream.range(0, 3)
            .mapToObj(x -> pixels.get(x, 0))
            .map(
                colour ->
                    colour.alpha() == 0
                        ? "."
                        : colour.red() == 1 ? "r" : colour.green() == 1 ? "g" : "b")
            .collect(Collectors.joining());
    pixels.release();
    return row;
  }

  @Test
  void eachFrameIsLaidOnWhatTheOneBeforeLeft() throws IOException {
    Clip clip =
        open(
            gif(
                PLAYS_THREE_TIMES
                    + pixel(0, 0, 1, 7)
                    + pixel(0, 1, 3, 0)
                    + pixel(1, 2, 2, 30)
                    + pixel(2, 1, 1, 2)
                    + "3b"));

    try (var playhead = new Playhead(clip)) {
      assertThat(IntStream.of(0, 1, 2, 3, 1, 9, 2).mapToObj(number -> colours(playhead, number)))
          .containsExactly("r..", "g..", "rb.", "r.g", "g..", "r.g", "rb.");
    }
    assertThat(clip.plays()).isEqualTo(3);
    assertThat(IntStream.rangeClosed(0, 4).mapToObj(clip.times()::seconds))
        .containsExactly(0.0, 0.07, 0.17, 0.47, 0.49);
  }

  @Test
  void anAnimationThatIsCutShortIsRefused() throws IOException {
    Path file = gif(pixel(0, 0, 1, 7) + pixel(1, 1, 1, 7).substring(0, 40));

    assertThatThrownBy(() -> open(file))
        .hasMessage(file + ": truncated GIF: it ends in the middle of frame 2");
  }
}
