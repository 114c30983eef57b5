package dev.moire.internal.builtin;

import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Value;
import java.util.List;

/** What an overload does. */
public sealed interface Meaning permits Meaning.Expansion, Meaning.Special, Statistic {
  /** Arithmetic: maps the F32 elements of the arguments to those of the result. */
  @FunctionalInterface
  non-sealed interface Expansion extends Meaning {
    List<Value> expand(Builder b, List<List<Value>> arguments);
  }

  /** The builtins that need images or the state of an evaluation, and so belong to the lowering. */
  enum Special implements Meaning {
    RAND,
    PRINT,
    PIXEL_SIZE,
    COUNT,
    PREVIOUS,
    RENDER,
    LAYER,
    WRAPS,
    PANORAMA
  }
}
