package dev.moire.internal.ssa;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/**
 * The numbers that a value may be: those from {@code low} to {@code high}, and perhaps NaN. A BOOL
 * counts as 0 or 1.
 */
public record Interval(double low, double high, boolean nan) {
  public static final Interval ANY =
      new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, true);
  public static final Interval UNIT = new Interval(0, 1, false);

  /** More than the error of any routine, as a share of its result. */
  private static final double SLACK = 1e-5;

  public static Interval of(double number) {
    return Double.isNaN(number) ? ANY : new Interval(number, number, false);
  }

  public static Interval any(Kind kind) {
    return switch (kind) {
      case BOOL -> UNIT;
      case I32 -> new Interval(Integer.MIN_VALUE, Integer.MAX_VALUE, false);
      case I64, F32, F64 -> ANY;
    };
  }

  public boolean isPoint() {
    return low == high && !nan;
  }

  public boolean isFinite() {
    return Double.isFinite(low) && Double.isFinite(high);
  }

  /** The largest magnitude, which is NaN if the value may be. */
  public double size() {
    return nan ? Double.NaN : magnitude().high;
  }

  /** The smallest magnitude. */
  public double least() {
    return magnitude().low;
  }

  public Interval join(Interval other) {
    return new Interval(Math.min(low, other.low), Math.max(high, other.high), nan || other.nan);
  }

  /**
   * What an operation may give. Rounding never changes an order, so the bounds of an exact result,
   * rounded as the machine rounds, are bounds of the machine's.
   *
   * @param from the kind of the last operand
   * @param to that of the result
   */
  public static Interval apply(Op op, Kind from, Kind to, List<Interval> operands) {
    Interval p = operands.getFirst();
    Interval q = operands.get(Math.min(1, operands.size() - 1));
    Interval result =
        switch (op) {
          case SELECT -> p.isPoint() ? operands.get(p.low != 0 ? 1 : 2) : q.join(operands.get(2));
          case LT -> test(p.high < q.low, p.low >= q.high, p, q);
          case LE -> test(p.high <= q.low, p.low > q.high, p, q);
          case EQ -> equal(p, q);
          case NE -> equal(p, q).negated();
          case MIN -> p.pick(q, Math::min);
          case MAX -> p.pick(q, Math::max);
          case ADD -> p.corners(q, Double::sum);
          case SUB -> p.corners(q, (a, b) -> a - b);
          case MUL -> p.corners(q, (a, b) -> a * b);
          case NEG -> p.corners(p, (a, _) -> -a);
          case TO_F32, TO_F64, FIRST -> p;
          default ->
              from.isFloat()
                  ? onFloats(op, to, p, q, operands.getLast())
                  : onIntegers(op, from, p, q);
        };
    if (from == Kind.I64 || !(any(to).low <= result.low && result.high <= any(to).high)) {
      return any(to);
    }
    return to == Kind.F32
        ? new Interval((float) result.low, (float) result.high, result.nan)
        : result;
  }

  /** What an instruction that applies an {@link Op} may give. */
  public static Interval of(Statement.Instruction instruction, List<Interval> operands) {
    Kind kind = instruction.result().kind();
    return instruction.isSquare() && kind.isFloat()
        ? operands.getFirst().squared(kind)
        : apply(
            (Op) instruction.operation(), instruction.operands().getLast().kind(), kind, operands);
  }

  /** A square is never negative, which its two factors taken apart do not show. */
  private Interval squared(Kind kind) {
    Interval size = magnitude();
    return apply(Op.MUL, kind, kind, List.of(size, size));
  }

  private static Interval onFloats(Op op, Kind to, Interval p, Interval q, Interval last) {
    return switch (op) {
      case DIV -> q.low <= 0 && q.high >= 0 ? ANY : p.corners(q, (a, b) -> a / b);
      case MUL_ADD -> apply(Op.MUL, to, to, List.of(p, q)).loosened().corners(last, Double::sum);
      case ABS -> p.magnitude();
      case COPY_SIGN -> p.join(p.corners(p, (a, _) -> -a));
      case SQRT ->
          new Interval(
              Math.sqrt(Math.max(p.low, 0)), Math.sqrt(Math.max(p.high, 0)), p.nan || p.low < 0);
      case FLOOR -> p.rising(Math::floor);
      case CEIL -> p.rising(Math::ceil);
      case RINT -> p.rising(Math::rint);
      case TRUNC -> p.rising(a -> a < 0 ? Math.ceil(a) : Math.floor(a));
      case TO_I32 -> p.nan ? ANY : p.rising(a -> a < 0 ? Math.ceil(a) : Math.floor(a));
      case SIN, COS -> p.within(1);
      case TANH -> p.rising(Math::tanh).loosened();
      case ATAN -> p.rising(Math::atan).loosened();
      case ATAN2 -> p.join(q).within(Math.PI);
      case EXP -> p.rising(Math::exp).loosened();
      case LOG -> p.low > 0 ? p.rising(Math::log).loosened() : ANY;

      case POW -> p.low >= 0 && q.low > 0 ? p.corners(q, Math::pow).loosened() : ANY;
      case FMOD -> q.low > 0 && q.isFinite() ? p.join(q).within(q.high) : ANY;
      default -> ANY;
    };
  }

  private static Interval onIntegers(Op op, Kind kind, Interval p, Interval q) {
    if (op == Op.BITCAST || !op.isPrimitive()) {
      return ANY;
    }
    if (p.isPoint() && q.isPoint()) {
      return of((double) Primitives.apply(op, kind, (long) p.low, (long) q.low, 0));
    }
    return switch (op) {
      case AND ->
          kind == Kind.BOOL
              ? p.pick(q, Math::min)
              : q.low >= 0 ? new Interval(0, q.high, false) : ANY;
      case OR -> kind == Kind.BOOL ? p.pick(q, Math::max) : ANY;
      case USHR ->
          q.isPoint() ? new Interval(0, (double) (0xffffffffL >>> ((int) q.low & 31)), false) : ANY;
      default -> ANY;
    };
  }

  /** NaN fails every test but {@code !=}. */
  private static Interval test(boolean always, boolean never, Interval p, Interval q) {
    return new Interval(always && !p.nan && !q.nan ? 1 : 0, never ? 0 : 1, false);
  }

  private static Interval equal(Interval p, Interval q) {
    return test(
        p.isPoint() && q.isPoint() && p.low == q.low, p.high < q.low || q.high < p.low, p, q);
  }

  private Interval negated() {
    return new Interval(1 - high, 1 - low, false);
  }

  /** If either is NaN, the machine picks the second. */
  private Interval pick(Interval other, DoubleBinaryOperator choice) {
    var picked =
        new Interval(
            choice.applyAsDouble(low, other.low),
            choice.applyAsDouble(high, other.high),
            other.nan);
    return nan ? picked.join(other) : picked;
  }

  /** For a function that only rises or only falls in each operand. */
  private Interval corners(Interval other, DoubleBinaryOperator function) {
    double a = function.applyAsDouble(low, other.low);
    double b = function.applyAsDouble(low, other.high);
    double c = function.applyAsDouble(high, other.low);
    double d = function.applyAsDouble(high, other.high);
    double least = Math.min(Math.min(a, b), Math.min(c, d));
    return Double.isNaN(least)
        ? ANY
        : new Interval(
            least,
            Math.max(Math.max(a, b), Math.max(c, d)),
            nan || other.nan || !isFinite() || !other.isFinite());
  }

  private Interval rising(DoubleUnaryOperator function) {
    return new Interval(function.applyAsDouble(low), function.applyAsDouble(high), nan);
  }

  private Interval magnitude() {
    return new Interval(Math.max(0, Math.max(low, -high)), Math.max(high, -low), nan);
  }

  private Interval within(double bound) {
    return new Interval(-bound, bound, nan || !isFinite()).loosened();
  }

  private Interval loosened() {
    return isFinite()
        ? new Interval(
            low - SLACK * Math.abs(low) - Float.MIN_NORMAL,
            high + SLACK * Math.abs(high) + Float.MIN_NORMAL,
            nan)
        : ANY;
  }
}
