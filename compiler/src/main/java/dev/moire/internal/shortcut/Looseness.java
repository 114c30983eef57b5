package dev.moire.internal.shortcut;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.ssa.Dataflow;
import dev.moire.internal.ssa.Definitions;
import dev.moire.internal.ssa.Dependence;
import dev.moire.internal.ssa.Interval;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Register;
import dev.moire.internal.ssa.Walk;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Chooses the instructions to rewrite, before any value is known. It tries the {@link ErrorBound}
 * with ordinary values, and keeps exact whatever leads to a step that it cannot bound: a branch, a
 * position, a subscript, or a division by a colour.
 */
final class Looseness {
  private static final Interval ORDINARY = new Interval(0.5, 0.75, false);

  private final Procedure procedure;
  private final Definitions definitions;
  private final Map<Value, Estimate> given = new HashMap<>();
  private final Set<Value> loose = new HashSet<>();
  private final Set<Value> exact = new HashSet<>();

  private Looseness(Procedure procedure) {
    this.procedure = procedure;
    this.definitions = new Definitions(procedure);
  }

  /**
   * The results that may change, unless a window's sum is needed exactly or the bound is too wide.
   */
  static Optional<Set<Value>> of(
      Procedure procedure, Predicate<Value> isKnown, PixelFormat output) {
    var search = new Looseness(procedure);
    Dataflow rates = Dependence.of(procedure);
    for (Statement statement : procedure.body()) {
      for (Register result : statement.results()) {
        if (isKnown.test(result)) {
          search.given.put(
              result, Estimate.exact(result.kind() == Kind.BOOL ? Interval.of(0) : ORDINARY));
        } else if (statement instanceof Instruction i) {
          search.classify(i, result, rates.rate(result), output);
        }
      }
    }
    List<Statement> nested =
        procedure.body().stream().filter(s -> !(s instanceof Instruction)).toList();
    Walk.reads(nested, List.of()).forEach(search::keep);
    ErrorBound bound = search.settle();
    boolean sumsAreLoose = search.exact.stream().allMatch(value -> bound.of(value).error() == 0);
    return sumsAreLoose && bound.allows(procedure.results(), output)
        ? Optional.of(search.loose)
        : Optional.empty();
  }

  private void classify(Instruction instruction, Register result, Rate rate, PixelFormat output) {
    switch (instruction.operation()) {
      case Operation.Window window ->
          given.put(
              result,
              new Estimate(
                  Interval.UNIT,
                  window.combination() == Operation.Window.Combination.SUM ? Trace.ROUNDING : 0));
      case Operation.FrameTable _ -> given.put(result, Estimate.exact(Interval.UNIT));
      case Op op
          when Reassociation.REWRITTEN.contains(op)
              && rate == Rate.PIXEL
              && result.kind() == Kind.F32
              && (op == Op.POW ? output == PixelFormat.U8 : output != PixelFormat.F32) ->
          loose.add(result);
      default -> {}
    }
  }

  private void keep(Value value) {
    Instruction definition = definitions.of(value);
    if (exact.add(value) && definition != null) {
      loose.remove(value);
      definition.operands().forEach(this::keep);
    }
  }

  /** Each round keeps the first steps on every path at which the bound is lost. */
  private ErrorBound settle() {
    while (true) {
      var bound =
          new ErrorBound(
              procedure,
              loose,
              given,
              slot -> slot.kind() == Kind.BOOL ? Interval.of(0) : ORDINARY,
              _ -> Interval.UNIT);
      int kept = exact.size();
      for (Statement statement : procedure.body()) {
        if (statement instanceof Instruction i
            && i.results().stream().anyMatch(r -> Double.isInfinite(bound.of(r).error()))
            && i.operands().stream().allMatch(v -> Double.isFinite(bound.of(v).error()))) {
          // A power may still be the cheaper one, once its operands are exact.
          boolean inherited = i.operands().stream().anyMatch(v -> bound.of(v).error() > 0);
          (inherited ? i.operands() : i.results()).forEach(this::keep);
        }
      }
      if (exact.size() == kept) {
        return bound;
      }
    }
  }
}
