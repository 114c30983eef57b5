package dev.moire.internal.imaging.write;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.zip.Adler32;
import java.util.zip.Deflater;

/**
 * Compresses predicted rows with as much effort as pays. The noise of a photo has no repeats, and
 * Huffman codes alone are both smaller there and several times faster; a drawing needs the search
 * for repeats, which is fast when they are long. A trial on a few samples tells which this is.
 */
final class Deflate {
  static final byte[] ZLIB_HEADER = {0x78, 0x01};

  /** So few are done by zlib before the JIT has compiled anything of ours. */
  private static final int FEW_BYTES = 1 << 19;

  /** A JVM that is told to end waits for native calls, so each gets only so many bytes. */
  private static final int PIECE = 1 << 16;

  private static final int SAMPLES = 4;
  private static final int MOST_SAMPLE_BYTES = 2048;

  private record Effort(int level, int strategy) {
    static final Effort HUFFMAN = new Effort(1, Deflater.HUFFMAN_ONLY);
    static final Effort QUICK = new Effort(2, Deflater.DEFAULT_STRATEGY);
    static final Effort THOROUGH = new Effort(6, Deflater.DEFAULT_STRATEGY);
  }

  private Deflate() {}

  /** Raw blocks that end on a byte boundary and that others may follow. */
  static byte[] part(byte[] data) {
    int length = Math.min(MOST_SAMPLE_BYTES, data.length / SAMPLES / 16);
    if (length < 256) {
      return zlib(data, Effort.THOROUGH);
    }
    byte[] sample = new byte[SAMPLES * length];
    for (int i = 0; i < SAMPLES; i++) {
      System.arraycopy(data, data.length / (2 * SAMPLES) * (2 * i + 1), sample, i * length, length);
    }
    int searched = zlib(sample, Effort.QUICK).length;
    if (searched < sample.length / 8) {
      return zlib(data, Effort.THOROUGH);
    }
    if (searched < 0.9 * zlib(sample, Effort.HUFFMAN).length) {
      return zlib(data, Effort.QUICK);
    }
    return data.length < FEW_BYTES ? zlib(data, Effort.HUFFMAN) : HuffmanBlock.of(data);
  }

  /** What follows the last part of a zlib stream: an empty last block, and the checksum. */
  static byte[] end(long adler) {
    return ByteBuffer.allocate(6).putShort((short) 0x0300).putInt((int) adler).array();
  }

  /** A whole zlib stream. */
  static byte[] stream(byte[] data) {
    var adler = new Adler32();
    adler.update(data);
    byte[] part = part(data);
    return ByteBuffer.allocate(part.length + 8)
        .put(ZLIB_HEADER)
        .put(part)
        .put(end(adler.getValue()))
        .array();
  }

  private static byte[] zlib(byte[] data, Effort effort) {
    var out = new ByteArrayOutputStream();
    byte[] buffer = new byte[1 << 15];
    var deflater = new Deflater(effort.level(), true);
    try {
      deflater.setStrategy(effort.strategy());
      // A new strategy takes effect at the end of a call, so make one with no input.
      out.write(buffer, 0, deflater.deflate(buffer));
      for (int at = 0; at < data.length; at += PIECE) {
        deflater.setInput(data, at, Math.min(PIECE, data.length - at));
        while (!deflater.needsInput()) {
          out.write(buffer, 0, deflater.deflate(buffer));
        }
      }
      int count;
      do {
        count = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
        out.write(buffer, 0, count);
      } while (count == buffer.length);
    } finally {
      deflater.end();
    }
    return out.toByteArray();
  }
}
