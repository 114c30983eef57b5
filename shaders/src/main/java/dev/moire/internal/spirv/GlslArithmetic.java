package dev.moire.internal.spirv;

import dev.moire.internal.interpret.JavaMaths;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes operations with the freedom that GLSL gives: {@code p * 0} is 0 even for NaN. Functions of
 * constants are evaluated at once, so that a loop's bounds and an array's indices stay constant.
 */
final class GlslArithmetic extends Arithmetic {
  static final Constant TRUE = Constant.of(true);
  static final Constant FALSE = Constant.of(false);

  final Builder builder;
  private int count;

  GlslArithmetic(Builder builder) {
    this.builder = builder;
  }

  /** How many operations have been appended. */
  int count() {
    return count;
  }

  @Override
  public Value apply(Op op, Value... operands) {
    Value p = operands[0];
    Value q = operands[operands.length - 1];
    Value simple =
        switch (op) {
          // p + 0 = 0 + p = p - 0 = p
          case ADD -> is(q, 0) ? p : is(p, 0) ? q : null;
          // 0 - q = -q
          case SUB -> is(q, 0) ? p : is(p, 0) ? neg(q) : null;
          // p * 0 = 0 and p * 1 = p / 1 = p
          case MUL -> is(p, 0) || is(q, 1) ? p : is(q, 0) || is(p, 1) ? q : null;
          case DIV -> is(q, 1) ? p : null;
          case AND ->
              p.equals(FALSE) || q.equals(TRUE) ? p : q.equals(FALSE) || p.equals(TRUE) ? q : null;
          case OR ->
              p.equals(TRUE) || q.equals(FALSE) ? p : q.equals(TRUE) || p.equals(FALSE) ? q : null;
          case SELECT ->
              operands[1].equals(q) ? q : operands[1].equals(TRUE) && q.equals(FALSE) ? p : null;
          default -> op.isPrimitive() ? null : folded(op, operands);
        };
    if (simple != null) {
      return simple;
    }
    Value result = builder.apply(op, operands);
    count += result instanceof Constant ? 0 : 1;
    return result;
  }

  /** Applies a function to each component of some values; a scalar stands for all of them. */
  static List<Value> each(List<List<Value>> operands, Function<List<Value>, Value> function) {
    int size = operands.stream().mapToInt(List::size).max().orElseThrow();
    List<Value> results = new ArrayList<>(size);
    for (int c = 0; c < size; c++) {
      List<Value> scalars = new ArrayList<>(operands.size());
      for (List<Value> operand : operands) {
        scalars.add(operand.get(operand.size() == 1 ? 0 : c));
      }
      results.add(function.apply(scalars));
    }
    return results;
  }

  List<Value> each(Op op, List<Value> p, List<Value> q) {
    return each(List.of(p, q), s -> apply(op, s.get(0), s.get(1)));
  }

  /** {@code p * q + r}, in one operation unless a part of it folds away. */
  Value fused(Value p, Value q, Value r) {
    boolean folds =
        (p instanceof Constant && q instanceof Constant)
            || is(r, 0)
            || Stream.of(p, q).anyMatch(factor -> is(factor, 0) || is(factor, 1));
    return folds ? add(mul(p, q), r) : apply(Op.MUL_ADD, p, q, r);
  }

  /** How much a value changes to the next pixel on the right, or to the next one above. */
  Value change(Value value, Rate axis) {
    Value change =
        builder
            .emit(new Operation.Footprint.Change(axis), List.of(Kind.F32), List.of(value))
            .getFirst();
    return axis == Rate.ROW ? neg(change) : change;
  }

  private static @Nullable Value folded(Op op, Value... operands) {
    if (!Arrays.stream(operands).allMatch(Constant.class::isInstance)) {
      return null;
    }
    long[] bits =
        Arrays.stream(operands).mapToLong(operand -> ((Constant) operand).bits()).toArray();
    return new Constant(Kind.F32, JavaMaths.INSTANCE.apply(op, Kind.F32, bits));
  }

  private static boolean is(Value value, double number) {
    return value instanceof Constant constant && constant.value() == number;
  }
}
