package dev.moire.internal.builtin;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * Sorts a tuple with a network of comparisons, of which the optimiser keeps those that are read.
 */
final class Sorting {
  private Sorting() {}

  /** Batcher's merge exchange: algorithm 5.2.2M of Knuth, which takes any length. */
  static List<Value> sort(Arithmetic b, List<Value> tuple) {
    List<Value> v = new ArrayList<>(tuple);
    int top = Integer.highestOneBit(v.size() - 1);
    for (int p = top; p > 0; p /= 2) {
      exchange(b, v, p, 0, p);
      for (int q = top; q > p; q /= 2) {
        exchange(b, v, p, p, q - p);
      }
    }
    return v;
  }

  private static void exchange(Arithmetic b, List<Value> v, int mask, int bits, int distance) {
    for (int i = 0; i + distance < v.size(); i++) {
      if ((i & mask) == bits) {
        Value low = v.get(i);
        Value high = v.get(i + distance);
        // In this order of operands a NaN stays where it is, so no element is lost.
        v.set(i, b.min(high, low));
        v.set(i + distance, b.max(low, high));
      }
    }
  }
}
