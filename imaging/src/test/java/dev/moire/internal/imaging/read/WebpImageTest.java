package dev.moire.internal.imaging.read;

import static dev.moire.internal.imaging.TestImages.assumeInstalled;
import static dev.moire.internal.imaging.TestImages.decode;
import static dev.moire.internal.imaging.TestImages.encode;
import static dev.moire.internal.imaging.TestImages.meanError;
import static dev.moire.internal.imaging.TestImages.paint;
import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The JDK writes no WebP, so the files are {@link #ramps} as libwebp encodes it. */
class WebpImageTest {
  private static Rgba ramps(int x, int y) {
    return new Rgba(
        (60 + 3 * x) / 255f,
        (50 + 4 * y) / 255f,
        (180 - x - y) / 255f,
        (255 - 5 * x - 7 * y) / 255f);
  }

  static byte[] file(String name) throws IOException {
    try (InputStream in = WebpImageTest.class.getResourceAsStream(name + ".webp")) {
      return in.readAllBytes();
    }
  }

  @Test
  void colourIsInterpolatedAcrossAnEdge() {
    assumeInstalled(NativeLibrary.WEBP);
    try (PixelBuffer halves =
            paint(32, 16, PixelFormat.U8, (x, _) -> Rgba.parse(x < 16 ? "#e01414" : "#1414e0"));
        DecodedImage read =
            decode(encode(ImageEncoder.of(FileFormat.WEBP).withQuality(99), halves))) {
      // Colour is stored at half resolution, and a decoder that repeats it would keep blue at 20.
      assertThat(read.pixels().get(15, 8).level(2)).isBetween(55, 100);
    }
  }

  @ParameterizedTest
  @CsvSource({"lossless,0", "lossy,2", "plain-alpha,2"})
  void coloursAreCloseAndAlphaIsExact(String name, double error) throws IOException {
    assumeInstalled(NativeLibrary.WEBP);
    try (DecodedImage read = decode(file(name));
        PixelBuffer expected = paint(24, 16, PixelFormat.U8, WebpImageTest::ramps)) {
      assertThat(meanError(read.pixels(), expected)).isLessThanOrEqualTo(error);
      for (int i = 0; i < 24 * 16; i++) {
        assertThat(read.pixels().get(i % 24, i / 24).level(3))
            .isEqualTo(ramps(i % 24, i / 24).level(3));
      }
    }
  }
}
