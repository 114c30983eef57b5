package dev.moire.internal.shortcut;

import dev.moire.internal.ssa.Interval;

/**
 * What is known of a value for all pixels of a frame.
 *
 * @param values what the script's own arithmetic can give
 * @param error how far from that the shortcut can be
 */
record Estimate(Interval values, double error) {
  static Estimate exact(Interval values) {
    return new Estimate(values, 0);
  }

  /** The largest magnitude that either way can give, or NaN. */
  double size() {
    return values.size() + error;
  }
}
