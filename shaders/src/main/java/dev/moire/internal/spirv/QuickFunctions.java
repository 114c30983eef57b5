package dev.moire.internal.spirv;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import java.util.List;

/**
 * Functions as exact as a GPU's, in primitives with no branch. A script's sine is exact for any
 * angle, and takes a slow path above 12,000; that is where a shader's hash calls it, which made
 * some four times as slow.
 */
final class QuickFunctions {
  /** 2π in pieces, the first so short that its multiples are exact. */
  private static final List<Double> TURN =
      List.of(6.28125, 0.0019353071693331003, 1.0253376606378076e-11);

  /** (sin r - r) / r³ as a polynomial of r², for r within a quarter turn. */
  private static final List<Double> SINE =
      List.of(
          -0.16666659712791443, 0.00833307858556509, -1.9810690719168633e-4, 2.6083159809786594e-6);

  /** 2^f for f from -1/2 to 1/2. */
  private static final List<Double> POWER =
      List.of(1.0, 0.69314718, 0.24022648, 0.05550333, 0.00961840, 0.00133901, 0.00015328);

  /** acos(p) / sqrt(1 - p) for p from 0 to 1. */
  private static final List<Double> ARC =
      List.of(Math.PI / 2, Math.PI / 4 - 1, 0.08132463, -0.02363318);

  private final Arithmetic b;

  QuickFunctions(Arithmetic b) {
    this.b = b;
  }

  /** Within 5e-7 up to 100,000, and never beyond 1. */
  Value sin(Value angle) {
    if (angle instanceof Constant) {
      return b.apply(Op.SIN, angle);
    }
    Value rest = withinHalfTurn(angle);
    return quarterSine(b.max(b.min(rest, b.sub(f32(Math.PI), rest)), b.sub(f32(-Math.PI), rest)));
  }

  /** As {@link #sin}. */
  Value cos(Value angle) {
    return angle instanceof Constant
        ? b.apply(Op.COS, angle)
        : quarterSine(b.sub(f32(Math.PI / 2), b.abs(withinHalfTurn(angle))));
  }

  /**
   * Within a relative 2e-7, and exact for a whole number. It gives 0 for a subnormal, on which CPUs
   * are slow.
   */
  Value exp2(Value p) {
    if (p instanceof Constant constant) {
      return f32(Math.pow(2, constant.value()));
    }
    Value limited = limit(p, -Float.MAX_EXPONENT, Float.MAX_EXPONENT + 1);
    Value whole = b.apply(Op.RINT, limited);
    Value scale =
        b.apply(
            Op.SHL, b.add(b.apply(Op.TO_I32, whole), Float.MAX_EXPONENT), i32(Float.PRECISION - 1));
    return b.mul(polynomial(b.sub(limited, whole), POWER), b.apply(Op.BITCAST, scale));
  }

  /**
   * Within 2e-4, by the cubic of Mesa's drivers. Shaders that multiply the angle show the
   * difference.
   */
  Value acos(Value p) {
    Value size = b.abs(p);
    Value angle = b.mul(b.sqrt(b.sub(f32(1), size)), polynomial(size, ARC));
    return b.select(b.lt(p, 0), b.sub(f32(Math.PI), angle), angle);
  }

  private Value withinHalfTurn(Value angle) {
    Value turns = b.apply(Op.RINT, b.mul(angle, 0.5 / Math.PI));
    Value rest = angle;
    for (double piece : TURN) {
      rest = b.apply(Op.MUL_ADD, turns, f32(-piece), rest);
    }
    return rest;
  }

  private Value quarterSine(Value r) {
    Value square = b.mul(r, r);
    return limit(b.apply(Op.MUL_ADD, b.mul(r, square), polynomial(square, SINE), r), -1, 1);
  }

  /** NaN stays. */
  private Value limit(Value p, double low, double high) {
    return b.min(f32(high), b.max(f32(low), p));
  }

  /** The constant term comes first. */
  private Value polynomial(Value x, List<Double> coefficients) {
    Value sum = f32(coefficients.getLast());
    for (double coefficient : coefficients.reversed().subList(1, coefficients.size())) {
      sum = b.apply(Op.MUL_ADD, sum, x, f32(coefficient));
    }
    return sum;
  }
}
