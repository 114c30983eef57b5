package dev.moire.internal.oracle;

import dev.moire.internal.builtin.Statistic;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The statistics of a list of colours, by sorting. */
final class Measures {
  private Measures() {}

  static float[] of(Statistic statistic, float[][] colours, float share, Slack slack) {
    float[] result = new float[4];
    for (int c = 0; c < 4; c++) {
      int channel = c;
      List<float[]> counted =
          Arrays.stream(colours)
              .filter(colour -> !Float.isNaN(colour[channel]) && (channel == 3 || colour[3] > 0))
              .toList();
      double[] sorted = counted.stream().mapToDouble(colour -> colour[channel]).sorted().toArray();
      if (sorted.length == 0) {
        continue;
      }
      result[c] =
          switch (statistic) {
            case MEAN -> slack.round(mean(counted, c));
            case MINIMUM -> (float) sorted[0];
            case MAXIMUM -> (float) sorted[sorted.length - 1];
            case PERCENTILE -> {
              double value =
                  sorted[
                      Math.clamp((long) Math.ceil((double) share * sorted.length), 1, sorted.length)
                          - 1];
              yield slack.round(value, Double.isFinite(value) ? Math.abs(value) / 4096 : 0);
            }
          };
    }
    return result;
  }

  private static double mean(List<float[]> colours, int channel) {
    ToDoubleFunction<float[]> weight = colour -> channel == 3 ? 1 : Math.min(colour[3], 1);
    return colours.stream()
            .mapToDouble(colour -> colour[channel] * weight.applyAsDouble(colour))
            .sum()
        / colours.stream().mapToDouble(weight).sum();
  }
}
