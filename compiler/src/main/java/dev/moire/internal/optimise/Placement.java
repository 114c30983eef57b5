package dev.moire.internal.optimise;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Builder.Scope;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Operation.Purity;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Appends instructions where they run least often, and only if an equal one is not visible already.
 * This is loop-invariant motion and common subexpression elimination.
 */
final class Placement {
  private record Key(Operation operation, List<Kind> kinds, List<Value> operands) {}

  private final Builder b;
  private final Map<Scope, Map<Key, List<Value>>> known = new HashMap<>();

  Placement(Builder b) {
    this.b = b;
  }

  /** The results of an instruction that changes at the given rate. */
  List<Value> emit(Operation operation, List<Kind> kinds, List<Value> operands, Rate rate) {
    if (operation.purity() == Purity.EFFECT) {
      return b.emit(operation, kinds, operands);
    }
    Scope earliest = b.home(Arithmetic.i32(0));
    for (Value operand : operands) {
      if (b.home(operand).depth() > earliest.depth()) {
        earliest = b.home(operand);
      }
    }
    var key = new Key(operation, kinds, operands);
    for (Scope scope = b.current(); ; scope = scope.parent()) {
      List<Value> results = known.getOrDefault(scope, Map.of()).get(key);
      if (results != null) {
        return results;
      }
      if (scope.depth() == earliest.depth()) {
        break;
      }
    }
    Scope scope = operation.purity() == Purity.PURE ? destination(earliest, rate) : b.current();
    List<Value> results = b.within(scope, () -> emitHere(operation, kinds, operands));
    known.computeIfAbsent(scope, _ -> new HashMap<>()).put(key, results);
    return results;
  }

  /**
   * A value that some other slice will compute leaves all branches, since it costs next to nothing
   * there. One that changes with every pixel leaves only loops.
   */
  private Scope destination(Scope earliest, Rate rate) {
    if (rate != Rate.PIXEL) {
      return earliest;
    }
    Scope scope = b.current();
    Scope best = scope;
    while (scope.repeats() && scope.depth() > earliest.depth()) {
      scope = scope.parent();
      // A header runs once more than its body, so only leaving the whole loop is a gain.
      if (!scope.isHeader()) {
        best = scope;
      }
    }
    return best;
  }

  private List<Value> emitHere(Operation operation, List<Kind> kinds, List<Value> operands) {
    return operation instanceof Op op
        ? List.of(b.apply(op, operands.toArray(new Value[0])))
        : b.emit(operation, kinds, operands);
  }
}
