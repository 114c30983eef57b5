package dev.moire.internal.imaging;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import java.lang.foreign.MemorySegment;

/** Whole rows as floats, four a pixel, scaled and rounded as by {@link PixelBuffer#set}. */
public final class Rows {
  /** The most pixels a side that files may have, so that a row of any depth fits in an array. */
  public static final int LONGEST = 50_000_000;

  private Rows() {}

  public static void read(PixelBuffer image, int row, float[] into) {
    MemorySegment memory = image.rows(row, 1);
    switch (image.format()) {
      case U8 -> {
        byte[] levels = memory.toArray(JAVA_BYTE);
        for (int i = 0; i < levels.length; i++) {
          into[i] = (levels[i] & 0xff) / 255f;
        }
      }
      case U16 -> {
        char[] levels = memory.toArray(JAVA_CHAR);
        for (int i = 0; i < levels.length; i++) {
          into[i] = levels[i] / 65535f;
        }
      }
      case F32 -> MemorySegment.copy(memory, JAVA_FLOAT, 0, into, 0, image.width() * 4);
    }
  }

  public static void write(float[] samples, PixelBuffer image, int row) {
    MemorySegment memory = image.rows(row, 1);
    int count = image.width() * 4;
    switch (image.format()) {
      case U8 -> {
        byte[] levels = new byte[count];
        for (int i = 0; i < count; i++) {
          levels[i] = (byte) level(samples[i], 255);
        }
        MemorySegment.copy(levels, 0, memory, JAVA_BYTE, 0, count);
      }
      case U16 -> {
        char[] levels = new char[count];
        for (int i = 0; i < count; i++) {
          levels[i] = (char) level(samples[i], 65535);
        }
        MemorySegment.copy(levels, 0, memory, JAVA_CHAR, 0, count);
      }
      case F32 -> MemorySegment.copy(samples, 0, memory, JAVA_FLOAT, 0, count);
    }
  }

  /**
   * Fills {@code to} with the rows of {@code from} that start at {@code firstRow}, at any depth.
   */
  public static void copy(PixelBuffer from, int firstRow, PixelBuffer to) {
    if (from.format() == to.format()) {
      to.pixels().copyFrom(from.rows(firstRow, to.height()));
      return;
    }
    float[] samples = new float[from.width() * 4];
    for (int y = 0; y < to.height(); y++) {
      read(from, firstRow + y, samples);
      write(samples, to, y);
    }
  }

  /** Makes alpha straight, in an image whose colours have been multiplied by it. */
  public static void unpremultiply(PixelBuffer image) {
    float[] row = new float[image.width() * 4];
    for (int y = 0; y < image.height(); y++) {
      read(image, y, row);
      for (int i = 0; i < row.length; i += 4) {
        for (int c = 0; c < 3 && row[i + 3] > 0; c++) {
          row[i + c] /= row[i + 3];
        }
      }
      write(row, image, y);
    }
  }

  /** The nearest whole level in 0..{@code full}; NaN is 0. */
  public static int level(float sample, int full) {
    float unit = sample > 0 ? (sample < 1 ? sample : 1) : 0;
    // From 2^23 on floats are whole, so the sum is rounded to even; Math.rint would be a call.
    return (int) (unit * full + 0x1p23f) - (1 << 23);
  }
}
