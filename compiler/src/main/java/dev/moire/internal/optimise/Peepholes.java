package dev.moire.internal.optimise;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites of single operations that keep every bit, for NaN, infinities and signed zeros too. So
 * {@code p + 0} and {@code p * 0} stay as they are for floats.
 */
final class Peepholes {
  private static final Set<Op> COMMUTATIVE =
      EnumSet.of(Op.ADD, Op.MUL, Op.EQ, Op.NE, Op.AND, Op.OR, Op.XOR);

  /** How many operations back a range is followed. */
  private static final int RANGE_DEPTH = 4;

  private final Arithmetic out;
  private final Builder b;

  /** Rewrites write to {@code out}, and look definitions up in the builder behind it. */
  Peepholes(Arithmetic out, Builder b) {
    this.out = out;
    this.b = b;
  }

  /** Orders the operands of a commutative operation: registers by age, slots, then constants. */
  static List<Value> canonical(Op op, List<Value> operands) {
    return COMMUTATIVE.contains(op) && rank(operands.get(0)) > rank(operands.get(1))
        ? List.of(operands.get(1), operands.get(0))
        : operands;
  }

  private static long rank(Value value) {
    return switch (value) {
      case Value.Register register -> register.number();
      case Value.Slot slot -> (1L << 32) + slot.index();
      case Constant _ -> Long.MAX_VALUE;
    };
  }

  Optional<Value> rewrite(Op op, List<Value> operands) {
    Value p = operands.getFirst();
    Value q = operands.getLast();
    return Optional.ofNullable(
        switch (op) {
          // p + -0 = p
          case ADD -> is(q, -0.0) ? p : null;
          // p - 0 = p
          case SUB -> is(q, 0) ? p : null;
          // p * 1 = p
          case MUL -> is(q, 1) ? p : null;
          // p / 2^k = p * 2^-k
          case DIV -> isPowerOfTwo(q) ? out.mul(p, 1 / ((Constant) q).value()) : null;
          // max(p, 0) = min(p, 1) = p for p in 0..1
          case MAX -> is(q, 0) && isInUnitRange(p, RANGE_DEPTH) ? p : null;
          case MIN -> is(q, 1) && isInUnitRange(p, RANGE_DEPTH) ? p : null;
          case FMOD -> remainder(p, q);
          // --p = p and !!p = p
          case NEG, NOT -> operandOf(op, p);
          case AND, OR -> logic(op, p, q);
          case SELECT -> select(p, operands.get(1), q);
          case LT, LE, EQ, NE -> comparison(op, p, q);
          default -> null;
        });
  }

  // p % 2^k = p - trunc(p * 2^-k) * 2^k with the sign of p, for k >= 0
  private @Nullable Value remainder(Value p, Value q) {
    if (!isPowerOfTwo(q) || ((Constant) q).value() < 1) {
      return null;
    }
    return out.apply(Op.COPY_SIGN, out.sub(p, out.mul(out.apply(Op.TRUNC, out.div(p, q)), q)), p);
  }

  // p & p = p | p = p, p & true = p | false = p, p & false = false and p | true = true
  private static @Nullable Value logic(Op op, Value p, Value q) {
    if (p.kind() == Kind.BOOL && q instanceof Constant constant) {
      return (constant.bits() != 0) == (op == Op.AND) ? p : q;
    }
    return p.equals(q) ? p : null;
  }

  // select(c, p, p) = p, select(!c, p, q) = select(c, q, p) and select(c, true, false) = c
  private @Nullable Value select(Value condition, Value p, Value q) {
    if (condition instanceof Constant constant) {
      return constant.bits() != 0 ? p : q;
    }
    if (p.equals(q)) {
      return p;
    }
    Instruction test = definition(Op.LT, condition);
    Instruction upper = definition(Op.MIN, q);
    // select(v < low, low, min(high, v)) = max(low, min(high, v)) for low < high
    if (test != null
        && upper != null
        && test.operands().equals(List.of(upper.operand(1), p))
        && p instanceof Constant low
        && upper.operand(0) instanceof Constant high
        && low.value() < high.value()) {
      return out.max(p, q);
    }
    Value negated = operandOf(Op.NOT, condition);
    if (negated != null) {
      return out.select(negated, q, p);
    }
    if (p.kind() == Kind.BOOL && p instanceof Constant constant && q instanceof Constant) {
      return constant.bits() != 0 ? condition : out.not(condition);
    }
    return null;
  }

