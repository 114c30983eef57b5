package dev.moire.internal.ssa;

import dev.moire.internal.ssa.Value.Constant;

/**
 * Writes operations as expressions. A plain number stands for a constant of the other operand's
 * kind.
 */
public abstract class Arithmetic {
  public abstract Value apply(Op op, Value... operands);

  public static Constant f32(double value) {
    return Constant.of(Kind.F32, value);
  }

  public static Constant f64(double value) {
    return Constant.of(Kind.F64, value);
  }

  public static Constant i32(int value) {
    return new Constant(Kind.I32, value);
  }

  public static Constant i64(long value) {
    return new Constant(Kind.I64, value);
  }

  /** A constant of the same kind as a value. */
  public static Constant like(Value other, double value) {
    return Constant.of(other.kind(), value);
  }

  public final Value add(Value p, Value q) {
    return apply(Op.ADD, p, q);
  }

  public final Value add(Value p, double q) {
    return add(p, like(p, q));
  }

  public final Value sub(Value p, Value q) {
    return apply(Op.SUB, p, q);
  }

  public final Value sub(Value p, double q) {
    return sub(p, like(p, q));
  }

  public final Value mul(Value p, Value q) {
    return apply(Op.MUL, p, q);
  }

  public final Value mul(Value p, double q) {
    return mul(p, like(p, q));
  }

  public final Value div(Value p, Value q) {
    return apply(Op.DIV, p, q);
  }

  public final Value div(Value p, double q) {
    return div(p, like(p, q));
  }

  public final Value min(Value p, Value q) {
    return apply(Op.MIN, p, q);
  }

  public final Value min(Value p, double q) {
    return min(p, like(p, q));
  }

  public final Value max(Value p, Value q) {
    return apply(Op.MAX, p, q);
  }

  public final Value max(Value p, double q) {
    return max(p, like(p, q));
  }

  public final Value lt(Value p, Value q) {
    return apply(Op.LT, p, q);
  }

  public final Value lt(Value p, double q) {
    return lt(p, like(p, q));
  }

  public final Value le(Value p, Value q) {
    return apply(Op.LE, p, q);
  }

  public final Value le(Value p, double q) {
    return le(p, like(p, q));
  }

  public final Value gt(Value p, Value q) {
    return apply(Op.LT, q, p);
  }

  public final Value gt(Value p, double q) {
    return gt(p, like(p, q));
  }

  public final Value ge(Value p, Value q) {
    return apply(Op.LE, q, p);
  }

  public final Value ge(Value p, double q) {
    return ge(p, like(p, q));
  }

  public final Value eq(Value p, Value q) {
    return apply(Op.EQ, p, q);
  }

  public final Value eq(Value p, double q) {
    return eq(p, like(p, q));
  }

  public final Value ne(Value p, Value q) {
    return apply(Op.NE, p, q);
  }

  public final Value ne(Value p, double q) {
    return ne(p, like(p, q));
  }

  public final Value and(Value p, Value q) {
    return apply(Op.AND, p, q);
  }

  public final Value and(Value p, double q) {
    return and(p, like(p, q));
  }

  public final Value or(Value p, Value q) {
    return apply(Op.OR, p, q);
  }

  public final Value xor(Value p, Value q) {
    return apply(Op.XOR, p, q);
  }

  public final Value neg(Value p) {
    return apply(Op.NEG, p);
  }

  public final Value abs(Value p) {
    return apply(Op.ABS, p);
  }

  public final Value sqrt(Value p) {
    return apply(Op.SQRT, p);
  }

  public final Value floor(Value p) {
    return apply(Op.FLOOR, p);
  }

  public final Value not(Value p) {
    return apply(Op.NOT, p);
  }

  public final Value select(Value condition, Value ifTrue, Value ifFalse) {
    return apply(Op.SELECT, condition, ifTrue, ifFalse);
  }

  /** Clamps to a range; NaN gives the low end. */
  public final Value clamp(Value p, double low, double high) {
    return min(max(p, low), high);
  }
}
