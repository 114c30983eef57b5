package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.metadata.OutputMetadata;
import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.DirectoryWriter;
import dev.moire.internal.imaging.tiff.Field;
import dev.moire.internal.imaging.tiff.Tag;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import java.util.Set;

/**
 * Writes TIFF as deflated strips and then their directory. The header comes last of all, when the
 * size shows whether the file has to be BigTIFF. ImageIO's writers compress on one thread, and the
 * JDK's has no BigTIFF.
 *
 * @param classicLimit the size beyond which offsets need 64 bits
 */
record TiffWriter(StoredChannels samples, OutputMetadata metadata, long classicLimit) {
  static final long CLASSIC_LIMIT = 0xffff_ffffL;

  private static final int HEADER_ROOM = 16;
  private static final int DEFLATE = 8;
  private static final int GREY = 1;
  private static final int RGB = 2;
  private static final int FROM_THE_LEFT = 2;
  private static final int STRAIGHT_ALPHA = 2;
  private static final int FLOATING_POINT = 3;

  void write(StripCompressor strips, FileChannel file) throws IOException {
    OutputStream out = Channels.newOutputStream(file);

    OutputMetadata.Tiff fields = metadata.tiff(samples.isGrey());
    byte[] note = fields.start().array();
    boolean pinned =
        note.length > 0
            && fields.fields().child(Tag.EXIF).field(Tag.MAKER_NOTE).orElseThrow().offset()
                >= HEADER_ROOM;
    // Deeper samples are compressed in the machine's byte order, which the file then has to have.
    ByteOrder order =
        pinned && strips.image().format() == PixelFormat.U8
            ? fields.order()
            : ByteOrder.nativeOrder();
    out.write(pinned ? note : new byte[HEADER_ROOM]);
    long[] offsets = new long[strips.stripCount()];
    Directory tags = writeStrips(strips, fields.fields(), offsets, file);
    long start = file.position();
    for (int offsetType : new int[] {Field.LONG, Field.LONG8}) {
      var writer =
          new DirectoryWriter(order, offsetType, pinned ? Set.of(Tag.MAKER_NOTE) : Set.of());
      byte[] directory =
          writer.write(tags.with(Tag.STRIP_OFFSETS, Field.of(offsetType, offsets)), start);
      if (offsetType == Field.LONG8 || start + directory.length <= classicLimit) {
        out.write(directory);
        file.position(0);
        out.write(writer.header(start));
        return;
      }
    }
  }

  /**
   * Adds a page at the end of a classic file in the machine's byte order.
   *
   * @param link where the offset of the page's directory belongs
   * @return the same for the next page
   */
  long append(StripCompressor strips, long link, FileChannel file) throws IOException {
    long[] offsets = new long[strips.stripCount()];
    Directory tags = writeStrips(strips, metadata.tiff(samples.isGrey()).fields(), offsets, file);
    long start = file.position();
    byte[] directory =
        new DirectoryWriter(ByteOrder.nativeOrder(), Field.LONG, Set.of())
            .write(tags.with(Tag.STRIP_OFFSETS, Field.of(Field.LONG, offsets)), start);
    if (start + directory.length > classicLimit) {
      throw new IOException(
          "a TIFF of several pages cannot be larger than 4 GB; write numbered images");
    }
    Channels.newOutputStream(file).write(directory);
    file.write(ByteBuffer.allocate(4).order(ByteOrder.nativeOrder()).putInt(0, (int) start), link);
    return start + 2 + 12L * ByteBuffer.wrap(directory).order(ByteOrder.nativeOrder()).getChar();
  }

  /**
   * Notes where each strip goes, and gives all the other fields. The file ends at an even offset.
   */
  private Directory writeStrips(
      StripCompressor strips, Directory fields, long[] offsets, FileChannel file)
      throws IOException {
    OutputStream out = Channels.newOutputStream(file);
    long[] sizes = new long[offsets.length];
    strips.run(
        this::compress,
        (index, strip) -> {
          offsets[index] = file.position();
          sizes[index] = strip.length;
          out.write(strip);
        });
    out.write(new byte[(int) (file.position() % 2)]);
    return describe(strips, fields).with(Tag.STRIP_SIZES, Field.of(Field.LONG, sizes));
  }

  private Directory describe(StripCompressor strips, Directory fields) {
    Strips image = strips.image();
    Directory tags =
        fields
            .with(Tag.WIDTH, Field.of(Field.LONG, image.width()))
            .with(Tag.HEIGHT, Field.of(Field.LONG, image.height()))
            .with(Tag.BITS_PER_SAMPLE, perChannel(image.format().bytesPerPixel() * 2))
            .with(Tag.COMPRESSION, Field.of(Field.SHORT, DEFLATE))
            .with(Tag.PHOTOMETRIC, Field.of(Field.SHORT, samples.isGrey() ? GREY : RGB))
            .with(Tag.SAMPLES_PER_PIXEL, Field.of(Field.SHORT, samples.count))
            .with(
                Tag.ROWS_PER_STRIP,
                Field.of(Field.LONG, Math.min(image.height(), strips.stripRows())));
    if (samples.hasAlpha()) {
      tags = tags.with(Tag.EXTRA_SAMPLES, Field.of(Field.SHORT, STRAIGHT_ALPHA));
    }
    return image.format() == PixelFormat.F32
        ? tags.with(Tag.SAMPLE_FORMAT, perChannel(FLOATING_POINT))
        : tags.with(Tag.PREDICTOR, Field.of(Field.SHORT, FROM_THE_LEFT));
  }

  private Field perChannel(int value) {
    long[] values = new long[samples.count];
    Arrays.fill(values, value);
    return Field.of(Field.SHORT, values);
  }

  private byte[] compress(PixelBuffer strip) {
    int step = samples.pixelBytes(strip.format());
    int length = strip.width() * step;
    byte[] rows = new byte[length * strip.height()];
    byte[] row = new byte[(int) strip.rowBytes()];
    ByteBuffer words = ByteBuffer.wrap(row).order(ByteOrder.nativeOrder());
    for (int y = 0; y < strip.height(); y++) {
      samples.pack(strip, y, row);
      if (strip.format() == PixelFormat.U8) {
        for (int i = length - 1; i >= step; i--) {
          row[i] -= row[i - step];
        }
      } else if (strip.format() == PixelFormat.U16) {
        for (int i = length - 2; i >= step; i -= 2) {
          words.putShort(i, (short) (words.getShort(i) - words.getShort(i - step)));
        }
      }
      System.arraycopy(row, 0, rows, y * length, length);
    }
    return Deflate.stream(rows);
  }
}
