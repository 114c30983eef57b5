package dev.moire.internal.program;

import dev.moire.internal.builtin.Statistic;
import dev.moire.internal.scene.Stage;

/**
 * One channel of a statistic that a running program asks for.
 *
 * @param stage a {@link Stage.Reduction}
 * @param share that of a percentile
 */
public record StatisticQuery(Stage stage, Statistic statistic, int channel, float share) {
  /** The word that carries a value back. It is never 0, which would not be remembered. */
  public static int encode(float value) {
    return ~Float.floatToIntBits(value);
  }
}
