package dev.moire.internal.routine;

import static dev.moire.internal.ssa.Arithmetic.like;

import dev.moire.internal.ssa.Value;

/** The inverse circular functions, by symmetry and minimax polynomials. */
final class InverseCircular {
  /** For arguments from 0 to 1. */
  private static final double[] ARCTANGENT_32 = {
    -0.33333153,
    0.19993769,
    -0.14211024,
    0.10665893,
    -0.075519934,
    0.043209426,
    -0.01636652,
    0.0029203598
  };

  private static final double[] ARCTANGENT_64 = {
    -0.3333333333308395,
    0.19999999969948493,
    -0.14285713008621362,
    0.11111083402151316,
    -0.09090547594666565,
    0.07689196655798343,
    -0.06647931661306669,
    0.05800147951639988,
    -0.04992525464337153,
    0.04077902423768827,
    -0.02993454121055425,
    0.018530455838408687,
    -0.00901751025391181,
    0.0031681184199327038,
    -0.0007052199941545575,
    7.406718481997343e-05
  };

  /** For arguments from 0 to 1/2. */
  private static final double[] ARCSINE = {
    0.16666754, 0.07495252, 0.04547604, 0.024152093, 0.042211797
  };

  private InverseCircular() {}

  /** Within 3 ulp for every F32. */
  static Value asin(RoutineBuilder b, Value x) {
    Value steep = b.gt(b.abs(x), 0.5);
    Value angle = foldedArcsine(b, x, steep);
    return b.copySign(b.select(steep, b.mulAdd(angle, -2, Math.PI / 2), angle), x);
  }

  /** Within 2 ulp for every F32. */
  static Value acos(RoutineBuilder b, Value x) {
    Value steep = b.gt(b.abs(x), 0.5);
    Value angle = b.copySign(foldedArcsine(b, x, steep), x);
    return b.select(
        steep,
        b.mulAdd(angle, 2, b.choose(b.lt(x, 0), Math.PI, like(x, 0))),
        b.subtractFrom(Math.PI / 2, angle));
  }

  /** asin |x|, or where that is steep, half of acos |x|, which is asin √((1 - |x|) / 2). */
  private static Value foldedArcsine(RoutineBuilder b, Value x, Value steep) {
    Value size = b.abs(x);
    Value square = b.select(steep, b.mulAdd(size, -0.5, 0.5), b.mul(x, x));
    return b.oddPolynomial(b.select(steep, b.sqrt(square), size), square, ARCSINE);
  }

  /** Within 2 ulp for every F32. */
  static Value atan(RoutineBuilder b, Value x) {
    Value size = b.abs(x);
    Value steep = b.gt(size, 1);
    return b.copySign(firstQuadrant(b, b.select(steep, b.div(like(x, 1), size), size), steep), x);
  }

  /** Within 3 ulp for every pair of F32, and a relative 2e-14 for F64. */
  static Value atan2(RoutineBuilder b, Value y, Value x) {
    Value across = b.abs(x);
    Value up = b.abs(y);
    // In this order of operands a NaN reaches the quotient from either side.
    Value shorter = b.min(across, up);
    Value longer = b.max(up, across);
    // Equal sides would give NaN if they were zero or infinite.
    Value ratio =
        b.select(b.eq(across, up), b.choose(b.eq(up, 0), 0, like(x, 1)), b.div(shorter, longer));
    Value angle = firstQuadrant(b, ratio, b.lt(across, up));
    return b.copySign(b.select(b.lt(b.cast(x), 0), b.subtractFrom(Math.PI, angle), angle), y);
  }

  /** The angle whose tangent, or where it is steep whose cotangent, is a ratio up to 1. */
  private static Value firstQuadrant(RoutineBuilder b, Value ratio, Value steep) {
    double[] coefficients = Precision.of(ratio).pick(ARCTANGENT_32, ARCTANGENT_64);
    Value angle = b.oddPolynomial(ratio, b.mul(ratio, ratio), coefficients);
    return b.select(steep, b.subtractFrom(Math.PI / 2, angle), angle);
  }
}
