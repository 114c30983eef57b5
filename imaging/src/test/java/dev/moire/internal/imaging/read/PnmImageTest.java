package dev.moire.internal.imaging.read;

import static dev.moire.internal.imaging.TestImages.decode;
import static dev.moire.internal.imaging.TestImages.latin1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.PixelFormat;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PnmImageTest {
  static Stream<Arguments> files() {
    return Stream.of(
        Arguments.of("P1\n2 1\n10", PixelFormat.U8, "#000000 #ffffff"),
        Arguments.of("P4 2 1\n\100", PixelFormat.U8, "#ffffff #000000"),
        Arguments.of(
            "P2\r\n# made\r\n2 1 # small\r\n255\r\n128 7", PixelFormat.U8, "#808080 #070707"),
        Arguments.of("P5 2 1 200\n\50\310", PixelFormat.U8, "#333333 #ffffff"),
        Arguments.of("P3 1 1 40000 8000 0 40000", PixelFormat.U16, "#3300ff"),
        Arguments.of("P6 1 1 255\n\n #", PixelFormat.U8, "#0a2023"),
        Arguments.of("P6 1 1 65535\n\1\1\2\2\3\3", PixelFormat.U16, "#010203"),
        Arguments.of(
            "P7\nWIDTH 1\nHEIGHT 1\nDEPTH 2\nMAXVAL 255\nTUPLTYPE GRAYSCALE_ALPHA\nENDHDR\n\1\2",
            PixelFormat.U8,
            "#01010102"),
        Arguments.of("Pf\n1 2\n-1.0\n\0\0\0\0\0\0\200\76", PixelFormat.F32, "#404040"));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("files")
  void everyKindGivesItsTopRow(String file, PixelFormat depth, String colours) {
    try (DecodedImage read = decode(latin1(file))) {
      assertThat(read.pixels().format()).isEqualTo(depth);
      assertThat(
              IntStream.range(0, read.pixels().width())
                  .mapToObj(x -> read.pixels().get(x, 0).hex()))
          .containsExactly(colours.split(" "));
    }
  }
}
