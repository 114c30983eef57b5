package dev.moire.internal.imaging.video;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.TestImages;
import dev.moire.internal.imaging.video.ColourTags.Siting;
import dev.moire.internal.imaging.video.RawLayout.Planes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RawFrameTest {
  @Test
  void anySamplesComeBackExactlyIfTheirPixelsAreUnchanged() throws IOException {
    var random = new Random(15);
    for (int round = 0; round < 400; round++) {
      int bits = List.of(8, 10, 12, 16).get(random.nextInt(4));
      var layout =
          new RawLayout(
              List.of(Planes.YUV420, Planes.YUV422, Planes.YUV444).get(random.nextInt(3)),
              bits,
              random.nextBoolean());
      var tags =
          new ColourTags(
              1,
              1,
              List.of(1, 2, 6, 9).get(random.nextInt(4)),
              random.nextBoolean(),
              List.of(Siting.values()).get(random.nextInt(3)));
      var format =
          new RawFormat(1 + random.nextInt(12), 1 + random.nextInt(12), layout, tags, Ratio.ONE);
      byte[] samples = new byte[format.bytes()];
      random.nextBytes(samples);
      for (int high = 1; bits > 8 && high < samples.length; high += 2) {
        samples[high] &= (byte) ((1 << (bits - 8)) - 1);
      }
      var copy = new RawFrame(format);

      try (PixelBuffer pixels = frame(format, samples).toPixels()) {
        copy.setPixels(pixels, Optional.of(frame(format, samples)));
      }

      assertThat(bytes(copy)).as("%s", format).isEqualTo(samples);
    }
  }

  /** The levels of the standards' colour bars. */
  @ParameterizedTest
  @CsvSource({
    "1, false, '#ff0000', 63, 102, 240",
    "1, false, '#00ff00', 173, 42, 26",
    "1, false, '#ffffff', 235, 128, 128",
    "6, false, '#ff0000', 81, 90, 240",
    "6, false, '#0000ff', 41, 240, 110",
    "6, true, '#00ff00', 150, 44, 21",
    "9, false, '#ff0000', 74, 97, 240"
  })
  void aColourHasItsStandardLevels(int matrix, boolean full, String colour, int y, int cb, int cr)
      throws IOException {
    var format =
        new RawFormat(
            2,
            2,
            new RawLayout(Planes.YUV420, 8, false),
            ColourTags.BT709.withMatrix(matrix, full),
            Ratio.ONE);
    var frame = new RawFrame(format);
    try (PixelBuffer image = TestImages.paint(2, 2, PixelFormat.U8, (_, _) -> Rgba.parse(colour))) {
      frame.setPixels(image, Optional.empty());
    }

    assertThat(bytes(frame)).containsExactly(y, y, y, y, cb, cr);
    try (PixelBuffer back = frame.toPixels()) {
      for (int c = 0; c < 4; c++) {
        assertThat(Math.abs(back.get(1, 1).level(c) - Rgba.parse(colour).level(c)))
            .isLessThanOrEqualTo(1);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"LEFT, 0.0", "CENTER, 0.5"})
  void aSlopeOfChromaIsWhereItsSitingSays(Siting siting, float offset) {
    float[] wide = new float[10];
    Chroma.widen(new float[] {0, 2, 4, 6, 8}, wide, siting);

    assertThat(Arrays.copyOfRange(wide, 2, 6))
        .containsExactly(2 - offset, 3 - offset, 4 - offset, 5 - offset);
  }

  @Test
  void aFrameThatIsLargerRepeatsTheLastColumnAndRow() throws IOException {
    var layout = new RawLayout(Planes.YUV420, 8, false);
    var frame =
        new RawFrame(
            VideoEncoder.formatFor(
                VideoCodec.H264, new RawFormat(3, 1, layout, ColourTags.BT709, Ratio.ONE)));
    try (PixelBuffer image =
        TestImages.paint(3, 1, PixelFormat.U16, (x, _) -> Rgba.parse(x == 2 ? "#fff" : "#000"))) {
      frame.setPixels(image, Optional.empty());
    }

    assertThat(bytes(frame))
        .containsExactly(16, 16, 235, 235, 16, 16, 235, 235, 128, 128, 128, 128);
  }

  private static RawFrame frame(RawFormat format, byte[] samples) throws IOException {
    var frame = new RawFrame(format);
    frame.read(new ByteArrayInputStream(samples));
    return frame;
  }

  private static byte[] bytes(RawFrame frame) throws IOException {
    var out = new ByteArrayOutputStream();
    frame.write(out);
    return out.toByteArray();
  }
}
