package dev.moire.internal.check;

import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.tree.Filter;
import java.util.List;

/**
 * A script or composition that passed the checker.
 *
 * @param pitfalls those of the warnings that are about MathMap's own quirks
 */
public record Script(Filter main, List<Diagnostic> warnings, List<Diagnostic> pitfalls) {
  /** The warnings for someone who asked for MathMap's behaviour. */
  public List<Diagnostic> warningsButPitfalls() {
    return warnings.stream().filter(warning -> !pitfalls.contains(warning)).toList();
  }
}
