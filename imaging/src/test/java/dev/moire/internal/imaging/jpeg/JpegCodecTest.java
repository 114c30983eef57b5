package dev.moire.internal.imaging.jpeg;

import static dev.moire.internal.imaging.TestImages.assertLevels;
import static dev.moire.internal.imaging.TestImages.assertSamePixels;
import static dev.moire.internal.imaging.TestImages.decode;
import static dev.moire.internal.imaging.TestImages.jdkEncode;
import static dev.moire.internal.imaging.TestImages.noise;
import static dev.moire.internal.imaging.TestImages.paint;
import static dev.moire.internal.imaging.TestImages.photo;
import static dev.moire.internal.imaging.TestImages.withSegment;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageIo;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.TestImages;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class JpegCodecTest {
  private static final int WIDTH = 83;
  private static final int HEIGHT = 61;

  static Stream<JpegCodec> codecs() {
    return Stream.concat(Stream.of(new JdkJpeg()), TurboJpeg.INSTALLED.stream());
  }

  private static PixelBuffer decodeWith(JpegCodec codec, byte[] file, int components)
      throws IOException {
    return PixelBuffer.painted(
        WIDTH, HEIGHT, PixelFormat.U8, into -> codec.decode(ByteSource.of(file), components, into));
  }

  private static byte[] photoFile() throws IOException {
    try (PixelBuffer photo = photo(WIDTH, HEIGHT)) {
      return new JdkJpeg().encode(photo, 90);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 13, 49, 50, 75, 90, 91, 100})
  void bothCodecsWriteAndReadTheSamePixels(int quality) throws IOException {
    assumeTrue(TurboJpeg.INSTALLED.isPresent());
    JpegCodec turbo = TurboJpeg.INSTALLED.get();
    var jdk = new JdkJpeg();
    try (PixelBuffer image = noise(WIDTH, HEIGHT, PixelFormat.U8, 1);
        PixelBuffer expected = decodeWith(jdk, jdk.encode(image, quality), 3);
        PixelBuffer read = decodeWith(turbo, jdk.encode(image, quality), 3);
        PixelBuffer written = decodeWith(jdk, turbo.encode(image, quality), 3)) {
      assertSamePixels(read, expected);
      assertSamePixels(written, expected);
    }
  }

  @ParameterizedTest
  @CsvSource({"96,1,1", "96,3,2", "96,8,8", "96,99,8", "100,8,4", "99,8,1"})
  void aReducedDecodingDividesBothSidesExactly(int width, int most, int divisor)
      throws IOException {
    assumeTrue(TurboJpeg.INSTALLED.isPresent());
    TestImages.Colours ramp =
        (x, y) -> new Rgba((x + 0.5f) / width, (x + 0.5f) / width, (x + 0.5f) / width, 1);
    try (PixelBuffer full = paint(width, 64, PixelFormat.U8, ramp);
        DecodedImage read =
            new ImageDecoder()
                .reducing(_ -> most)
                .read(new ByteArrayInputStream(new JdkJpeg().encode(full, 95)), "in")) {
      assertThat(read.pixels().width()).isEqualTo(width / divisor);
      assertThat(read.metadata().width()).isEqualTo(width);
      assertThat(read.pixels().get(5, 2).red()).isCloseTo(5.5f * divisor / width, within(0.005f));
    }
  }

  @ParameterizedTest
  @MethodSource("codecs")
  void aProgressiveGreyFileKeepsItsLevel(JpegCodec codec) throws IOException {
    var grey = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster()
        .setPixels(
            0, 0, WIDTH, HEIGHT, IntStream.generate(() -> 128).limit(WIDTH * HEIGHT).toArray());
    byte[] file = jdkEncode(grey, "jpeg", p -> p.setProgressiveMode(ImageWriteParam.MODE_DEFAULT));

    try (PixelBuffer read = decodeWith(codec, file, 1)) {
      assertThat(read.get(WIDTH - 1, HEIGHT - 1).hex()).isEqualTo("#808080");
    }
  }

  @ParameterizedTest
  @MethodSource("codecs")
  void aProfileTrailingDataAndStrayBytesChangeNoPixel(JpegCodec codec) throws IOException {
    byte[] plain = photoFile();
    byte[] linear = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
    byte[] stray =
        ByteBuffer.allocate(plain.length + 40)
            .put(plain, 0, plain.length - 2)
            .put(plain.length + 38, plain, plain.length - 2, 2)
            .array();
    for (byte[] file :
        List.of(
            withSegment(plain, Segment.APP2, "ICC_PROFILE\0\1\1", linear),
            Arrays.copyOf(plain, plain.length + 99),
            stray)) {
      try (PixelBuffer read = decodeWith(codec, file, 3);
          PixelBuffer expected = decodeWith(codec, plain, 3)) {
        assertSamePixels(read, expected);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("codecs")
  void aFileWithoutItsEndMarkerOrItsHuffmanTablesIsRead(JpegCodec codec) throws IOException {
    byte[] plain = photoFile();
    byte[] webcam = plain.clone();
    for (Segment segment : Segment.header(ByteSource.of(plain))) {
      if (segment.marker() == Segment.HUFFMAN_TABLES) {
        webcam[(int) segment.start() - 3] = (byte) Segment.APP15;
      }
    }
    for (byte[] file : List.of(Arrays.copyOf(plain, plain.length - 2), webcam)) {
      try (PixelBuffer read = decodeWith(codec, file, 3);
          PixelBuffer expected = decodeWith(codec, plain, 3)) {
        assertSamePixels(read, expected);
      }
    }
  }

  @Test
  void aProgressiveFileMayLackItsEndMarkerButNoScan() throws IOException {
    byte[] file =
        jdkEncode(
            new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB),
            "jpeg",
            p -> p.setProgressiveMode(ImageWriteParam.MODE_DEFAULT));
    int lastScan = new String(file, ISO_8859_1).lastIndexOf("\377\332");

    try (DecodedImage read = decode(Arrays.copyOf(file, file.length - 2))) {
      assertThat(read.pixels().get(1, 1).hex()).isEqualTo("#000000");
    }
    assertThatThrownBy(() -> decode(Arrays.copyOf(file, lastScan)))
        .hasMessageContaining("truncated");
  }

  @Test
  void arithmeticCodingIsRead() {
    assumeTrue(TurboJpeg.INSTALLED.isPresent());
    try (DecodedImage read =
        decode(
            Base64.getDecoder()
                .decode(
                    "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB"
                        + "AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQH/2wBDAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB"
                        + "AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQH/yQARCAAIAAgDASIAAhEBAxEB/8wACgAQEAUBEBEF"
                        + "/9oADAMBAAIRAxEAPwD/AOhWCz18Lu7o/9k="))) {
      assertLevels(read.pixels().get(4, 4), 1.1, 200, 60, 40);
    }
  }

  @ParameterizedTest
  @MethodSource("codecs")
  void missingCodedDataIsRefusedEvenIfTheEndIsThere(JpegCodec codec) throws IOException {
    byte[] plain = photoFile();
    byte[] cut = Arrays.copyOf(plain, plain.length - 200);
    assertThatThrownBy(() -> decodeWith(codec, cut, 3)).isInstanceOf(java.io.EOFException.class);

    System.arraycopy(plain, plain.length - 2, cut, cut.length - 2, 2);
    assertThatThrownBy(() -> decodeWith(codec, cut, 3)).hasMessageContaining("premature end");
  }

  @Test
  void aPhotoThatLacksOnlyItsLastBytesIsReadWithAWarning() throws IOException {
    try (PixelBuffer photo = photo(512, 384)) {
      byte[] file = new JdkJpeg().encode(photo, 90);
      try (DecodedImage whole = decode(file);
          DecodedImage cut = decode(Arrays.copyOf(file, file.length - 6))) {
        assertThat(cut.warnings())
            .singleElement()
            .asString()
            .contains("its last few bytes are missing");
        assertThat(cut.pixels().pixels().mismatch(whole.pixels().pixels()))
            .isGreaterThan(367 * photo.rowBytes());
      }
      assertThatThrownBy(() -> decode(Arrays.copyOf(file, file.length - 200)))
          .hasMessageContaining("truncated JPEG");
    }
  }

  @ParameterizedTest
  @MethodSource("codecs")
  void cmykIsConvertedToRgb(JpegCodec codec) throws IOException {
    // As Adobe's programs store it: 255 is no ink.
    WritableRaster inks =
        Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, WIDTH, HEIGHT, 4, null);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
      inks.setPixel(i % WIDTH, i / WIDTH, new int[] {0, 255, 128, 204});
    }
    var bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      ImageWriter writer = ImageIo.jdkWriter("jpeg");
      writer.setOutput(out);
      writer.write(new IIOImage(inks, null, null));
    }
    byte[] file =
        withSegment(bytes.toByteArray(), 0xee, "Adobe", new byte[] {0, 100, 0, 0, 0, 0, 0});

    try (PixelBuffer stored = decodeWith(codec, file, 4);
        DecodedImage read = decode(file)) {
      assertThat(stored.get(5, 5).hex()).isEqualTo("#00ff80cc");
      assertThat(read.pixels().get(5, 5).hex()).isEqualTo("#00cc66");
    }
  }
}
