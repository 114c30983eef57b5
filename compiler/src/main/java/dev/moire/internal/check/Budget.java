package dev.moire.internal.check;

import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import java.util.function.Supplier;

/**
 * Bounds the depth and the size of all that one run checks. A function counts afresh at each call,
 * since each call is inlined.
 */
final class Budget {
  static final int MAX_DEPTH = 500;
  static final int MAX_VALUES = 1_000_000;

  private int depth;
  private int deepest;
  private long values;

  /** What a function's body adds to any place that calls it. */
  record Cost(int depth, long values) {}

  /** A result and what it cost. */
  record Measured<T>(T result, Cost cost) {}

  /** Goes down some levels; the same number must be given to {@link #ascend}. */
  void descend(int levels, Source source, Span span) {
    depth += levels;
    deepest = Math.max(deepest, depth);
    if (depth > MAX_DEPTH) {
      throw new Exceeded(
          Diagnostic.error(
              source,
              span,
              "operators, calls and library files are nested deeper than the limit of "
                  + MAX_DEPTH
                  + " levels",
              "compute the inner parts first and keep them in variables"));
    }
  }

  void ascend(int levels) {
    depth -= levels;
  }

  void spend(long count, Source source, Span span) {
    values += count;
    if (values > MAX_VALUES) {
      throw new Exceeded(
          Diagnostic.error(
              source,
              span,
              "the script is too large: it computes more than the limit of "
                  + MAX_VALUES
                  + " values",
              "a function's body counts at each call; a loop or a filter counts once"));
    }
  }

  <T> Measured<T> measure(Supplier<T> work) {
    int outer = deepest;
    long before = values;
    deepest = depth;
    T result = work.get();
    var cost = new Cost(deepest - depth, values - before);
    deepest = Math.max(outer, deepest);
    return new Measured<>(result, cost);
  }

  void spendAgain(Cost cost, Source source, Span span) {
    descend(cost.depth(), source, span);
    ascend(cost.depth());
    spend(cost.values(), source, span);
  }

  /** Ends the whole run, whatever file it is in. */
  static final class Exceeded extends RuntimeException {
    private final Diagnostic diagnostic;

    Exceeded(Diagnostic diagnostic) {
      this.diagnostic = diagnostic;
    }

    Diagnostic diagnostic() {
      return diagnostic;
    }
  }
}
