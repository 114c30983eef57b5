package dev.moire.internal.imaging.read;

import static dev.moire.internal.imaging.TestImages.assertLevels;
import static dev.moire.internal.imaging.TestImages.decode;
import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.colour.Conversion;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class HeifImageTest {
  /**
   * Moire drew the file's red and grey halves, and libvips compressed them, as Moire writes no
   * HEIC.
   */
  @Test
  void aPhonesHeicKeepsItsWideColourAndItsCopyright() throws IOException {
    try (InputStream file = HeifImageTest.class.getResourceAsStream("phone.heic");
        DecodedImage read = decode(file.readAllBytes())) {
      ColourSpace space = read.metadata().colourSpace();
      assertThat(space.resembles(ColourSpace.DISPLAY_P3)).isTrue();
      assertLevels(
          new Conversion(space, ColourSpace.SRGB).apply(read.pixels().get(8, 32)),
          2.5,
          200,
          60,
          40,
          255);
      assertThat(read.metadata().credits()).containsEntry("copyright", "Ann");
    }
  }
}
