package dev.moire.internal.imaging.write;

import static dev.moire.internal.imaging.TestImages.assertSamePixels;
import static dev.moire.internal.imaging.TestImages.decode;
import static dev.moire.internal.imaging.TestImages.encode;
import static dev.moire.internal.imaging.TestImages.jdkReader;
import static dev.moire.internal.imaging.TestImages.meanError;
import static dev.moire.internal.imaging.TestImages.noise;
import static dev.moire.internal.imaging.TestImages.paint;
import static dev.moire.internal.imaging.TestImages.photo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Rows;
import dev.moire.internal.imaging.TestImages;
import dev.moire.internal.imaging.awt.BufferedImages;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.jpeg.JpegCodec;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageEncoderTest {
  @TempDir Path folder;

  /** Enough rows for three strips. */
  private static PixelBuffer tall() {
    return photo(21, 17_000);
  }

  private static PixelBuffer jdkDecode(byte[] file, FileFormat format) throws IOException {
    return BufferedImages.toBuffer(jdkReader(file, format.name()).read(0));
  }

  @ParameterizedTest
  @CsvSource({"PNG,U8", "PNG,U16", "TIFF,U8", "TIFF,U16", "TIFF,F32"})
  void everySampleSurvivesAndAlphaIsStoredOnlyIfNeeded(FileFormat format, PixelFormat depth)
      throws IOException {
    for (float alpha : new float[] {1, -1}) {
      try (PixelBuffer image = noise(5, 8200, depth, alpha)) {
        byte[] file = encode(ImageEncoder.of(format), image);
        try (DecodedImage read = decode(file)) {
          assertSamePixels(read.pixels(), image);
        }
        assertThat(jdkReader(file, format.name()).getRawImageType(0).getNumBands())
            .isEqualTo(alpha == 1 ? 3 : 4);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"PNG,0", "TIFF,0", "BMP,0", "JPEG,1.5"})
  void theJdkReadsTheFileAndThreadsDoNotChangeIt(FileFormat format, double error)
      throws IOException {
    try (PixelBuffer image = tall()) {
      byte[] file = encode(ImageEncoder.of(format).withThreads(1), image);

      assertThat(encode(ImageEncoder.of(format).withThreads(3), image)).isEqualTo(file);
      try (PixelBuffer read = jdkDecode(file, format)) {
        assertThat(meanError(read, image)).isLessThanOrEqualTo(error);
      }
    }
  }

  @Test
  void theStripsOfAPngAreOneZlibStreamWithItsChecksum() throws IOException {
    try (PixelBuffer image = tall()) {
      ByteBuffer file = ByteBuffer.wrap(encode(ImageEncoder.of(FileFormat.PNG), image));
      var data = new ByteArrayOutputStream();
      for (int at = 33; file.get(at + 5) == 'D'; at += file.getInt(at) + 12) {
        data.write(file.array(), at + 8, file.getInt(at));
      }

      try (var rows =
          new java.util.zip.InflaterInputStream(new ByteArrayInputStream(data.toByteArray()))) {
        assertThat(rows.readAllBytes()).hasSize(17_000 * (1 + 21 * 3));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {90, 95})
  void aJpegInStripsHasThePixelsOfOneInOnePiece(int quality) throws IOException {
    try (PixelBuffer image = tall();
        DecodedImage strips =
            decode(encode(ImageEncoder.of(FileFormat.JPEG).withQuality(quality), image));
        DecodedImage whole = decode(JpegCodec.fastest().encode(image, quality))) {
      assertSamePixels(strips.pixels(), whole.pixels());
    }
  }

  @Test
  void aFlatPngIsCompact() {
    try (PixelBuffer image =
        paint(
            1000,
            1000,
            PixelFormat.U8,
            (x, y) -> (x / 100 + y / 100) % 2 == 0 ? Rgba.WHITE : Rgba.BLACK)) {
      assertThat(encode(ImageEncoder.of(FileFormat.PNG), image)).hasSizeLessThan(8000);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"JPEG", "BMP", "GIF"})
  void alphaIsFlattenedOntoTheBackground(FileFormat format) {
    try (PixelBuffer image = paint(8, 8, PixelFormat.F32, (_, _) -> new Rgba(1, 1, 1, 0.6f));
        DecodedImage read =
            decode(
                encode(
                    ImageEncoder.of(format).withQuality(100).withBackground(Rgba.parse("#646464")),
                    image))) {
      assertThat(read.pixels().get(3, 3).hex()).isEqualTo("#c1c1c1");
      assertThat(image.get(3, 3).alpha()).as("the source").isEqualTo(0.6f);
    }
  }

  @Test
  void smallAreasOfAGifKeepTheirColourFarBetterThanWithTheJdksPalette() throws IOException {
    try (PixelBuffer image = photo(256, 256);
        DecodedImage ours = decode(encode(ImageEncoder.of(FileFormat.GIF), image));
        DecodedImage jdks =
            decode(TestImages.jdkEncode(BufferedImages.toImage(image), "gif", _ -> {}));
        PixelBuffer seen = fromAfar(ours.pixels());
        PixelBuffer peer = fromAfar(jdks.pixels());
        PixelBuffer expected = fromAfar(image)) {
      assertThat(meanError(seen, expected)).isLessThan(meanError(peer, expected) / 3);
    }
  }

  /** The means of squares of 8 by 8 pixels. */
  private static PixelBuffer fromAfar(PixelBuffer image) {
    return paint(
        image.width() / 8,
        image.height() / 8,
        PixelFormat.F32,
        (x, y) -> {
          float[] mean = new float[3];
          for (int i = 0; i < 64 * 3; i++) {
            mean[i / 64] += image.get(8 * x + i % 8, 8 * y + i / 8 % 8).channel(i / 64) / 64;
          }
          return new Rgba(mean[0], mean[1], mean[2], 1);
        });
  }

  @Test
  void aGifKeepsFewColoursExactlyAndItsHoles() {
    try (PixelBuffer image =
            paint(
                255,
                2,
                PixelFormat.U8,
                (x, y) -> y == 0 ? new Rgba(x / 255f, 0, 1, 1) : Rgba.TRANSPARENT);
        DecodedImage read = decode(encode(ImageEncoder.of(FileFormat.GIF), image))) {
      assertThat(read.pixels().rows(0, 1).mismatch(image.rows(0, 1))).isEqualTo(-1);
      assertThat(read.pixels().get(7, 1).alpha()).isZero();
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"PNG", "TIFF"})
  void aStreamedImageStartsAgainWhenItMeetsTransparency(FileFormat format) throws IOException {
    Path path = folder.resolve("out");
    List<Integer> asked = new ArrayList<>();
    try (PixelBuffer image = tall();
        FileChannel file =
            FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      image.set(20, 9000, Rgba.TRANSPARENT);
      Strips.Filler filler =
          (firstRow, strip) -> {
            asked.add(firstRow);
            Rows.copy(image, firstRow, strip);
          };
      new FormatWriter(
              ImageEncoder.of(format),
              PixelFormat.U8,
              Metadata.NONE.forOutput(1, 1, ColourSpace.UNTAGGED))
          .writeHopingFor(StoredChannels.RGB, new Strips(21, 17_000, PixelFormat.U8, filler), file);

      assertThat(asked).containsExactly(0, 8192, 0, 8192, 16384);
      try (DecodedImage read = new ImageDecoder().read(path)) {
        assertSamePixels(read.pixels(), image);
      }
    }
  }

  @Test
  void aTiffPastTheClassicLimitIsBigTiff() throws IOException {
    Path path = folder.resolve("out");
    try (PixelBuffer image = photo(30, 20);
        FileChannel file =
            FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      new TiffWriter(StoredChannels.RGB, Metadata.NONE.forOutput(1, 1, ColourSpace.UNTAGGED), 100)
          .write(new StripCompressor(Strips.of(image), 1), file);

      assertThat(Files.readAllBytes(path)[2]).isEqualTo((byte) 43);
      try (DecodedImage read = new ImageDecoder().read(path)) {
        assertSamePixels(read.pixels(), image);
      }
    }
  }

  @Test
  void aSizeThatTheFormatLacksIsRefusedBeforeAnythingIsRendered() {
    var wide =
        new Strips(
            70_000,
            1,
            PixelFormat.U8,
            (_, _) -> {
              throw new AssertionError();
            });

    assertThatThrownBy(
            () -> ImageEncoder.of(FileFormat.JPEG).write(wide, new ByteArrayOutputStream(), "out"))
        .hasMessage("out: JPEG allows 1 to 65500 pixels a side, not 70000x1");
  }

  @ParameterizedTest
  @EnumSource
  void aFailureMidwayLeavesTheOldFileAndNothingElse(FileFormat format) throws IOException {
    TestImages.assumeInstalled(format);
    Path target = Files.writeString(folder.resolve("out"), "old");
    var failure = new IllegalStateException();
    var image =
        new Strips(
            2,
            16_000,
            PixelFormat.U8,
            (firstRow, strip) -> {
              if (firstRow + strip.height() == 16_000) {
                throw failure;
              }
            });

    assertThatThrownBy(() -> ImageEncoder.of(format).write(image, target)).isSameAs(failure);
    assertThat(target).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("out");
  }

  @ParameterizedTest
  @EnumSource
  void aFullDiskIsReportedByName(FileFormat format) {
    TestImages.assumeInstalled(format);
    var full =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("No space left on device");
          }
        };
    try (PixelBuffer image = photo(9, 9)) {
      assertThatThrownBy(() -> ImageEncoder.of(format).write(image, full, "out"))
          .hasMessage("out: No space left on device");
    }
  }
}
