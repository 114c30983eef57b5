package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.Block;
import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.Inks;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rows;
import dev.moire.internal.imaging.jpeg.JpegCodec;
import dev.moire.internal.imaging.jpeg.JpegMetadata;
import dev.moire.internal.imaging.jpeg.Segment;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;

/** A JPEG file. */
final class JpegImage implements StoredImage {
  private final ByteSource file;
  private final Supplier<JpegCodec> codec;
  private final ImageHeader header;
  private final FoundMetadata metadata;
  private final int components;

  /** What the codec holds beside the pixels: all the coefficients, if the file is progressive. */
  private final long workingBytes;

  JpegImage(ByteSource file, Supplier<JpegCodec> codec) throws IOException {
    this.file = file;
    this.codec = codec;
    List<Segment> segments = Segment.header(file);
    Segment frame = frameOf(segments);
    ByteBuffer fields = file.read(frame.start(), frame.length());
    if (fields.get(0) != 8) {
      throw new IOException("Unsupported samples of " + fields.get(0) + " bits");
    }
    if (file.size() > Integer.MAX_VALUE - 8) {
      throw new IOException("Unsupported files of more than 2 GB");
    }
    header = new ImageHeader(fields.getChar(3), fields.getChar(1), PixelFormat.U8);
    components = fields.get(5);
    metadata = JpegMetadata.read(file, segments);
    int blocks = 0;
    int mostBlocks = 1;
    for (int c = 0; c < components; c++) {
      int sampling = fields.get(7 + 3 * c);
      int own = (sampling >> 4) * (sampling & 15);
      blocks += own;
      mostBlocks = Math.max(mostBlocks, own);
    }
    workingBytes =
        frame.isProgressiveFrame()
            ? 2L * header.width() * header.height() * blocks / mostBlocks
            : 0;
  }

  private static Segment frameOf(List<Segment> segments) throws IOException {
    for (Segment segment : segments) {
      if (segment.isFrame()) {
        return segment;
      }
    }
    throw new IOException("it gives no size");
  }

  @Override
  public ImageHeader header() {
    return header;
  }

  @Override
  public FoundMetadata metadata() {
    return metadata;
  }

  @Override
  public int reduction(int most) {
    int divisor =
        Math.min(
            Integer.highestOneBit(Math.clamp(most, 1, 8)),
            Integer.lowestOneBit(header.width() | header.height()));
    return divisor > 1 && codec.get().reduces() ? divisor : 1;
  }

  @Override
  public void decode(PixelBuffer into) throws IOException {
    Block.checkRoom(workingBytes, "decoding a progressive JPEG");
    codec.get().decode(file, components, into);
    if (components == 4) {
      Inks inks = metadata.profile().length == 0 ? Inks.IDEAL : Inks.of(metadata.profile());
      float[] row = new float[into.width() * 4];
      for (int y = 0; y < into.height(); y++) {
        Rows.read(into, y, row);
        for (int i = 0; i < row.length; i++) {
          row[i] = 1 - row[i];
        }
        inks.toRgb(row);
        Rows.write(row, into, y);
      }
    }
  }
}
