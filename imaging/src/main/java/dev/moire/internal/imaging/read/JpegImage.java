package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.Block;
import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Rows;
import dev.moire.internal.imaging.colour.Inks;
import dev.moire.internal.imaging.jpeg.JpegCodec;
import dev.moire.internal.imaging.jpeg.JpegMetadata;
import dev.moire.internal.imaging.jpeg.Segment;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A JPEG file. */
final class JpegImage implements StoredImage {
  private static final int MANY_BLOCKS = 4096;

  private final ByteSource file;
  private final Supplier<JpegCodec> codec;
  private final ImageHeader header;
  private final FoundMetadata metadata;
  private final int components;
  private final Segment frame;
  private final long blocksOfFirstScan;

  /** Whether its data ends in a block that is too small a part of it to refuse it for. */
  private final boolean mayLackLastBytes;

  /** What the codec holds beside the pixels: all the coefficients, if the file is progressive. */
  private final long workingBytes;

  JpegImage(ByteSource file, Supplier<JpegCodec> codec) throws IOException {
    this.file = file;
    this.codec = codec;
    List<Segment> segments = Segment.header(file);
    frame = frameOf(segments);
    ByteBuffer fields = file.read(frame.start(), frame.length());
    if (fields.get(0) != 8) {
      throw new IOException("Unsupported samples of " + fields.get(0) + " bits");
    }

    header = new ImageHeader(fields.getChar(3), fields.getChar(1), PixelFormat.U8);
    components = fields.get(5);
    metadata = JpegMetadata.read(file, segments);
    metadata.setGrey(components == 1);
    if (components == 4) {
      metadata.setConverted();
    }
    int blocks = 0;
    int mostBlocks = 1;
    for (int c = 0; c < components; c++) {
      int sampling = fields.get(7 + 3 * c);
      int own = (sampling >> 4) * (sampling & 15);
      blocks += own;
      mostBlocks = Math.max(mostBlocks, own);
    }
    blocksOfFirstScan = (long) header.width() * header.height() / 64 * blocks / mostBlocks;
    mayLackLastBytes =
        !frame.isProgressiveFrame()
            && components < 4
            && file.read(segments.getLast().start(), 1).get() == components
            && blocksOfFirstScan >= MANY_BLOCKS;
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

  /** A Huffman code has at least one bit, and each block needs one; two unless progressive. */
  @Override
  public long leastFileBytes() {
    return frame.isArithmeticFrame() ? 0 : blocksOfFirstScan / (frame.isProgressiveFrame() ? 8 : 4);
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
    // Arithmetic decoding takes any data for complete, so only the end marker can vouch for it.
    if (frame.isArithmeticFrame()) {
      Segment.checkComplete(file);
    } else if (frame.isProgressiveFrame()
        && file.read(file.size() - 2, 2).getChar() != 0xff00 + Segment.END_OF_IMAGE) {
      Segment.checkScans(file, components);
    }
    Rgba unreached = Rgba.parse("#808080");
    into.set(into.width() - 1, into.height() - 1, unreached);
    try {
      codec
          .get()
          .decode(file, components, into)
          .ifPresent(
              damage ->
                  metadata.warn("it is damaged, and part of the picture may be wrong: " + damage));
    } catch (EOFException cutShort) {
      // The codec leaves the blocks that the data does not reach grey.
      if (!mayLackLastBytes || into.get(into.width() - 1, into.height() - 1).equals(unreached)) {
        throw cutShort;
      }
      metadata.warn("its last few bytes are missing, so a few pixels in a corner may be wrong");
    }
    if (components == 4) {
      Inks inks = Inks.of(metadata.profile());
      IntStream.range(0, into.height()).parallel().forEach(y -> toRgb(inks, into, y));
    }
  }

  private static void toRgb(Inks inks, PixelBuffer image, int y) {
    float[] row = new float[image.width() * 4];
    Rows.read(image, y, row);
    for (int i = 0; i < row.length; i++) {
      row[i] = 1 - row[i];
    }
    inks.toRgb(row);
    for (int i = 3; i < row.length; i += 4) {
      row[i] = 1;
    }
    Rows.write(row, image, y);
  }
}
