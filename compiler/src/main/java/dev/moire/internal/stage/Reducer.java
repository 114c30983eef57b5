package dev.moire.internal.stage;

import dev.moire.internal.imaging.PixelFormat;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Finds the {@link Distribution} of an image that comes a strip at a time. Each row is summed in
 * double precision by one thread and the rows are added in order, so neither the strips nor the
 * number of threads change a bit.
 */
public final class Reducer {
  private final Workers workers;
  private final Supplier<Tally> fresh;
  private final Map<Integer, Tally> tallies = new ConcurrentHashMap<>();
  private final double[] sums = new double[Tally.SUMS];

  /** For rows of some format and width. Percentiles need the ranks, which take longer. */
  public Reducer(PixelFormat format, int width, boolean ranks, Workers workers) {
    this.workers = workers;
    this.fresh =
        () ->
            format == PixelFormat.F32
                ? new FloatTally(width, ranks)
                : new LevelTally(format, width);
  }

  public void add(Strip strip) {
    double[][] ofRows = new double[strip.rows()][];
    workers.run(
        strip.rows(),
        (row, worker) ->
            ofRows[row] =
                tallies.computeIfAbsent(worker, _ -> fresh.get()).add(strip.part(row, 1).memory()));
    for (double[] ofRow : ofRows) {
      for (int i = 0; i < sums.length; i++) {
        sums[i] += ofRow[i];
      }
    }
  }

  public Distribution finish() {
    Tally all = tallies.values().stream().reduce(Tally::merge).orElseGet(fresh);
    double[] means = new double[4];
    Arrays.setAll(means, c -> sums[c] / sums[4 + c]);
    return new Distribution(means, IntStream.range(0, 4).mapToObj(all::bins).toList());
  }
}
