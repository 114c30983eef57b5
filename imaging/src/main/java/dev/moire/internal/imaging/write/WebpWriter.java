package dev.moire.internal.imaging.write;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.moire.internal.imaging.CFunction;
import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Scratch;
import dev.moire.internal.imaging.metadata.OutputMetadata;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Writes WebP through libwebp, without loss at quality 100, and adds the chunks for metadata. */
final class WebpWriter {
  private static final int FIRST_CHUNK = 12;
  private static final int EXTENDED_HEADER = 18;

  private WebpWriter() {}

  static void write(
      PixelBuffer image, boolean alpha, int quality, OutputMetadata metadata, OutputStream out)
      throws IOException {
    byte[] plain = compress(image, quality);
    byte[] profile = metadata.profile(false);
    byte[] exif = metadata.exif(Integer.MAX_VALUE);
    byte[] xmp = metadata.xmp(Set.of(OutputMetadata.Place.EXIF));
    int flags =
        (profile.length > 0 ? 0x20 : 0)
            | (exif.length > 0 ? 0x08 : 0)
            | (xmp.length > 0 ? 0x04 : 0);
    if (flags == 0) {
      out.write(plain);
      return;
    }
    var chunks = new ByteArrayOutputStream();
    chunks.writeBytes("WEBP".getBytes(US_ASCII));
    chunk("VP8X", canvas(flags | (alpha ? 0x10 : 0), image.width(), image.height()), chunks);
    chunk("ICCP", profile, chunks);
    chunks.writeBytes(imageChunks(plain));
    chunk("EXIF", exif, chunks);
    chunk("XMP ", xmp, chunks);
    chunk("RIFF", chunks.toByteArray(), out);
  }

  /** The content of the extended header. */
  static byte[] canvas(int flags, int width, int height) {
    ByteBuffer canvas = ByteBuffer.allocate(11).order(LITTLE_ENDIAN);
    return Arrays.copyOf(
        canvas.putInt(0, flags).putInt(4, width - 1).putInt(7, height - 1).array(), 10);
  }

  /** The chunks of a file from {@link #compress} that hold its pixels. */
  static byte[] imageChunks(byte[] plain) {
    int start = FIRST_CHUNK + (plain[FIRST_CHUNK + 3] == 'X' ? EXTENDED_HEADER : 0);
    return Arrays.copyOfRange(plain, start, plain.length);
  }

  static byte[] compress(PixelBuffer image, int quality) throws IOException {
    NativeLibrary library = NativeLibrary.WEBP;
    try (var scratch = new Scratch()) {
      MemorySegment result = scratch.allocate(8);
      long pixels = image.pixels().address();
      int stride = (int) image.rowBytes();
      long size =
          quality == 100
              ? library.call(
                  "WebPEncodeLosslessRGBA",
                  pixels,
                  image.width(),
                  image.height(),
                  stride,
                  result.address())
              : (long)
                  library
                      .function("WebPEncodeRGBA")
                      .invoke(
                          FunctionDescriptor.of(
                              JAVA_LONG,
                              JAVA_LONG,
                              JAVA_INT,
                              JAVA_INT,
                              JAVA_INT,
                              JAVA_FLOAT,
                              JAVA_LONG),
                          List.of(
                              pixels,
                              image.width(),
                              image.height(),
                              stride,
                              (float) quality,
                              result.address()));
      if (size == 0) {
        throw new IOException(
            "libwebp cannot encode an image so large and detailed; try a lower quality");
      }
      return CFunction.memory(scratch.own(result.get(JAVA_LONG, 0), library, "WebPFree"), size)
          .toArray(JAVA_BYTE);
    }
  }

  static void chunk(String name, byte[] content, OutputStream out) throws IOException {
    if (content.length > 0) {
      out.write(
          ByteBuffer.allocate(8)
              .order(LITTLE_ENDIAN)
              .put(name.getBytes(US_ASCII))
              .putInt(content.length)
              .array());
      out.write(content);
      out.write(new byte[content.length % 2]);
    }
  }
}
