package dev.moire.internal.footprint;

import static dev.moire.internal.ssa.Arithmetic.f32;

import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A running mean of colours that are weighted by their alpha.
 *
 * @param sums of the three weighted channels, of their weights, of alpha, and of the shares
 */
record Mean(Builder b, List<Value> sums) {
  static final int WORDS = 6;

  /** What is wholly transparent still weighs this much, and so keeps a colour. */
  private static final double LEAST_WEIGHT = 1e-6;

  Mean(Builder b) {
    this(b, Collections.nCopies(WORDS, f32(0)));
  }

  Mean plus(List<Value> colour, Value share) {
    Value weight = b.mul(b.max(colour.get(3), LEAST_WEIGHT), share);
    List<Value> next = new ArrayList<>();
    for (int c = 0; c < 3; c++) {
      next.add(b.apply(Op.MUL_ADD, colour.get(c), weight, sums.get(c)));
    }
    next.add(b.add(weight, sums.get(3)));
    next.add(b.apply(Op.MUL_ADD, colour.get(3), share, sums.get(4)));
    next.add(b.add(share, sums.get(5)));
    return new Mean(b, next);
  }

  /** Opaque colours give an alpha of exactly 1. */
  List<Value> colour() {
    Value inverse = b.div(f32(1), sums.get(3));
    return List.of(
        b.mul(sums.get(0), inverse),
        b.mul(sums.get(1), inverse),
        b.mul(sums.get(2), inverse),
        b.div(sums.get(4), sums.get(5)));
  }
}
