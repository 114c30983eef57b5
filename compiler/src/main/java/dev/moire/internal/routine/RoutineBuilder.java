package dev.moire.internal.routine;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A {@link Builder} with the shorthand that routines are written in. */
final class RoutineBuilder extends Arithmetic {
  private final Builder builder = new Builder();

  @Override
  public Value apply(Op op, Value... operands) {
    return builder.apply(op, operands);
  }

  Value parameter(Kind kind) {
    return builder.parameter(kind);
  }

  Value entry(Operation.Table table, Value index) {
    return builder.entry(table, index);
  }

  List<Value> branch(Value condition, Supplier<List<Value>> then, Supplier<List<Value>> otherwise) {
    return builder.branch(condition, then, otherwise);
  }

  List<Value> rarely(Value condition, Supplier<List<Value>> slowPath, List<Value> usual) {
    return builder.rarely(condition, slowPath, usual);
  }

  /** Steps a state while it passes a test, and gives the state that failed. */
  List<Value> repeat(
      List<Value> initial, Function<List<Value>, Value> test, UnaryOperator<List<Value>> step) {
    return builder.loop(initial, state -> new Builder.Test(test.apply(state), state), step);
  }

  /** Runs a round until it says not to go on, and gives the results of that one. */
  List<Value> until(Supplier<Builder.Test> round) {
    return builder.loop(List.of(), _ -> round.get(), state -> state);
  }

  /** Steps a state once for each I32 from 0 to {@code count - 1}. */
  List<Value> times(
      int count, List<Value> initial, BiFunction<Value, List<Value>, List<Value>> step) {
    int size = initial.size();
    return builder.loop(
        append(initial, i32(0)),
        state -> new Builder.Test(lt(state.getLast(), count), state.subList(0, size)),
        state ->
            append(step.apply(state.getLast(), state.subList(0, size)), add(state.getLast(), 1)));
  }

  Procedure finish(String name, List<Value> results) {
    return builder.finish(name, results);
  }

  Value mulAdd(Value p, Value q, Value r) {
    return apply(Op.MUL_ADD, p, q, r);
  }

  Value mulAdd(Value p, double q, Value r) {
    return mulAdd(p, like(p, q), r);
  }

  Value mulAdd(Value p, Value q, double r) {
    return mulAdd(p, q, like(p, r));
  }

  Value mulAdd(Value p, double q, double r) {
    return mulAdd(p, like(p, q), like(p, r));
  }

  /** A polynomial by Horner's rule; the constant term comes first. */
  Value polynomial(Value x, double... coefficients) {
    Value sum = like(x, coefficients[coefficients.length - 1]);
    for (int i = coefficients.length - 2; i >= 0; i--) {
      sum = mulAdd(x, sum, coefficients[i]);
    }
    return sum;
  }

  /** {@code x + x z P(z)}, the form of an odd function whose slope at 0 is 1, with z for x². */
  Value oddPolynomial(Value x, Value square, double... coefficients) {
    return mulAdd(mul(x, square), polynomial(square, coefficients), x);
  }

  /** {@code x - n c}, for a constant c in pieces whose products with n, but the last, are exact. */
  Value subtractMultiple(Value x, Value n, double... pieces) {
    Value rest = x;
    for (double piece : pieces) {
      rest = mulAdd(n, -piece, rest);
    }
    return rest;
  }

  /** The exact remainder, from 0 up to a power of two. */
  Value wrap(Value x, double period) {
    return mulAdd(floor(mul(x, 1 / period)), -period, x);
  }

  /** Keeps the leading half of a float's digits, so that what is left has the other half. */
  Value upperHalf(Value x) {
    var precision = Precision.of(x);
    return cast(and(cast(x), precision.mask(-1L << ((precision.fractionBits + 1) / 2))));
  }

  /** Clamps to a range; NaN stays. */
  Value limit(Value x, double low, double high) {
    return min(like(x, high), max(like(x, low), x));
  }

  Value choose(Value condition, double ifTrue, Value ifFalse) {
    return select(condition, like(ifFalse, ifTrue), ifFalse);
  }

  Value subtractFrom(double p, Value q) {
    return sub(like(q, p), q);
  }

  Value belowInfinity(Value x) {
    return lt(x, Double.POSITIVE_INFINITY);
  }

  Value copySign(Value size, Value sign) {
    return apply(Op.COPY_SIGN, size, sign);
  }

  /** The bits of a float, or the float of some bits. */
  Value cast(Value value) {
    return apply(Op.BITCAST, value);
  }

  Value toF32(Value value) {
    return apply(Op.TO_F32, value);
  }

  Value toF64(Value value) {
    return value.kind() == Kind.F64 ? value : apply(Op.TO_F64, value);
  }

  /** The lower half of an I64. */
  Value lowWord(Value bits) {
    return apply(Op.TO_I32, bits);
  }

  Value highWord(Value bits) {
    return lowWord(ushr(bits, Integer.SIZE));
  }

  Value shl(Value bits, int count) {
    return apply(Op.SHL, bits, like(bits, count));
  }

  Value shr(Value bits, int count) {
    return apply(Op.SHR, bits, like(bits, count));
  }

  Value ushr(Value bits, int count) {
    return apply(Op.USHR, bits, like(bits, count));
  }

  Value first(Value value) {
    return apply(Op.FIRST, value);
  }

  Value all(Value condition) {
    return apply(Op.ALL, condition);
  }

  static List<Value> append(List<Value> values, Value last) {
    List<Value> all = new ArrayList<>(values);
    all.add(last);
    return all;
  }
}
