package dev.moire.internal.interpret;

import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Value;

/** What a procedure can reach beyond its own registers. */
public interface Environment {
  /** For procedures that only compute. */
  Environment NONE =
      new Environment() {
        @Override
        public long read(Value.Slot slot) {
          throw new IllegalStateException("no slots here");
        }

        @Override
        public long[] perform(Operation operation, long[] operands) {
          throw new IllegalStateException("no " + operation + " here");
        }

        @Override
        public void poll() {}
      };

  long read(Value.Slot slot);

  /** The results of an operation other than an {@link Op} or a constant table. */
  long[] perform(Operation operation, long[] operands);

  /** Whether {@link #perform} is asked for this {@link Op} too. */
  default boolean overrides(Statement.Instruction instruction) {
    return false;
  }

  /** Called for each round of a loop; may throw to stop it. */
  void poll();
}