  private @Nullable Value comparison(Op op, Value p, Value q) {
    if (q instanceof Constant limit) {
      Value folded = overConstants(p, value -> out.apply(op, value, q));
      return folded != null ? folded : rootBelow(op, p, limit);
    }
    if (p instanceof Constant limit) {
      Value folded = overConstants(q, value -> out.apply(op, p, value));
      return folded != null ? folded : rootAbove(op, limit, q);
    }
    return null;
  }

  // f(select(c, j, k)) = select(c, f(j), f(k)), and to_f32(c) is select(c, 1, 0)
  private @Nullable Value overConstants(Value choice, UnaryOperator<Value> f) {
    Value truth = operandOf(Op.TO_F32, choice);
    if (truth != null && truth.kind() == Kind.BOOL) {
      return out.select(truth, f.apply(Arithmetic.f32(1)), f.apply(Arithmetic.f32(0)));
    }
    Instruction select = definition(Op.SELECT, choice);
    if (select != null
        && select.operand(1) instanceof Constant j
        && select.operand(2) instanceof Constant k) {
      return out.select(select.operand(0), f.apply(j), f.apply(k));
    }
    return null;
  }

  // sqrt(s) < k = s < k' for s >= 0, where k' is the least float whose root fails the test
  private @Nullable Value rootBelow(Op op, Value root, Constant limit) {
    Value square = operandOf(Op.SQRT, root);
    if (square == null || !isOrdinaryBound(op, limit) || !isSumOfSquares(square, 0)) {
      return null;
    }
    float k = (float) limit.value();
    return out.lt(square, leastSquareReaching(op == Op.LT ? k : Math.nextUp(k)));
  }

  // k < sqrt(s) = k' <= s, where k' is the least float whose root passes the test
  private @Nullable Value rootAbove(Op op, Constant limit, Value root) {
    Value square = operandOf(Op.SQRT, root);
    if (square == null || !isOrdinaryBound(op, limit)) {
      return null;
    }
    float k = (float) limit.value();
    return out.ge(square, leastSquareReaching(op == Op.LE ? k : Math.nextUp(k)));
  }

  private static boolean isOrdinaryBound(Op op, Constant limit) {
    return (op == Op.LT || op == Op.LE)
        && limit.kind() == Kind.F32
        && limit.value() > 1e-15
        && limit.value() < 1e15;
  }

  private static float leastSquareReaching(float root) {
    float square = Math.nextUp(root * root);
    while ((float) Math.sqrt(Math.nextDown(square)) >= root) {
      square = Math.nextDown(square);
    }
    return square;
  }

  /** Whether a float is certainly from +0 to 1, as a whole level or a clamped value is. */
  private boolean isInUnitRange(Value value, int depth) {
    Instruction d = b.definition(value).orElse(null);
    if (d == null || depth == 0 || value.kind() != Kind.F32) {
      return value.equals(Arithmetic.f32(0)) || value.equals(Arithmetic.f32(1));
    }
    if (d.operation() == Op.MIN && is(d.operand(1), 1)) {
      Instruction max = definition(Op.MAX, d.operand(0));
      if (max != null && is(max.operand(1), 0)) {
        return true;
      }
    }
    if (d.operation() instanceof Operation.Load(PixelFormat format)) {
      return format != PixelFormat.F32;
    }
    boolean keepsRange =
        d.operation() == Op.MIN
            || d.operation() == Op.MAX
            || d.operation() == Op.MUL
            || (d.operation() == Op.SUB && is(d.operand(0), 1));
    return keepsRange
        && d.operands().stream().allMatch(operand -> isInUnitRange(operand, depth - 1));
  }

  private boolean isSumOfSquares(Value value, int depth) {
    Instruction product = definition(Op.MUL, value);
    if (product != null) {
      return product.operand(0).equals(product.operand(1));
    }
    Instruction sum = definition(Op.ADD, value);
    return sum != null
        && depth < 4
        && isSumOfSquares(sum.operand(0), depth + 1)
        && isSumOfSquares(sum.operand(1), depth + 1);
  }

  private @Nullable Value operandOf(Op op, Value value) {
    Instruction definition = definition(op, value);
    return definition == null ? null : definition.operand(0);
  }

  private @Nullable Instruction definition(Op op, Value value) {
    return b.definition(value).filter(d -> d.operation() == op).orElse(null);
  }

  private static boolean is(Value value, double number) {
    return value.equals(Arithmetic.like(value, number));
  }

  private static boolean isPowerOfTwo(Value value) {
    if (!(value instanceof Constant constant)) {
      return false;
    }
    int exponent = Math.getExponent(constant.value());
    return Math.abs(exponent) < 100 && Math.abs(constant.value()) == Math.scalb(1.0, exponent);
  }
}
