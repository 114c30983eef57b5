package dev.moire.internal.optimise;

import dev.moire.internal.program.Program;
import dev.moire.internal.program.Specification;
import dev.moire.internal.scene.Rounding;

/** The optimiser's passes, in order. */
public final class Optimiser {
  private Optimiser() {}

  /**
   * The first round, which keeps every bit and every sample. It leaves phis that change nothing,
   * and merges the values that later passes compare.
   */
  public static Program tidy(Program program) {
    return program
        .transform(p -> program.specification().aligned() ? OwnPixels.load(p) : p)
        .transform(DeadCode::remove)
        .transform(p -> Simplifier.simplify(p, Rounding.EXACT))
        .transform(DeadCode::remove);
  }

  public static Program optimise(Program program) {
    Specification specification = program.specification();
    Program optimised =
        tidy(program)
            .transform(p -> Stencils.find(p, specification.rounding()))
            .transform(p -> Simplifier.simplify(p, specification.rounding()))
            .transform(DeadCode::remove);
    // Last, so that calls that were merged count once.
    CallCount.check(optimised);
    return optimised;
  }
}
