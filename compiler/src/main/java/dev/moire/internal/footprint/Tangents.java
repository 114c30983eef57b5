package dev.moire.internal.footprint;

import static dev.moire.internal.ssa.Arithmetic.like;
import static java.util.Objects.requireNonNull;

import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rules of differentiation. A derivative that is known to be 0 is null, which spares all the
 * arithmetic of values that do not move. Steps, such as {@code floor}, count as level.
 */
final class Tangents {
  /** Noise is differentiated by a step of this share of the footprint. */
  private static final double NOISE_STEP = 0.25;

  private final Builder b;

  Tangents(Builder b) {
    this.b = b;
  }

  /** Whether a result follows its operands at all. */
  static boolean isSmooth(Op op) {
    return switch (op) {
      case FLOOR,
          CEIL,
          TRUNC,
          RINT,
          LT,
          LE,
          EQ,
          NE,
          AND,
          OR,
          XOR,
          NOT,
          SHL,
          SHR,
          USHR,
          TO_I32,
          TO_I64,
          BITCAST,
          FIRST,
          ALL,
          VORONOI ->
          false;
      default -> true;
    };
  }

  /** Whether it may bend or cut the path of a position, as a tiling or a clamp does. */
  static boolean folds(Op op) {
    return switch (op) {
      case ABS, COPY_SIGN, MIN, MAX, SELECT, FMOD, ATAN2 -> true;
      default -> false;
    };
  }

  /** The derivative of a smooth operation's result {@code r}, from those of its operands. */
  @Nullable Value of(Op op, List<Value> operands, Value r, List<@Nullable Value> d) {
    Value p = operands.getFirst();
    Value q = operands.get(Math.min(1, operands.size() - 1));
    Value dp = d.getFirst();
    Value dq = d.get(Math.min(1, d.size() - 1));
    if (d.stream().allMatch(Objects::isNull)) {
      return null;
    }
    Value one = like(r, 1);
    return switch (op) {
      case ADD -> sum(dp, dq);
      case SUB -> difference(dp, dq);
      case NEG -> difference(null, dp);
      case MUL -> p.equals(q) ? times(dp, b.add(p, p)) : sum(times(dp, q), times(dq, p));
      case MUL_ADD -> sum(sum(times(dp, q), times(dq, p)), d.get(2));
      case DIV -> over(difference(dp, times(dq, r)), q);
      case ABS -> times(dp, sign(p));
      case COPY_SIGN -> times(dp, b.mul(sign(p), sign(q)));
      case MIN -> choice(b.lt(p, q), dp, dq, r);
      case MAX -> choice(b.gt(p, q), dp, dq, r);
      case SELECT -> choice(p, dq, d.get(2), r);
      case TO_F32, TO_F64 -> b.apply(op, requireNonNull(dp));
      // A root that a clamp holds at 0 does not move.
      case SQRT -> times(dp, b.select(b.gt(r, 0), b.div(like(r, 0.5), r), like(r, 0)));
      case CBRT -> over(dp, b.mul(b.mul(r, r), 3));
      case SIN -> times(dp, b.apply(Op.COS, p));
      case COS -> times(dp, b.neg(b.apply(Op.SIN, p)));
      case TAN -> times(dp, b.add(b.mul(r, r), 1));
      case ASIN -> over(dp, b.sqrt(b.sub(one, b.mul(p, p))));
      case ACOS -> over(dp, b.neg(b.sqrt(b.sub(one, b.mul(p, p)))));
      case ATAN -> over(dp, b.add(b.mul(p, p), 1));
      case ATAN2 -> over(difference(times(dp, q), times(dq, p)), b.add(b.mul(p, p), b.mul(q, q)));
      case SINH -> times(dp, b.sqrt(b.add(b.mul(r, r), 1)));
      case COSH -> times(dp, b.apply(Op.SINH, p));
      case TANH -> times(dp, b.sub(one, b.mul(r, r)));
      case ASINH -> over(dp, b.sqrt(b.add(b.mul(p, p), 1)));
      case ACOSH -> over(dp, b.sqrt(b.sub(b.mul(p, p), 1)));
      case ATANH -> over(dp, b.sub(one, b.mul(p, p)));
      case EXP -> times(dp, r);
      case LOG -> over(dp, p);

      case LOG2 -> over(dp, b.mul(p, Math.log(2)));
      case LOG1P -> over(dp, b.add(p, 1));
      case POW ->
          sum(
              times(dp, b.div(b.mul(q, r), p)),
              dq == null ? null : times(dq, b.mul(r, b.apply(Op.LOG, b.abs(p)))));
      case FMOD -> difference(dp, dq == null ? null : times(dq, b.apply(Op.TRUNC, b.div(p, q))));
      case NOISE -> noise(operands, r, d);
      default -> throw new IllegalArgumentException(op + " is not smooth");
    };
  }

  private Value noise(List<Value> operands, Value r, List<@Nullable Value> d) {
    Value[] moved = operands.toArray(Value[]::new);
    for (int i = 0; i < moved.length; i++) {
      Value change = d.get(i);
      moved[i] = change == null ? moved[i] : b.add(moved[i], b.mul(change, NOISE_STEP));
    }
    return b.mul(b.sub(b.apply(Op.NOISE, moved), r), 1 / NOISE_STEP);
  }

  private Value choice(Value condition, @Nullable Value first, @Nullable Value second, Value r) {
    return b.select(
        condition, first == null ? like(r, 0) : first, second == null ? like(r, 0) : second);
  }

  private Value sign(Value p) {
    return b.apply(Op.COPY_SIGN, like(p, 1), p);
  }

  private @Nullable Value sum(@Nullable Value p, @Nullable Value q) {
    return p == null ? q : q == null ? p : b.add(p, q);
  }

  private @Nullable Value difference(@Nullable Value p, @Nullable Value q) {
    return q == null ? p : p == null ? b.neg(q) : b.sub(p, q);
  }

  private @Nullable Value times(@Nullable Value derivative, Value factor) {
    return derivative == null ? null : b.mul(derivative, factor);
  }

  /** The two derivatives of a value then share one division. */
  private @Nullable Value over(@Nullable Value derivative, Value divisor) {
    return times(derivative, b.div(like(divisor, 1), divisor));
  }
}
