package dev.moire.internal.routine;

import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Procedure;

/** The routine of each function. */
public final class Routines {
  private Routines() {}

  /**
   * The procedure that computes a function whose first operand has the given kind. It takes the
   * operands and gives one result, except that SIN and COS share one that gives both, in that
   * order.
   */
  public static Procedure of(Op function, Kind kind) {
    throw new UnsupportedOperationException();
  }
}
