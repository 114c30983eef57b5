package dev.moire.internal.builtin;

import dev.moire.internal.builtin.Meaning.Expansion;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** Turns formulas on scalars, tuples and complex numbers into expansions. */
final class Expansions {
  private Expansions() {}

  interface Unary<P, R> {
    R apply(Builder b, P p);
  }

  interface Binary<P, R> {
    R apply(Builder b, P p, P q);
  }

  interface Ternary {
    Value apply(Builder b, Value p, Value q, Value r);
  }

  /** Applies an operation to each element. */
  static Expansion each(Op op) {
    return eachOf((b, operands) -> b.apply(op, operands));
  }

  static Expansion each(Unary<Value, Value> formula) {
    return eachOf((b, v) -> formula.apply(b, v[0]));
  }

  static Expansion each(Binary<Value, Value> formula) {
    return eachOf((b, v) -> formula.apply(b, v[0], v[1]));
  }

  static Expansion each(Ternary formula) {
    return eachOf((b, v) -> formula.apply(b, v[0], v[1], v[2]));
  }

  /** Applies a formula to the arguments' first elements, then their second; scalars are spread. */
  static Expansion eachOf(Unary<Value[], Value> formula) {
    return (b, arguments) -> {
      int length = 1;
      for (List<Value> argument : arguments) {
        length = Math.max(length, argument.size());
      }
      List<Value> results = new ArrayList<>(length);
      for (int i = 0; i < length; i++) {
        Value[] operands = new Value[arguments.size()];
        for (int k = 0; k < operands.length; k++) {
          List<Value> argument = arguments.get(k);
          operands[k] = argument.get(argument.size() == 1 ? 0 : i);
        }
        results.add(formula.apply(b, operands));
      }
      return results;
    };
  }

  /** As {@link #eachOf}, for a formula that works in F64. */
  static Expansion inDoubles(Unary<Value[], Value> formula) {
    return eachOf(
        (b, v) -> {
          Value[] wide = Scalars.widen(b, List.of(v)).toArray(new Value[0]);
          return b.apply(Op.TO_F32, formula.apply(b, wide));
        });
  }

  static Expansion tuple(Unary<List<Value>, List<Value>> formula) {
    return (b, arguments) -> formula.apply(b, arguments.getFirst());
  }

  static Expansion tuples(Binary<List<Value>, List<Value>> formula) {
    return (b, arguments) -> formula.apply(b, arguments.get(0), arguments.get(1));
  }

  /** A scalar computed from a whole tuple. */
  static Expansion measure(Unary<List<Value>, Value> formula) {
    return (b, arguments) -> List.of(formula.apply(b, arguments.getFirst()));
  }

  static Expansion complex(UnaryOperator<Complex> formula) {
    return (b, arguments) -> formula.apply(Complex.of(b, arguments.getFirst())).parts();
  }

  /** A formula on two complex numbers, of which either may be given as a scalar. */
  static Expansion complexes(BinaryOperator<Complex> formula) {
    return tuples((b, p, q) -> formula.apply(Complex.of(b, p), Complex.of(b, q)).parts());
  }
}
