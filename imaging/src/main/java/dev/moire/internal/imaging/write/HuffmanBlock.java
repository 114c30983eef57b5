package dev.moire.internal.imaging.write;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.PriorityQueue;

/**
 * Writes a deflate block of literals alone (RFC 1951, 3.2.7). It is several times as fast as zlib's
 * Huffman-only strategy, which would be most of the time that a photo takes to reach a PNG file.
 */
final class HuffmanBlock {
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final int END_OF_BLOCK = 256;
  private static final int SYMBOLS = 257;

  /** Four codes and the seven bits left over from before fit a word. */
  private static final int LONGEST_CODE = 14;

  /** One byte in so many is counted. A prime, so that no channel of a pixel is favoured. */
  private static final int SAMPLING_STEP = 7;

  /** The bytes coded in one call, so few that the JIT soon has a whole method to compile. */
  private static final int RUN = 1024;

  private static final int HEADER_AND_END_BYTES = 256;

  /** By symbol: its code in the order of writing, above four bits of length. */
  private final int[] codes;

  private byte[] out;
  private int size;
  private long pending;
  private int pendingBits;

  private HuffmanBlock(byte[] data) {
    codes = codes(lengths(data));
    out = new byte[data.length / 2 + HEADER_AND_END_BYTES];
  }

  /** A block that is not the last, and an empty one that ends on a byte boundary. */
  static byte[] of(byte[] data) {
    var block = new HuffmanBlock(data);
    block.header();
    for (int at = 0; at < data.length; at += RUN) {
      block.literals(data, at, Math.min(at + RUN, data.length));
    }
    block.symbol(END_OF_BLOCK);
    block.put(0, 3);
    block.put(0, -block.pendingBits & 7);
    block.put(0xffff0000L, 32);
    return Arrays.copyOf(block.out, block.size);
  }

  /** The code lengths are themselves written with a code of four bits for each of 0 to 15. */
  private void header() {
    put(0b100, 3); // Not the last block; codes of its own.
    put(0, 10); // 257 literal codes and 1 distance code.
    put(15, 4); // 19 lengths follow, of which the first three are those of the repeat codes.
    for (int i = 0; i < 19; i++) {
      put(i < 3 ? 0 : 4, 3);
    }
    for (int code : codes) {
      put(reversed(code & 15, 4), 4);
    }
    put(0, 4);
  }

  private void literals(byte[] data, int from, int to) {
    if (size + 2 * RUN + HEADER_AND_END_BYTES > out.length) {
      out = Arrays.copyOf(out, 2 * out.length + 2 * RUN);
    }
    int at = from;
    for (; at + 4 <= to; at += 4) {
      long bits = 0;
      int count = 0;
      for (int i = 0; i < 4; i++) {
        int code = codes[data[at + i] & 0xff];
        bits |= (long) (code >> 4) << count;
        count += code & 15;
      }
      put(bits, count);
    }
    for (; at < to; at++) {
      symbol(data[at] & 0xff);
    }
  }

  private void symbol(int symbol) {
    put(codes[symbol] >> 4, codes[symbol] & 15);
  }

  private void put(long bits, int count) {
    long word = pending | bits << pendingBits;
    int total = pendingBits + count;
    WORD.set(out, size, word);
    size += total >> 3;
    pending = word >>> (total & ~7);
    pendingBits = total & 7;
  }

  /** Every symbol gets a code, and rare ones count for ever more until no code is too long. */
  private static int[] lengths(byte[] data) {
    int[] counts = new int[SYMBOLS];
    for (int i = 0; i < data.length; i += SAMPLING_STEP) {
      counts[data[i] & 0xff]++;
    }
    for (int least = Math.max(1, (data.length / SAMPLING_STEP) >> LONGEST_CODE); ; least *= 2) {
      int[] depths = depths(counts, least);
      if (Arrays.stream(depths).allMatch(depth -> depth <= LONGEST_CODE)) {
        return depths;
      }
    }
  }

  /** Huffman's tree, whose nodes are queued as their weight above 16 bits of index. */
  private static int[] depths(int[] counts, int least) {
    var nodes = new PriorityQueue<Long>();
    for (int symbol = 0; symbol < SYMBOLS; symbol++) {
      nodes.add((long) Math.max(counts[symbol], least) << 16 | symbol);
    }
    int[] parents = new int[2 * SYMBOLS - 1];
    for (int parent = SYMBOLS; parent < parents.length; parent++) {
      long left = nodes.remove();
      long right = nodes.remove();
      parents[(char) left] = parent;
      parents[(char) right] = parent;
      nodes.add(((left >> 16) + (right >> 16)) << 16 | parent);
    }
    int[] depths = new int[parents.length];
    for (int node = parents.length - 2; node >= 0; node--) {
      depths[node] = depths[parents[node]] + 1;
    }
    return Arrays.copyOf(depths, SYMBOLS);
  }

  /** The canonical codes: consecutive numbers, by length and then by symbol. */
  private static int[] codes(int[] lengths) {
    int[] codes = new int[SYMBOLS];
    for (int length = 1, next = 0; length <= LONGEST_CODE; length++, next *= 2) {
      for (int symbol = 0; symbol < SYMBOLS; symbol++) {
        if (lengths[symbol] == length) {
          codes[symbol] = reversed(next++, length) << 4 | length;
        }
      }
    }
    return codes;
  }

  private static int reversed(int bits, int count) {
    return Integer.reverse(bits) >>> (32 - count);
  }
}
