package dev.moire.internal.interpret;

import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;

/** Computes the operations that are not primitives. */
@FunctionalInterface
public interface Maths {
  /**
   * The bits of a function's result.
   *
   * @param kind that of the first operand
   * @param operands their bits, as {@link Value.Constant} holds them
   */
  long apply(Op function, Kind kind, long[] operands);

  /** Whether MUL_ADD rounds once. */
  default boolean fuses() {
    return true;
  }

  default float mulAdd(float p, float q, float r) {
    return fuses() ? Math.fma(p, q, r) : p * q + r;
  }
}
