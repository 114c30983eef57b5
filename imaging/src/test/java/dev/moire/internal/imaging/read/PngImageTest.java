package dev.moire.internal.imaging.read;

import static dev.moire.internal.imaging.TestImages.assertSamePixels;
import static dev.moire.internal.imaging.TestImages.decode;
import static dev.moire.internal.imaging.TestImages.jdkReader;
import static dev.moire.internal.imaging.TestImages.latin1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.awt.BufferedImages;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PngImageTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4})
  void eachRowFilterIsUndoneAsTheJdkUndoesIt(int filter) throws IOException {
    byte[] rows = new byte[200 * (1 + 300 * 3)];
    new Random(filter).nextBytes(rows);
    for (int y = 0; y < 200; y++) {
      rows[y * 901] = (byte) filter;
    }
    byte[] file = rgb(300, 200, rows, "tEXt", latin1("a\0b"));

    try (DecodedImage read = decode(file);
        PixelBuffer expected = BufferedImages.toBuffer(jdkReader(file, "png").read(0))) {
      assertSamePixels(read.pixels(), expected);
    }
  }

  @Test
  void theColourKeyBecomesTransparent() throws IOException {
    try (DecodedImage read =
        decode(
            rgb(2, 1, new byte[] {0, 1, 2, 3, 1, 2, 4}, "tRNS", new byte[] {0, 1, 0, 2, 0, 3}))) {
      assertThat(read.pixels().get(0, 0).hex()).isEqualTo("#01020300");
      assertThat(read.pixels().get(1, 0).hex()).isEqualTo("#010204");
    }
  }

  @Test
  void aDamagedProfileIsLeftOut() throws IOException {
    try (DecodedImage read =
        decode(rgb(1, 1, new byte[] {0, 1, 2, 3}, "iCCP", latin1("a\0\0junk")))) {
      assertThat(read.pixels().get(0, 0).hex()).isEqualTo("#010203");
      assertThat(read.metadata().colourSpace().isTagged()).isFalse();
    }
  }

  @Test
  void aWrongChecksumIsDamage() throws IOException {
    byte[] file = rgb(1, 1, new byte[4], "tEXt", new byte[0]);
    file[file.length - 13]++;

    assertThatThrownBy(() -> decode(file))
        .hasMessage("in: damaged PNG: the checksum of its IDAT chunk is wrong");
  }

  @Test
  void aHugeSizeIsRefusedFromTheHeader() throws IOException {
    byte[] file = rgb(900_000, 900_000, new byte[4], "tEXt", new byte[0]);

    assertThatThrownBy(() -> decode(file))
        .hasMessage("in: 900000x900000 is more than the limit of 2000000000 pixels (--max-pixels)");
    assertThatThrownBy(
            () -> new ImageDecoder(Long.MAX_VALUE).read(new ByteArrayInputStream(file), "in"))
        .hasMessageStartingWith("in: truncated PNG: its header promises 900000x900000 pixels");
  }

  /** An 8-bit RGB file with one further chunk, and its data in two. */
  private static byte[] rgb(int width, int height, byte[] rows, String type, byte[] content)
      throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var deflater = new DeflaterOutputStream(packed)) {
      deflater.write(rows);
    }
    var out = new ByteArrayOutputStream();
    out.write(latin1("\211PNG\r\n\032\n"));
    out.write(
        chunk(
            "IHDR",
            ByteBuffer.allocate(13).putInt(width).putInt(height).put(new byte[] {8, 2}).array()));
    out.write(chunk(type, content));
    out.write(chunk("IDAT", Arrays.copyOf(packed.toByteArray(), 3)));
    out.write(chunk("IDAT", Arrays.copyOfRange(packed.toByteArray(), 3, packed.size())));
    out.write(chunk("IEND", new byte[0]));
    return out.toByteArray();
  }

  private static byte[] chunk(String type, byte[] content) {
    var sum = new CRC32();
    sum.update(latin1(type));
    sum.update(content);
    return ByteBuffer.allocate(content.length + 12)
        .putInt(content.length)
        .put(latin1(type))
        .put(content)
        .putInt((int) sum.getValue())
        .array();
  }
}
