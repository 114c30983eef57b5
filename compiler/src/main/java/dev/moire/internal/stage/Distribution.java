package dev.moire.internal.stage;

import dev.moire.internal.builtin.Statistic;
import java.util.Arrays;
import java.util.List;

/**
 * The values that each channel of an image takes. Those of the colours leave out the pixels that
 * are wholly transparent, and all leave out NaN. A channel with no values gives 0.
 */
public final class Distribution {
  /** The values from {@code low} to {@code high}, of which there are {@code count}. */
  record Bin(float low, float high, long count) {}

  private final double[] means;
  private final List<List<Bin>> bins;

  /** For each channel, how many values lie in each bin and those before it. */
  private final long[][] totals = new long[4][];

  /** Each channel's bins are in rising order, and none is empty. */
  Distribution(double[] means, List<List<Bin>> bins) {
    this.means = means;
    this.bins = bins;
    for (int c = 0; c < 4; c++) {
      totals[c] = new long[bins.get(c).size()];
      long total = 0;
      for (int i = 0; i < totals[c].length; i++) {
        total += bins.get(c).get(i).count;
        totals[c][i] = total;
      }
    }
  }

  /** Only a percentile uses the share. */
  public float get(Statistic statistic, int channel, float share) {
    List<Bin> own = bins.get(channel);
    if (own.isEmpty()) {
      return 0;
    }
    return switch (statistic) {
      case MEAN -> (float) means[channel];
      case MINIMUM -> own.getFirst().low;
      case MAXIMUM -> own.getLast().high;
      case PERCENTILE -> percentile(channel, share);
    };
  }

  /** Within a bin of unlike values, those are taken to be evenly spread. */
  private float percentile(int channel, float share) {
    long[] upTo = totals[channel];
    long count = upTo[upTo.length - 1];
    // A share such as 0.1 is a little more than a tenth as a float.
    long rank = Math.clamp((long) Math.ceil((share - Math.ulp(share) / 2.0) * count), 1, count);
    int found = Arrays.binarySearch(upTo, share >= 1 ? count : rank);
    int index = found >= 0 ? found : -found - 1;
    Bin bin = bins.get(channel).get(index);
    return bin.low == bin.high || found >= 0
        ? bin.high
        : (float)
            (bin.high - ((double) bin.high - bin.low) * (upTo[index] - rank) / (bin.count - 1));
  }

  public long bytes() {
    return 40L * bins.stream().mapToInt(List::size).sum();
  }
}
