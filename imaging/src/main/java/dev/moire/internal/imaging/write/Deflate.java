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

  private static final int QUICK = 2;
  private static final int THOROUGH = 6;
  private static final int SAMPLES = 4;
  private static final int MOST_SAMPLE_BYTES = 2048;

  private Deflate() {}

  /** Raw blocks that end on a byte boundary and that others may follow. */
  static byte[] part(byte[] data) {
    int length = Math.min(MOST_SAMPLE_BYTES, data.length / SAMPLES / 16);
    if (length < 256) {
      return search(data, THOROUGH);
    }
    byte[] sample = new byte[SAMPLES * length];
    for (int i = 0; i < SAMPLES; i++) {
      System.arraycopy(data, data.length / (2 * SAMPLES) * (2 * i + 1), sample, i * length, length);
    }
    int searched = search(sample, QUICK).length;
    if (searched < sample.length / 8) {
      return search(data, THOROUGH);
    }
    return searched < 0.9 * entropy(sample) ? search(data, QUICK) : HuffmanBlock.of(data);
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

  /** About the bytes that Huffman codes would take, none of which is shorter than a bit. */
  private static double entropy(byte[] data) {
    int[] counts = new int[256];
    for (byte value : data) {
      counts[value & 0xff]++;
    }
    double bits = 0;
    for (int count : counts) {
      bits +=
          count == 0
              ? 0
              : count * Math.max(1, Math.log((double) data.length / count) / Math.log(2));
    }
    return bits / 8;
  }

  private static byte[] search(byte[] data, int level) {
    var out = new ByteArrayOutputStream();
    byte[] buffer = new byte[1 << 15];
    try (var deflater = new Deflater(level, true)) {
      deflater.setInput(data);
      int count;
      do {
        count = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
        out.write(buffer, 0, count);
      } while (count == buffer.length);
    }
    return out.toByteArray();
  }
}
