package dev.moire.internal.imaging.read;

import static dev.moire.internal.imaging.read.PngFilters.MARGIN;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;

import dev.moire.internal.imaging.PixelFormat;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;

/** Widens the rows of any of PNG's colour types and depths to RGBA. */
final class PngPixels {
  private static final int GREY = 0;
  private static final int RGB = 2;
  private static final int INDEXED = 3;
  private static final int GREY_ALPHA = 4;
  private static final int RGB_ALPHA = 6;

  private final int type;
  private final int bits;
  private final int channels;

  /** RGBA bytes by index. */
  private final byte[] palette = new byte[256 * 4];

  private boolean hasPalette;

  /** The red, green and blue samples that stand for transparency. */
  private final int[] key = {-1, -1, -1};

  private byte[] bytes = {};
  private char[] words = {};

  PngPixels(int type, int bits) throws IOException {
    this.type = type;
    this.bits = bits;
    channels =
        switch (type) {
          case GREY, INDEXED -> 1;
          case GREY_ALPHA -> 2;
          case RGB -> 3;
          case RGB_ALPHA -> 4;
          default -> throw new IOException("there is no colour type " + type);
        };
    if (Integer.bitCount(bits) != 1
        || bits < (channels == 1 ? 1 : 8)
        || bits > (type == INDEXED ? 8 : 16)) {
      throw new IOException("its colour type has no bit depth " + bits);
    }
    for (int i = 3; i < palette.length; i += 4) {
      palette[i] = -1;
    }
  }

  PixelFormat format() {
    return bits == 16 ? PixelFormat.U16 : PixelFormat.U8;
  }

  /** The distance in bytes to the sample that a filter takes as the one on the left. */
  int filterStep() {
    return Math.max(1, channels * bits / 8);
  }

  boolean isGrey() {
    return type == GREY || type == GREY_ALPHA;
  }

  long storedBytes(long pixels) {
    return Math.ceilDiv(pixels * channels * bits, 8);
  }

  byte[] newRow(int pixels) {
    return new byte[MARGIN + (int) storedBytes(pixels)];
  }

  void setPalette(byte[] rgb) {
    hasPalette = true;
    for (int i = 0; i < Math.min(256, rgb.length / 3); i++) {
      System.arraycopy(rgb, i * 3, palette, i * 4, 3);
    }
  }

  void setTransparency(byte[] chunk) {
    if (type == INDEXED) {
      for (int i = 0; i < Math.min(256, chunk.length); i++) {
        palette[i * 4 + 3] = chunk[i];
      }
    } else if (chunk.length == 2 * channels) {
      for (int c = 0; c < 3; c++) {
        key[c] = ByteBuffer.wrap(chunk).getChar(type == RGB ? 2 * c : 0) & ((1 << bits) - 1);
      }
    }
  }

  /** Stores {@code count} pixels in every {@code step}th column of a row, from {@code first}. */
  void store(byte[] row, int count, MemorySegment into, int first, int step) throws IOException {
    if (bytes.length < count * 4) {
      bytes = new byte[count * 4];
      words = new char[count * 4];
    }
    Object samples = bytes;
    int start = 0;
    if (type == RGB_ALPHA && bits == 8) {
      samples = row;
      start = MARGIN;
    } else if (type == RGB && bits == 8 && key[0] < 0) {
      addAlpha(row, bytes);
    } else if (type == INDEXED) {
      lookUp(row, count);
    } else {
      widen(row, count);
      samples = bits == 16 ? words : bytes;
    }
    ValueLayout layout = bits == 16 ? JAVA_CHAR : JAVA_BYTE;
    int run = step == 1 ? count : 1;
    for (int i = 0; i < count; i += run) {
      MemorySegment.copy(
          samples,
          start + i * 4,
          into,
          layout,
          (first + (long) i * step) * 4 * layout.byteSize(),
          run * 4);
    }
  }

  private static void addAlpha(byte[] rgb, byte[] rgba) {
    for (int from = MARGIN, to = 0; from < rgb.length; from += 3, to += 4) {
      rgba[to] = rgb[from];
      rgba[to + 1] = rgb[from + 1];
      rgba[to + 2] = rgb[from + 2];
      rgba[to + 3] = -1;
    }
  }

  private void lookUp(byte[] row, int count) throws IOException {
    if (!hasPalette) {
      throw new IOException("it has no palette");
    }
    for (int x = 0; x < count; x++) {
      System.arraycopy(palette, sample(row, x) * 4, bytes, x * 4, 4);
    }
  }

  private void widen(byte[] row, int count) {
    int scale = 0xffff / ((1 << bits) - 1);
    for (int x = 0; x < count; x++) {
      int red = sample(row, x * channels);
      int green = channels < 3 ? red : sample(row, x * channels + 1);
      int blue = channels < 3 ? red : sample(row, x * channels + 2);
      boolean keyed = red == key[0] && green == key[1] && blue == key[2];
      put(x * 4, red * scale);
      put(x * 4 + 1, green * scale);
      put(x * 4 + 2, blue * scale);
      put(
          x * 4 + 3,
          channels % 2 == 0 ? sample(row, (x + 1) * channels - 1) * scale : keyed ? 0 : 0xffff);
    }
  }

  private void put(int index, int level) {
    words[index] = (char) level;
    bytes[index] = (byte) (level >> 8);
  }

  private int sample(byte[] row, int index) {
    if (bits == 16) {
      return (row[MARGIN + 2 * index] & 0xff) << 8 | (row[MARGIN + 2 * index + 1] & 0xff);
    }
    int bit = index * bits;
    return (row[MARGIN + (bit >> 3)] >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
  }
}
