package dev.moire.internal.imaging.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.PngChunk;
import dev.moire.internal.imaging.colour.Cicp;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.metadata.OutputMetadata;
import dev.moire.internal.imaging.metadata.Resolution;
import dev.moire.internal.imaging.metadata.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.Adler32;

/**
 * Writes PNG as strips that are compressed in parallel and join into one zlib stream. ImageIO's
 * writer has one thread, and takes many times as long as decoding and rendering together.
 */
final class PngWriter {
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};

  private static final byte[] NOTHING = {};
  private static final int ADLER_MODULUS = 65521;
  private static final byte SUB = 1;
  private static final byte UP = 2;

  private final StoredChannels samples;
  private final OutputStream out;
  private long adlerLow = 1;
  private long adlerHigh;

  private PngWriter(StoredChannels samples, OutputStream out) {
    this.samples = samples;
    this.out = out;
  }

  static void write(
      StripCompressor strips, StoredChannels samples, OutputMetadata metadata, OutputStream out)
      throws IOException {
    var writer = new PngWriter(samples, out);
    writer.header(strips.image(), metadata);
    strips.run(writer::compress, (index, part) -> writer.data(part, index, strips.stripCount()));
    writer.chunk("IEND");
  }

  private void header(Strips image, OutputMetadata metadata) throws IOException {
    out.write(SIGNATURE);
    ByteBuffer fields = ByteBuffer.allocate(13).putInt(image.width()).putInt(image.height());
    fields
        .put((byte) (image.format().bytesPerPixel() * 2))
        .put((byte) ((samples.isGrey() ? 0 : 2) | (samples.hasAlpha() ? 4 : 0)));
    chunk("IHDR", fields.array());
    ColourSpace space = metadata.colourSpace();
    Optional<Cicp> codes =
        space
            .cicp()
            .filter(
                stated ->
                    !stated.equals(Cicp.SRGB) && stated.primaries() != 2 && stated.transfer() != 2);
    if (codes.isPresent()) {
      chunk(
          "cICP", new byte[] {(byte) codes.get().primaries(), (byte) codes.get().transfer(), 0, 1});
    }
    if (space.gamma().isPresent()) {
      chunk(
          "gAMA",
          ByteBuffer.allocate(4)
              .putInt((int) Math.round(100_000 / space.gamma().getAsDouble()))
              .array());
    }
    byte[] profile = metadata.profile(samples.isGrey());
    if (profile.length > 0) {
      chunk("iCCP", ascii("ICC profile\0\0"), Deflate.stream(profile));
    }
    if (metadata.resolution().isPresent()) {
      Resolution dpi = metadata.resolution().get();
      ByteBuffer density = ByteBuffer.allocate(9);
      density.putInt((int) Math.round(dpi.x() * Resolution.METRE));
      density.putInt((int) Math.round(dpi.y() * Resolution.METRE));
      chunk("pHYs", density.put((byte) 1).array());
    }
    byte[] exif = metadata.exif(Integer.MAX_VALUE);
    if (exif.length > 0) {
      chunk("eXIf", exif);
    }
    byte[] xmp = metadata.xmp(EnumSet.allOf(OutputMetadata.Place.class));
    if (xmp.length > 0) {
      chunk("iTXt", ascii("XML:com.adobe.xmp\0\0\0\0\0"), xmp);
    }
    byte[] iptc = metadata.imageResources();
    if (iptc.length > 0) {
      // PNG has no chunk for IPTC. This is ImageMagick's wrapping, which other programs read too.
      String digits = HexFormat.of().formatHex(iptc).replaceAll(".{1,72}", "$0\n");
      String length = String.format(Locale.ROOT, "\nIPTC profile\n%8d\n", iptc.length);
      chunk("zTXt", ascii("Raw profile type iptc\0\0"), Deflate.stream(ascii(length + digits)));
    }
    for (Text text : metadata.texts()) {
      String value = text.value().replace("\0", "");
      if (text.language().isEmpty() && ISO_8859_1.newEncoder().canEncode(value)) {
        chunk("tEXt", (text.keyword() + "\0" + value).getBytes(ISO_8859_1));
      } else {
        chunk(
            "iTXt",
            (text.keyword() + "\0\0\0" + text.language() + "\0\0").getBytes(ISO_8859_1),
            value.getBytes(UTF_8));
      }
    }
  }

  private record Part(ByteBuffer deflated, long adler, int length) {}

  /** Each row is predicted from the one above; a strip's first, having none, from the left. */
  private Part compress(PixelBuffer strip) {
    int step = samples.pixelBytes(strip.format());
    int length = strip.width() * step;
    byte[] filtered = new byte[(length + 1) * strip.height()];
    byte[] row = new byte[(int) strip.rowBytes()];
    byte[] above = new byte[row.length];
    byte[] difference = new byte[length];
    if (strip.format() == PixelFormat.U16) {
      MemorySegment all = strip.pixels();
      MemorySegment.copy(
          all,
          ValueLayout.JAVA_CHAR,
          0,
          all,
          ValueLayout.JAVA_CHAR.withOrder(ByteOrder.BIG_ENDIAN),
          0,
          all.byteSize() / 2);
    }
    for (int y = 0; y < strip.height(); y++) {
      samples.pack(strip, y, row);
      if (y == 0) {
        System.arraycopy(row, 0, above, step, length - step);
      }
      subtract(row, above, difference);
      filtered[y * (length + 1)] = y == 0 ? SUB : UP;
      System.arraycopy(difference, 0, filtered, y * (length + 1) + 1, length);
      byte[] spare = above;
      above = row;
      row = spare;
    }
    var adler = new Adler32();
    adler.update(filtered);
    return new Part(ByteBuffer.wrap(Deflate.part(filtered)), adler.getValue(), filtered.length);
  }

  private static void subtract(byte[] row, byte[] prediction, byte[] difference) {
    for (int i = 0; i < difference.length; i++) {
      difference[i] = (byte) (row[i] - prediction[i]);
    }
  }

  private void data(Part part, int index, int count) throws IOException {
    // The checksum of a concatenation: the earlier bytes' sum counts once more for each later byte.
    adlerHigh =
        Math.floorMod(
            adlerHigh + (part.adler() >> 16) + part.length() * (adlerLow - 1), ADLER_MODULUS);
    adlerLow = Math.floorMod(adlerLow + (part.adler() & 0xffff) - 1, ADLER_MODULUS);

    chunk(
        "IDAT",
        index == 0 ? Deflate.ZLIB_HEADER : NOTHING,
        part.deflated().array(),
        index == count - 1 ? Deflate.end(adlerHigh << 16 | adlerLow) : NOTHING);
  }

  private void chunk(String type, byte[]... parts) throws IOException {
    PngChunk.write(out, type, parts);
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}
