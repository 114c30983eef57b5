package dev.moire.internal.stage;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts floats in bins of their leading bits, and keeps the least and greatest of each. With 12
 * bits of the fraction, a percentile is exact for values that came from 12 bits or fewer, and else
 * within one part in 4096.
 */
final class FloatTally implements Tally {
  private static final int FRACTION_BITS = 23;
  private static final int BIN_BITS = 12;

  /** The bins of one sign and exponent. The floats in them are held as {@link #ordered} words. */
  private static final class Page {
    final long[] counts;
    final int[] lows;
    final int[] highs;

    Page(int bins) {
      counts = new long[bins];
      lows = new int[bins];
      highs = new int[bins];
      Arrays.fill(lows, Integer.MAX_VALUE);
      Arrays.fill(highs, Integer.MIN_VALUE);
    }

    void add(int bin, long count, int low, int high) {
      counts[bin] += count;
      if (low < lows[bin]) {
        lows[bin] = low;
      }
      if (high > highs[bin]) {
        highs[bin] = high;
      }
    }
  }

  private final int binBits;
  private final @Nullable Page[][] pages = new Page[4][1 << (Integer.SIZE - FRACTION_BITS)];
  private final int[] words;

  /** Without ranks it has one bin to a page, which is enough for all but percentiles. */
  FloatTally(int width, boolean ranks) {
    binBits = ranks ? BIN_BITS : 0;
    words = new int[4 * width];
  }

  @Override
  public double[] add(MemorySegment row) {
    MemorySegment.copy(row, ValueLayout.JAVA_INT, 0, words, 0, words.length);
    double[] sums = new double[SUMS];
    for (int c = 0; c < 4; c++) {
      count(c, sums);
    }
    return sums;
  }

  private void count(int channel, double[] sums) {
    @Nullable Page[] own = pages[channel];
    int shift = FRACTION_BITS - binBits;
    int mask = (1 << binBits) - 1;
    double sum = 0;
    double weights = 0;
    for (int i = 0; i < words.length; i += 4) {
      float value = Float.intBitsToFloat(words[i + channel]);
      float alpha = channel == 3 ? 1 : Float.intBitsToFloat(words[i + 3]);
      if (alpha > 0 && !Float.isNaN(value)) {
        double weight = alpha < 1 ? alpha : 1;
        sum += value * weight;
        weights += weight;
        int word = ordered(words[i + channel]);
        page(own, (word >> FRACTION_BITS) + own.length / 2)
            .add((word >> shift) & mask, 1, word, word);
      }
    }
    sums[channel] = sum;
    sums[4 + channel] = weights;
  }

  private Page page(@Nullable Page[] own, int index) {
    Page page = own[index];
    if (page == null) {
      page = new Page(1 << binBits);
      own[index] = page;
    }
    return page;
  }

  /** A float's bits as an int that is in the same order; it is its own inverse. */
  private static int ordered(int bits) {
    return bits ^ ((bits >> 31) >>> 1);
  }

  @Override
  public List<Distribution.Bin> bins(int channel) {
    List<Distribution.Bin> bins = new ArrayList<>();
    for (Page page : pages[channel]) {
      for (int i = 0; page != null && i < page.counts.length; i++) {
        if (page.counts[i] > 0) {
          bins.add(
              new Distribution.Bin(
                  Float.intBitsToFloat(ordered(page.lows[i])),
                  Float.intBitsToFloat(ordered(page.highs[i])),
                  page.counts[i]));
        }
      }
    }
    return bins;
  }

  @Override
  public Tally merge(Tally other) {
    for (int c = 0; c < 4; c++) {
      for (int p = 0; p < pages[c].length; p++) {
        Page theirs = ((FloatTally) other).pages[c][p];
        for (int i = 0; theirs != null && i < theirs.counts.length; i++) {
          page(pages[c], p).add(i, theirs.counts[i], theirs.lows[i], theirs.highs[i]);
        }
      }
    }
    return this;
  }
}
