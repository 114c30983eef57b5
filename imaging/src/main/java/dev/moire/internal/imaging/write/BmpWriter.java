package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.metadata.Resolution;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;

/** Writes 24-bit BMP, each strip at its place in the bottom-up order that all readers know. */
record BmpWriter(ImageEncoder settings) {
  private static final int HEADER_BYTES = 54;

  void write(Pipeline strips, FileChannel file) throws IOException {
    Strips image = strips.image();
    int stride = (image.width() * 3 + 3) & ~3;
    long size = HEADER_BYTES + (long) stride * image.height();
    Resolution dpi = settings.metadata().resolution().orElse(new Resolution(0, 0));
    ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    header.put((byte) 'B').put((byte) 'M').putInt((int) size).putInt(0).putInt(HEADER_BYTES);
    header
        .putInt(40)
        .putInt(image.width())
        .putInt(image.height())
        .putShort((short) 1)
        .putShort((short) 24);
    header.putInt(0).putInt((int) (size - HEADER_BYTES));
    header.putInt((int) Math.round(dpi.x() * Resolution.METRE));
    header.putInt((int) Math.round(dpi.y() * Resolution.METRE));
    OutputStream out = Channels.newOutputStream(file);
    out.write(header.array());
    strips.run(
        strip -> bottomUp(strip, stride),
        (index, rows) -> {
          file.position(size - (long) index * strips.stripRows() * stride - rows.length);
          out.write(rows);
        });
  }

  private byte[] bottomUp(PixelBuffer strip, int stride) {
    Alpha.flatten(strip, settings.background());
    byte[] rows = new byte[stride * strip.height()];
    for (int y = 0; y < strip.height(); y++) {
      byte[] rgba = strip.rows(y, 1).toArray(ValueLayout.JAVA_BYTE);
      for (int from = 0, to = (strip.height() - 1 - y) * stride;
          from < rgba.length;
          from += 4, to += 3) {
        rows[to] = rgba[from + 2];
        rows[to + 1] = rgba[from + 1];
        rows[to + 2] = rgba[from];
      }
    }
    return rows;
  }
}
