package dev.moire.internal.imaging.read;

import static dev.moire.internal.imaging.TestImages.assertLevels;
import static dev.moire.internal.imaging.TestImages.assertSamePixels;
import static dev.moire.internal.imaging.TestImages.decode;
import static dev.moire.internal.imaging.TestImages.encode;
import static dev.moire.internal.imaging.TestImages.flat;
import static dev.moire.internal.imaging.TestImages.jdkEncode;
import static dev.moire.internal.imaging.TestImages.noise;
import static dev.moire.internal.imaging.TestImages.tiff;
import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.ImageIo;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.Field;
import dev.moire.internal.imaging.tiff.Tag;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageWriteParam;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TiffImageTest {
  private static byte[] row(
      Directory fields,
      String hex,
      int width,
      int bits,
      int samples,
      int photometric,
      int... more) {
    int[] layout = {
      Tag.WIDTH,
      width,
      Tag.HEIGHT,
      1,
      Tag.BITS_PER_SAMPLE,
      bits,
      Tag.SAMPLES_PER_PIXEL,
      samples,
      Tag.PHOTOMETRIC,
      photometric
    };
    return tiff(
        fields,
        HexFormat.of().parseHex(hex),
        IntStream.concat(IntStream.of(layout), IntStream.of(more)).toArray());
  }

  private static byte[] compressed(BufferedImage image, String compression) throws IOException {
    return jdkEncode(
        image,
        "tiff",
        p -> {
          p.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
          p.setCompressionType(compression);
        });
  }

  @ParameterizedTest
  @CsvSource({
    "c0, 8, 1, 1, 2, -128.5", // signed
    "40000000, 32, 1, 1, 2, 127.5",
    "40000000, 32, 1, 1, 1, 63.75",
    "3800, 16, 1, 1, 3, 127.5", // floats
    "4000000000000000, 64, 1, 1, 3, 510",
    "800fff0000, 12, 3, 2, 1, 127.5",
    "40, 8, 1, 0, 1, 191", // white is zero
    "893400000000, 16, 3, 8, 1, 128", // L* 53.6
    "890000, 8, 3, 8, 1, 128.4",
    "898080, 8, 3, 9, 1, 128.4",
    "80000000, 8, 4, 5, 1, 127" // cyan
  })
  void samplesOfEveryKindAreScaledToTheirRange(
      String hex, int bits, int samples, int photometric, int kind, double red) {
    try (DecodedImage read =
        decode(row(Directory.EMPTY, hex, 1, bits, samples, photometric, Tag.SAMPLE_FORMAT, kind))) {
      assertLevels(read.pixels().get(0, 0), 0.5, red);
    }
  }

  @Test
  void labIsRelativeToD50AndKeepsItsAlpha() {
    // sRGB's 200, 60, 40 is L* 47.6, a* 54.9, b* 45.0 under D50.
    try (DecodedImage read =
        decode(row(Directory.EMPTY, "79372d55", 1, 8, 4, 8, Tag.EXTRA_SAMPLES, 2))) {
      assertLevels(read.pixels().get(0, 0), 1.5, 200, 60, 40, 85);
    }
  }

  @Test
  void associatedAlphaIsMadeStraight() {
    try (DecodedImage read =
        decode(row(Directory.EMPTY, "11223355", 1, 8, 4, 2, Tag.EXTRA_SAMPLES, 1))) {
      assertThat(read.pixels().get(0, 0).hex()).isEqualTo("#33669955");
    }
  }

  @Test
  void bandsBeyondColourAreNamedAndNotTakenForAlpha() {
    Directory extras = Directory.EMPTY.with(Tag.EXTRA_SAMPLES, Field.of(Field.SHORT, 0, 0));
    try (DecodedImage read = decode(row(extras, "01020304050a0b0c0d0e", 2, 8, 5, 2))) {
      assertThat(read.pixels().get(1, 0).hex()).isEqualTo("#0a0b0c");
      assertThat(read.warnings())
          .containsExactly("in: 2 of its 5 bands are neither colour nor alpha, and left out");
    }
  }

  @Test
  void zstandardIsRead() {
    // A frame of six bytes with one block, which repeats 0x7b.
    try (DecodedImage read =
        decode(row(Directory.EMPTY, "28b52ffd20063300007b", 2, 8, 3, 2, Tag.COMPRESSION, 50000))) {
      assertThat(read.pixels().get(1, 0).hex()).isEqualTo("#7b7b7b");
    }
  }

  @Test
  void jpegInsideKeepsItsSamplesAndItsProfile() {
    Directory profile =
        Directory.EMPTY.with(
            Tag.PROFILE, Field.ofBytes(Field.UNDEFINED, ColourSpace.ADOBE_RGB.rgbProfile()));
    try (PixelBuffer green = flat(PixelFormat.U8, "#3ca03c");
        DecodedImage read =
            decode(
                tiff(
                    profile,
                    encode(ImageEncoder.of(FileFormat.JPEG), green),
                    Tag.WIDTH,
                    16,
                    Tag.HEIGHT,
                    16,
                    Tag.BITS_PER_SAMPLE,
                    8,
                    Tag.SAMPLES_PER_PIXEL,
                    3,
                    Tag.PHOTOMETRIC,
                    6,
                    Tag.COMPRESSION,
                    7))) {
      assertLevels(read.pixels().get(8, 8), 1.5, 60, 160, 60);
      assertThat(read.metadata().colourSpace().resembles(ColourSpace.ADOBE_RGB)).isTrue();
    }
  }

  @Test
  void aBlankFaxPageIsRead() throws IOException {
    try (DecodedImage read =
        decode(
            compressed(
                new BufferedImage(1240, 1754, BufferedImage.TYPE_BYTE_BINARY), "CCITT T.6"))) {
      assertThat(read.pixels().get(1239, 1753).hex()).isEqualTo("#000000");
    }
  }

  @ParameterizedTest
  @EnumSource
  void aFileOfManyStripsComesBackWhole(PixelFormat depth) {
    try (PixelBuffer image = noise(16, 20_000, depth, 1);
        DecodedImage read = decode(encode(ImageEncoder.of(FileFormat.TIFF), image))) {
      assertSamePixels(read.pixels(), image);
    }
  }

  @Test
  void aTallImageInOneStripIsRead() {
    // PackBits: each pair of bytes stands for 128 of them, which is a row.
    int rows = 60_000;
    byte[] runs = new byte[2 * rows];
    for (int y = 0; y < rows; y++) {
      runs[2 * y] = -127;
      runs[2 * y + 1] = (byte) y;
    }
    try (DecodedImage read =
        decode(
            tiff(
                Directory.EMPTY,
                runs,
                Tag.WIDTH,
                64,
                Tag.HEIGHT,
                rows,
                Tag.BITS_PER_SAMPLE,
                16,
                Tag.PHOTOMETRIC,
                1,
                Tag.COMPRESSION,
                32773))) {
      assertLevels(read.pixels().get(63, rows - 1), 0.01, (rows - 1) % 256);
    }
  }

  @Test
  void furtherPagesAreCounted() throws IOException {
    var writer = ImageIo.jdkWriter("tiff");
    var bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.prepareWriteSequence(null);
      for (int page = 0; page < 3; page++) {
        writer.writeToSequence(
            new IIOImage(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), null, null), null);
      }
    }
    try (DecodedImage read = decode(bytes.toByteArray())) {
      assertThat(read.warnings())
          .containsExactly("in: only the first of its 3 frames or pages is read");
    }
  }
}
