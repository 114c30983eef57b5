package dev.moire.internal.imaging.read;

import static dev.moire.internal.imaging.TestImages.decode;
import static dev.moire.internal.imaging.TestImages.latin1;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.colour.ColourSpace;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("ByteBufferBackingArray") // Each buffer is allocated here.
class BmpImageTest {
  /** One row of four bytes after a header of this size, whose further fields are blank. */
  private static ByteBuffer bmp(int headerBytes, int width, int bits, int pixels, int spare) {
    int start = 14 + headerBytes;
    return ByteBuffer.allocate(start + 4 + spare)
        .order(LITTLE_ENDIAN)
        .put(latin1("BM"))
        .putInt(start + 4 + spare)
        .putInt(0)
        .putInt(start)
        .putInt(headerBytes)
        .putInt(width)
        .putInt(1)
        .putShort((short) 1)
        .putShort((short) bits)
        .putInt(start, pixels);
  }

  @Test
  void sixteenBitsHaveAlphaIfAMaskSaysSo() {
    ByteBuffer file =
        bmp(108, 2, 16, 0x5f80, 0)
            .putInt(3)
            .position(54)
            .putInt(0xf00)
            .putInt(0xf0)
            .putInt(0xf)
            .putInt(0xf000);
    try (DecodedImage read = decode(file.array())) {
      assertThat(read.pixels().get(0, 0).hex()).isEqualTo("#ff880055");
    }
  }

  @Test
  void anEmbeddedProfileIsKeptAndNotApplied() {
    byte[] profile = ColourSpace.ADOBE_RGB.rgbProfile();
    ByteBuffer file =
        bmp(124, 1, 24, 0xad3e2d, profile.length)
            .put(70, latin1("DEBM"))
            .putInt(126, 128)
            .putInt(130, profile.length)
            .put(142, profile);
    try (DecodedImage read = decode(file.array())) {
      assertThat(read.pixels().get(0, 0).hex()).isEqualTo("#ad3e2d");
      assertThat(read.metadata().colourSpace().rgbProfile()).isEqualTo(profile);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {16, 64})
  void theHeadersOfOs2AreRead(int headerBytes) {
    try (DecodedImage read = decode(bmp(headerBytes, 1, 24, 0x123456, 0).array())) {
      assertThat(read.pixels().get(0, 0).hex()).isEqualTo("#123456");
    }
  }
}
