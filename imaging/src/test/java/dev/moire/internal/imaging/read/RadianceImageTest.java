package dev.moire.internal.imaging.read;

import static dev.moire.internal.imaging.TestImages.decode;
import static dev.moire.internal.imaging.TestImages.latin1;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.Rgba;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RadianceImageTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "80402083804020838040208380402083804020838040208380402083c0402083",
        "02020008878001c0884088208883"
      })
  void plainRowsAndRunsGiveLinearLight(String row) {
    try (DecodedImage read =
        decode(
            latin1(
                "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 8\n"
                    + new String(HexFormat.of().parseHex(row), ISO_8859_1)))) {
      assertThat(read.pixels().get(0, 0))
          .isEqualTo(new Rgba(128.5f / 32, 64.5f / 32, 32.5f / 32, 1));
      assertThat(read.pixels().get(7, 0).red()).isEqualTo(192.5f / 32);
      assertThat(read.metadata().colourSpace().isLinear()).isTrue();
    }
  }
}
