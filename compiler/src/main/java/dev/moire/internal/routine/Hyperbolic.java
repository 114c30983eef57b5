package dev.moire.internal.routine;

import static dev.moire.internal.ssa.Arithmetic.like;

import dev.moire.internal.ssa.Value;

/**
 * The hyperbolic functions and their inverses, from the exponential and the logarithm in forms that
 * do not cancel, or near 0 from minimax polynomials. Each is within 4 ulp for every F32.
 */
final class Hyperbolic {
  /** For arguments up to 1. */
  private static final double[] SINE = {0.16666718, 0.008330223, 0.00020376634};

  /** For arguments up to 5/8. */
  private static final double[] TANGENT = {
    -0.33333284, 0.13331485, -0.053742997, 0.020649062, -0.005715443
  };

  /** From here on asinh and acosh are log 2x, and a square might overflow. */
  private static final double LARGE = 0x1p30;

  private Hyperbolic() {}

  static Value sinh(RoutineBuilder b, Value x) {
    Value size = b.abs(x);
    Value near = b.oddPolynomial(size, b.mul(x, x), SINE);
    return b.copySign(b.select(b.lt(size, 1), near, meanOfExponentials(b, size, -1)), x);
  }

  static Value cosh(RoutineBuilder b, Value x) {
    return b.max(like(x, 1), meanOfExponentials(b, b.abs(x), 1));
  }

  /** {@code (e^x + sign e^-x) / 2}. */
  private static Value meanOfExponentials(RoutineBuilder b, Value x, int sign) {
    Value half = Exponential.scaledExp(b, x, -1);
    return b.add(half, b.div(like(x, sign / 4.0), half));
  }

  static Value tanh(RoutineBuilder b, Value x) {
    Value size = b.abs(x);
    Value near = b.oddPolynomial(size, b.mul(x, x), TANGENT);
    Value growth = Exponential.exp(b, b.add(size, size));
    Value far = b.subtractFrom(1, b.div(like(x, 2), b.add(growth, 1)));
    return b.copySign(b.select(b.lt(size, 0.625), near, far), x);
  }

  static Value asinh(RoutineBuilder b, Value x) {
    Value size = b.abs(x);
    Value square = b.mul(x, x);
    Value excess = b.add(size, b.div(square, b.add(b.sqrt(b.add(square, 1)), 1)));
    return b.copySign(areaOf(b, size, excess), x);
  }

  static Value acosh(RoutineBuilder b, Value x) {
    Value above = b.sub(x, 1);
    Value excess = b.add(above, b.sqrt(b.mulAdd(above, above, b.add(above, above))));
    return b.choose(b.lt(x, 1), Double.NaN, areaOf(b, x, excess));
  }

  /** log(1 + excess), where the excess tends to 2x. */
  private static Value areaOf(RoutineBuilder b, Value x, Value excess) {
    Value large = b.gt(x, LARGE);
    Value log = Logarithm.log1p(b, b.select(large, x, excess));
    return b.select(large, b.add(log, Math.log(2)), log);
  }

  static Value atanh(RoutineBuilder b, Value x) {
    Value size = b.abs(x);
    Value excess = b.div(b.add(size, size), b.subtractFrom(1, size));
    return b.copySign(b.mul(Logarithm.log1p(b, excess), 0.5), x);
  }
}
