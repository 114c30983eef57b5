package dev.moire.internal.interpret;

import dev.moire.internal.routine.Routines;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;

/** Every function by its routine, so with the very bits of generated code. */
public enum RoutineMaths implements Maths {
  /** For a CPU that fuses MUL_ADD. */
  INSTANCE,
  UNFUSED;

  @Override
  public boolean fuses() {
    return this == INSTANCE;
  }

  @Override
  public long apply(Op function, Kind kind, long[] operands) {
    long[] results = Interpreter.run(Routines.of(function, kind), this, Environment.NONE, operands);
    return results[function == Op.COS ? 1 : 0];
  }
}
