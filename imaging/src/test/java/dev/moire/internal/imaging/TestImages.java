package dev.moire.internal.imaging;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.DirectoryWriter;
import dev.moire.internal.imaging.tiff.Field;
import dev.moire.internal.imaging.tiff.Tag;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import javax.imageio.IIOImage;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Makes images and files for tests, and compares pixels. */
public final class TestImages {
  private TestImages() {}

  /** The colour at a column and a row. */
  public interface Colours {
    Rgba at(int x, int y);
  }

  public static PixelBuffer paint(int width, int height, PixelFormat format, Colours colours) {
    PixelBuffer image = PixelBuffer.allocate(width, height, format);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        image.set(x, y, colours.at(x, y));
      }
    }
    return image;
  }

  /** Opaque 8-bit waves with a little grain. */
  public static PixelBuffer photo(int width, int height) {
    var random = new SplittableRandom(1);
    return paint(
        width,
        height,
        PixelFormat.U8,
        (x, y) ->
            new Rgba(
                (float) (0.5 + 0.4 * Math.sin(x / 29.0) + random.nextDouble(0.01)),
                (float) (0.5 + 0.4 * Math.cos(y / 23.0)),
                (float) (0.5 + 0.4 * Math.sin((x + y) / 41.0)),
                1));
  }

  /** Random samples; float colours go beyond 0..1. An alpha below 0 stands for a random one. */
  public static PixelBuffer noise(int width, int height, PixelFormat format, float alpha) {
    var random = new SplittableRandom(2);
    float reach = format == PixelFormat.F32 ? 100 : 0;
    return paint(
        width,
        height,
        format,
        (_, _) ->
            new Rgba(
                random.nextFloat(-reach, 1 + reach),
                random.nextFloat(),
                random.nextFloat(),
                alpha < 0 ? random.nextFloat() : alpha));
  }

  public static byte[] encode(ImageEncoder encoder, PixelBuffer image) {
    var out = new ByteArrayOutputStream();
    encoder.write(image, out, "out");
    return out.toByteArray();
  }

  /** Skips the test if the file needs a library that is not installed. */
  public static DecodedImage decode(byte[] file) {
    try {
      return new ImageDecoder().read(new ByteArrayInputStream(file), "in");
    } catch (ImageException e) {
      assumeTrue(!e.getMessage().contains("which is not installed"), e.getMessage());
      throw e;
    }
  }

  /** A file from the JDK's own writer. */
  public static byte[] jdkEncode(
      BufferedImage image, String format, Consumer<ImageWriteParam> options) throws IOException {
    ImageWriter writer = ImageIo.jdkWriter(format);
    ImageWriteParam parameters = writer.getDefaultWriteParam();
    options.accept(parameters);
    var bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, null), parameters);
    }
    return bytes.toByteArray();
  }

  /** The JDK's own reader, on a file. */
  public static ImageReader jdkReader(byte[] file, String format) {
    ImageReader reader = ImageIo.jdkReader(format);
    reader.setInput(ImageIo.stream(ByteSource.of(file)));
    return reader;
  }

  public static void assertSamePixels(PixelBuffer actual, PixelBuffer expected) {
    assertThat(List.of(actual.width(), actual.height(), actual.format()))
        .isEqualTo(List.of(expected.width(), expected.height(), expected.format()));
    assertThat(actual.pixels().mismatch(expected.pixels())).as("first wrong byte").isEqualTo(-1);
  }

  /** The mean difference of the colour samples, in levels of 255. */
  public static double meanError(PixelBuffer a, PixelBuffer b) {
    double sum = 0;
    for (int y = 0; y < a.height(); y++) {
      for (int x = 0; x < a.width(); x++) {
        for (int c = 0; c < 3; c++) {
          sum += Math.abs(a.get(x, y).channel(c) - b.get(x, y).channel(c));
        }
      }
    }
    return sum * 255 / 3 / a.width() / a.height();
  }

  /** Skips the test without an optional library. */
  public static void assumeInstalled(NativeLibrary library) {
    assumeTrue(library.isInstalled());
  }

  /** Skips the test without the library that a format needs. */
  public static void assumeInstalled(FileFormat format) {
    try {
      format.checkInstalled();
    } catch (ImageException e) {
      assumeTrue(false, e.getMessage());
    }
  }

  /** An image of one colour. */
  public static PixelBuffer flat(PixelFormat format, String colour) {
    return paint(16, 16, format, (_, _) -> Rgba.parse(colour));
  }

  /** Compares the first channels, in levels of 255. */
  public static void assertLevels(Rgba actual, double tolerance, double... expected) {
    double[] levels = new double[expected.length];
    Arrays.setAll(levels, c -> actual.channel(c) * 255.0);
    assertThat(levels).containsExactly(expected, within(tolerance));
  }

  /** A PNG file with one more chunk, after its header. */
  public static byte[] withChunk(byte[] png, String type, byte[] content) {
    var sum = new CRC32();
    sum.update(latin1(type));
    sum.update(content);
    return ByteBuffer.allocate(png.length + 12 + content.length)
        .put(png, 0, 33)
        .putInt(content.length)
        .put(latin1(type))
        .put(content)
        .putInt((int) sum.getValue())
        .put(png, 33, png.length - 33)
        .array();
  }

  /** A big-endian TIFF file of one strip, with further fields that each hold one short number. */
  public static byte[] tiff(Directory fields, byte[] strip, int... tagsAndValues) {
    Directory tags =
        fields
            .with(Tag.STRIP_OFFSETS, Field.of(Field.LONG, 8))
            .with(Tag.STRIP_SIZES, Field.of(Field.LONG, strip.length));
    for (int i = 0; i < tagsAndValues.length; i += 2) {
      tags = tags.with(tagsAndValues[i], Field.of(Field.SHORT, tagsAndValues[i + 1]));
    }
    var writer = new DirectoryWriter(BIG_ENDIAN, Field.LONG, Set.of());
    int start = 8 + strip.length + strip.length % 2;
    byte[] directory = writer.write(tags, start);
    return ByteBuffer.allocate(start + directory.length)
        .put(writer.header(start))
        .put(strip)
        .put(start, directory)
        .array();
  }

  /** Each character as one byte. */
  public static byte[] latin1(String text) {
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }

  /** A JPEG file with one more segment, ahead of the others. */
  public static byte[] withSegment(byte[] jpeg, int marker, String name, byte[] content) {
    int length = 2 + name.length() + content.length;
    return ByteBuffer.allocate(jpeg.length + 2 + length)
        .put(jpeg, 0, 2)
        .put((byte) -1)
        .put((byte) marker)
        .putChar((char) length)
        .put(latin1(name))
        .put(content)
        .put(jpeg, 2, jpeg.length - 2)
        .array();
  }
}
