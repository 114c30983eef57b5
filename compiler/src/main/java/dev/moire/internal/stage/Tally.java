package dev.moire.internal.stage;

import java.lang.foreign.MemorySegment;
import java.util.List;

/** What one thread has counted of an image. */
sealed interface Tally permits LevelTally, FloatTally {
  /**
   * A row's sums: for each channel that of its weighted values, and then for each that of the
   * weights.
   */
  int SUMS = 8;

  /** Counts one row, and gives its {@link #SUMS}. */
  double[] add(MemorySegment row);

  /** The bins of one channel, in rising order. */
  List<Distribution.Bin> bins(int channel);

  /** Takes in what another thread has counted, and gives itself. */
  Tally merge(Tally other);
}
