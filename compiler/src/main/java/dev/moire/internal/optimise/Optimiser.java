package dev.moire.internal.optimise;

import dev.moire.internal.program.Program;

/** The optimiser's passes, in order. */
public final class Optimiser {
  /** Which rewrites may be used. */
  public enum Identities {
    /** Only those that keep every bit. */
    EXACT,
    /** Also those that are exact in real numbers and round differently. */
    ALL
  }

  private Optimiser() {}

  public static Program optimise(Program program, Identities identities) {
    Program optimised =
        program
            .transform(DeadCode::remove)
            .transform(p -> Simplifier.simplify(p, Identities.EXACT))
            // The first round leaves phis that change nothing, and merges the values that the
            // polar identities compare.
            .transform(DeadCode::remove)
            .transform(p -> Simplifier.simplify(p, identities))
            .transform(DeadCode::remove);
    // Last, so that calls that were merged count once.
    CallCount.check(optimised);
    return optimised;
  }
}
