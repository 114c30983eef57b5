package dev.moire.internal.stage;

import dev.moire.internal.imaging.PixelFormat;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.stream.IntStream;

/** Counts each level of an image of 8 or 16 bits, which is exact. */
final class LevelTally implements Tally {
  private final int full;
  private final long[][] counts;
  private final byte[] bytes;
  private final char[] levels;

  LevelTally(PixelFormat format, int width) {
    full = format == PixelFormat.U8 ? 255 : 65535;
    counts = new long[4][full + 1];
    bytes = new byte[format == PixelFormat.U8 ? 4 * width : 0];
    levels = new char[4 * width];
  }

  @Override
  public double[] add(MemorySegment row) {
    if (bytes.length > 0) {
      MemorySegment.copy(row, ValueLayout.JAVA_BYTE, 0, bytes, 0, bytes.length);
      for (int i = 0; i < bytes.length; i++) {
        levels[i] = (char) (bytes[i] & 0xff);
      }
    } else {
      MemorySegment.copy(row, ValueLayout.JAVA_CHAR, 0, levels, 0, levels.length);
    }
    return count(levels, counts[0], counts[1], counts[2], counts[3]);
  }

  private double[] count(char[] row, long[] reds, long[] greens, long[] blues, long[] alphas) {
    long red = 0;
    long green = 0;
    long blue = 0;
    long weight = 0;
    for (int i = 0; i < row.length; i += 4) {
      long alpha = row[i + 3];
      alphas[(int) alpha]++;
      if (alpha > 0) {
        reds[row[i]]++;
        greens[row[i + 1]]++;
        blues[row[i + 2]]++;
        red += row[i] * alpha;
        green += row[i + 1] * alpha;
        blue += row[i + 2] * alpha;
        weight += alpha;
      }
    }
    double unit = (double) weight * full;
    return new double[] {
      (double) red,
      (double) green,
      (double) blue,
      (double) weight,
      unit,
      unit,
      unit,
      row.length / 4.0 * full
    };
  }

  @Override
  public List<Distribution.Bin> bins(int channel) {
    return IntStream.rangeClosed(0, full)
        .filter(level -> counts[channel][level] > 0)
        .mapToObj(
            level ->
                new Distribution.Bin(
                    (float) level / full, (float) level / full, counts[channel][level]))
        .toList();
  }

  @Override
  public Tally merge(Tally other) {
    for (int c = 0; c < 4; c++) {
      for (int level = 0; level <= full; level++) {
        counts[c][level] += ((LevelTally) other).counts[c][level];
      }
    }
    return this;
  }
}
