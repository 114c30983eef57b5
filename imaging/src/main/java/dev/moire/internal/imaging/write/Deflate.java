package dev.moire.internal.imaging.write;

import java.io.ByteArrayOutputStream;
import java.util.zip.Deflater;

/**
 * Compresses predicted rows with as much effort as pays. The noise of a photo has no repeats, and
 * Huffman codes alone are both smaller there and several times faster; a drawing needs the search
 * for repeats, which is fast when they are long. A trial on a few samples tells which this is.
 */
final class Deflate {
  private static final int SAMPLES = 4;
  private static final int MOST_SAMPLE_BYTES = 8192;

  private Deflate() {}

  /** Raw blocks that end on a byte boundary and that others may follow. */
  static byte[] part(byte[] data) {
    return run(data, effortFor(data), Wrapping.PART);
  }

  /** A whole zlib stream. */
  static byte[] stream(byte[] data) {
    return run(data, effortFor(data), Wrapping.STREAM);
  }

  private enum Wrapping {
    PART,
    STREAM
  }

  private record Effort(int level, int strategy) {
    static final Effort HUFFMAN = new Effort(1, Deflater.HUFFMAN_ONLY);
    static final Effort QUICK = new Effort(2, Deflater.DEFAULT_STRATEGY);
    static final Effort THOROUGH = new Effort(6, Deflater.DEFAULT_STRATEGY);
  }

  private static Effort effortFor(byte[] data) {
    int length = Math.min(MOST_SAMPLE_BYTES, data.length / SAMPLES / 16);
    if (length < 256) {
      return Effort.THOROUGH;
    }
    byte[] sample = new byte[SAMPLES * length];
    for (int i = 0; i < SAMPLES; i++) {
      System.arraycopy(data, data.length / (2 * SAMPLES) * (2 * i + 1), sample, i * length, length);
    }
    int searched = run(sample, Effort.QUICK, Wrapping.PART).length;
    if (searched < sample.length / 8) {
      return Effort.THOROUGH;
    }
    return searched < 0.9 * run(sample, Effort.HUFFMAN, Wrapping.PART).length
        ? Effort.QUICK
        : Effort.HUFFMAN;
  }

  private static byte[] run(byte[] data, Effort effort, Wrapping wrapping) {
    var out = new ByteArrayOutputStream(data.length / 2);
    byte[] buffer = new byte[1 << 15];
    try (var deflater = new Deflater(effort.level(), wrapping == Wrapping.PART)) {
      deflater.setStrategy(effort.strategy());
      // A new strategy takes effect at the end of a call, so make one with no input.
      out.write(buffer, 0, deflater.deflate(buffer));
      deflater.setInput(data);
      if (wrapping == Wrapping.STREAM) {
        deflater.finish();
      }
      int count;
      do {
        count = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
        out.write(buffer, 0, count);
      } while (count == buffer.length);
    }
    return out.toByteArray();
  }
}
