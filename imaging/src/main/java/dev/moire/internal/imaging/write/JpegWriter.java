package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.jpeg.JpegCodec;
import dev.moire.internal.imaging.jpeg.JpegMetadata;
import dev.moire.internal.imaging.jpeg.Segment;
import dev.moire.internal.imaging.metadata.OutputMetadata;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * Writes JPEG in parallel and without the whole image. Each strip is compressed as a file of its
 * own; since all use the same tables, their coded data joins into one scan at restart markers.
 */
record JpegWriter(JpegCodec codec, ImageEncoder settings, boolean grey, OutputMetadata metadata) {
  void write(StripCompressor strips, OutputStream out) throws IOException {
    out.write(marker(Segment.START_OF_IMAGE));
    out.write(JpegMetadata.write(metadata, grey));
    strips.run(
        strip -> {
          Alpha.flatten(strip, settings.background());
          return grey
              ? codec.encodeGrey(strip, settings.quality())
              : codec.encode(strip, settings.quality());
        },
        (index, file) -> {
          List<Segment> header = Segment.header(ByteSource.of(file));
          out.write(
              index == 0
                  ? tables(file, header, strips)
                  : marker(Segment.FIRST_RESTART + (index - 1) % 8));
          int start = (int) header.getLast().end();
          out.write(file, start, file.length - 2 - start);
        });
    out.write(marker(Segment.END_OF_IMAGE));
  }

  /** The first strip's header, with the whole height and the restart interval. */
  private byte[] tables(byte[] file, List<Segment> header, StripCompressor strips) {
    ByteBuffer out = ByteBuffer.allocate((int) header.getLast().end() + 6);
    for (Segment segment : header) {
      if (segment.marker() == Segment.SCAN && strips.stripCount() > 1) {
        int side = grey ? 8 : JpegCodec.unitSide(settings.quality());
        int units = Math.ceilDiv(strips.image().width(), side) * (strips.stripRows() / side);
        out.put(marker(Segment.RESTART_INTERVAL)).putChar((char) 4).putChar((char) units);
      }
      if (segment.marker() < Segment.APP0) {
        int start = out.position();
        out.put(file, (int) segment.start() - 4, segment.length() + 4);
        if (segment.isFrame()) {
          out.putChar(start + 5, (char) strips.image().height());
        }
      }
    }
    return Arrays.copyOf(out.array(), out.position());
  }

  private static byte[] marker(int code) {
    return new byte[] {-1, (byte) code};
  }
}
