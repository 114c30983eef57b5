package dev.moire.internal.imaging.read;

import static dev.moire.internal.imaging.TestImages.assumeInstalled;
import static dev.moire.internal.imaging.TestImages.decode;
import static dev.moire.internal.imaging.TestImages.encode;
import static dev.moire.internal.imaging.TestImages.jdkEncode;
import static dev.moire.internal.imaging.TestImages.latin1;
import static dev.moire.internal.imaging.TestImages.photo;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.awt.BufferedImages;
import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.DirectoryWriter;
import dev.moire.internal.imaging.tiff.Field;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BadFileTest {
  @TempDir Path folder;

  private static byte[] sound(Container kind) throws IOException {
    try (PixelBuffer photo = photo(24, 16)) {
      return switch (kind) {
        case WEBP -> {
          assumeInstalled(NativeLibrary.WEBP);
          yield WebpImageTest.file("lossy");
        }
        case HEIC, AVIF -> written(FileFormat.AVIF, NativeLibrary.HEIF, photo);
        case JXL -> written(FileFormat.JXL, NativeLibrary.JXL, photo);
        case EXR -> written(FileFormat.EXR, NativeLibrary.OPENEXR_CORE, photo);
        case RADIANCE -> latin1("#?RADIANCE\n\n-Y 16 +X 24\n" + "abc\200".repeat(24 * 16));
        case CUBE -> latin1("LUT_3D_SIZE 2\n" + "0.25 0.5 0.75\n".repeat(8));
        case PNM -> latin1("P6 24 16 255\n" + "abc".repeat(24 * 16));
        case TIFF -> {
          assumeInstalled(NativeLibrary.TIFF);
          yield jdkEncode(BufferedImages.toImage(photo), "tiff", _ -> {});
        }
        case PNG, JPEG, GIF, BMP -> encode(ImageEncoder.of(FileFormat.valueOf(kind.name())), photo);
      };
    }
  }

  private static byte[] written(FileFormat format, NativeLibrary library, PixelBuffer image) {
    assumeInstalled(library);
    return encode(ImageEncoder.of(format), image);
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"HEIC", "CUBE"})
  void aFileIsKnownByItsContentAndItsSizeIsLimited(Container kind) throws IOException {
    Path file = Files.write(folder.resolve("image.txt"), sound(kind));

    assertThat(new ImageDecoder(384).probe(file))
        .extracting(ImageHeader::width, ImageHeader::height)
        .containsExactly(24, 16);
    assertThatThrownBy(() -> new ImageDecoder(383).read(file))
        .hasMessage(file + ": 24x16 is more than the limit of 383 pixels (--max-pixels)");
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"HEIC", "CUBE"})
  void aFileCutAnywhereIsCalledTruncated(Container kind) throws IOException {
    byte[] file = sound(kind);
    for (int length = 20; length < file.length - 4; length += 7) {
      byte[] cut = Arrays.copyOf(file, length);
      assertThatThrownBy(() -> decode(cut), "%d of %d bytes", length, file.length)
          .message()
          .matches(
              kind == Container.EXR
                  ? "in: (truncated|damaged) " + kind.title() + ".*"
                  : "in: truncated " + kind.title() + ".*");
    }
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"HEIC", "JXL"})
  @Timeout(60)
  void aDamagedFileGivesAnImageOrOneLine(Container kind) throws IOException {
    byte[] sound = sound(kind);
    var random = new Random(5);
    int refused = 0;
    for (int i = 0; i < 300; i++) {
      byte[] file = sound.clone();
      file[random.nextInt(i % 2 == 0 ? 64 : file.length)] = (byte) random.nextInt();
      try {
        new ImageDecoder(100_000).read(new ByteArrayInputStream(file), "in").close();
      } catch (ImageException e) {
        assertThat(e.getMessage()).startsWith("in: ").hasLineCount(1).doesNotContain("Exception");
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                   | the file is empty
          <!DOCTYPE html>      | it is HTML or XML text, not a PNG
          0000ftypisom         | it is a video file
          ?PNG as text         | damaged PNG: its signature is wrong
          P6 0 5 255 x         | damaged PNM: its size is 0x5
          hello                | it is in an unknown format
          """)
  void whatIsNoImageIsNamed(String content, String message) {
    assertThatThrownBy(() -> decode(latin1(content))).hasMessageStartingWith("in: " + message);
  }

  @ParameterizedTest
  @CsvSource({"339,6,complex samples", "258,40,samples of 40 bits", "50706,1,camera raw data"})
  void aSoundTiffThatCannotBeReadIsNotCalledDamaged(int tag, int value, String what) {
    var writer = new DirectoryWriter(ByteOrder.BIG_ENDIAN, Field.LONG, Set.of());
    var file = new ByteArrayOutputStream();
    file.writeBytes(writer.header(8));
    file.writeBytes(writer.write(Directory.EMPTY.with(tag, Field.of(Field.SHORT, value)), 8));

    assertThatThrownBy(() -> decode(file.toByteArray()))
        .hasMessage("in: unsupported TIFF: " + what);
  }

  @ParameterizedTest
  @EnumSource(names = {"JPEG", "BMP", "GIF", "TIFF", "PNM", "RADIANCE"})
  void aHeaderThatPromisesMoreThanTheFileHoldsIsRefusedUndecoded(Container kind)
      throws IOException {
    String text = new String(sound(kind), ISO_8859_1);
    // 20000 is 0x4e20, which reads "N ".
    String enlarged =
        switch (kind) {
          case JPEG -> text.replace("\10\0\20\0\30", "\10N N ");
          case BMP -> text.replace("\30\0\0\0\20\0\0\0", " N\0\0 N\0\0");
          case GIF -> text.replace("\30\0\20\0", " N N");
          case TIFF ->
              text.replace("\0\0\0\1\0\30\0\0", "\0\0\0\1N \0\0")
                  .replace("\0\0\0\1\0\20\0\0", "\0\0\0\1N \0\0");
          default -> text.replaceFirst("24", "20000").replaceFirst("16", "20000");
        };
    Path file = Files.write(folder.resolve("large"), latin1(enlarged));

    assertThatThrownBy(() -> new ImageDecoder().probe(file))
        .hasMessageContaining("its header promises 20000x20000 pixels");
  }

  @Test
  void aTableMayStartWithACommentButNotesAreNoImage() throws IOException {
    try (DecodedImage table =
        decode(latin1("#Created by: a program\nLUT_3D_SIZE 2\n" + "1 0 0\n".repeat(8)))) {
      assertThat(table.pixels().get(0, 0).hex()).isEqualTo("#ff0000");
    }
    assertThat(ImageDecoder.recognises(new ByteArrayInputStream(latin1("# Notes")))).isFalse();
  }

  @Test
  void aFolderAndAMissingFileAreNamed() {
    Path missing = folder.resolve("none.png");

    assertThatThrownBy(() -> new ImageDecoder().read(folder))
        .hasMessage(folder + ": it is a folder");
    assertThatThrownBy(() -> new ImageDecoder().read(missing))
        .hasMessage(missing + ": no such file or folder");
  }
}
