package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Expansions.inDoubles;
import static dev.moire.internal.builtin.Scalars.nanUnless;
import static dev.moire.internal.builtin.Scalars.narrow;
import static dev.moire.internal.builtin.Scalars.polynomial;
import static dev.moire.internal.builtin.Scalars.reciprocal;
import static dev.moire.internal.builtin.Scalars.square;
import static dev.moire.internal.builtin.Scalars.subtractFrom;
import static dev.moire.internal.builtin.Scalars.widen;
import static dev.moire.internal.builtin.Scalars.zeroIf;
import static dev.moire.internal.ssa.Arithmetic.f64;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;

/**
 * The gamma and beta functions, by Stirling's series in F64 after the recurrence has moved the
 * argument 6 to the right. The relative error is under 1e-8 before rounding to F32.
 */
final class Gamma {
  private static final int SHIFT = 6;
  private static final double LOG_ROOT_TAU = Math.log(Math.TAU) / 2;

  /** The coefficients of 1/z, 1/z^3 and 1/z^5 in the logarithm of gamma. */
  private static final double[] SERIES = {1.0 / 12, -1.0 / 360, 1.0 / 1260};

  /** MathMap gives 0 from where an F64 would overflow. */
  private static final int LARGEST = 171;

  private Gamma() {}

  static void declare(Section s) {
    Elementary.both(
        s,
        "gamma",
        "The gamma function, (v-1)! for whole v; 0 for a real below 0 or above 171.",
        inDoubles((b, v) -> real(b, v[0])),
        Gamma::ofComplex);
    s.define(
            "beta(p: S, q: S) -> S",
            "Euler's beta function; 0 unless both are positive.",
            inDoubles((b, v) -> beta(b, v[0], v[1])))
        .extend("beta(p: T?, q: T?) -> T");
  }

  private static Value real(Arithmetic b, Value x) {
    Value far = b.add(x, SHIFT);
    Value leading = b.sub(b.mul(b.sub(far, 0.5), b.apply(Op.LOG, far)), far);
    Value shifted = b.apply(Op.EXP, b.add(b.add(leading, series(b, far)), LOG_ROOT_TAU));
    Value value = nanUnless(b, b.ne(x, 0), b.div(shifted, rising(b, x)));
    return zeroIf(b, b.or(b.lt(x, 0), b.gt(x, LARGEST)), value);
  }

  /** The three series are merged, since their leading terms cancel for a large argument. */
  private static Value beta(Arithmetic b, Value p, Value q) {
    Value farP = b.add(p, SHIFT);
    Value farQ = b.add(q, SHIFT);
    Value farSum = b.add(farP, farQ);
    Value shares = b.add(share(b, farP, farQ), share(b, farQ, farP));
    Value leading = b.add(shares, b.mul(b.apply(Op.LOG, farSum), 0.5));
    Value series = b.sub(b.add(series(b, farP), series(b, farQ)), series(b, farSum));
    Value shifted = b.apply(Op.EXP, b.add(b.sub(series, leading), LOG_ROOT_TAU));
    Value sum = b.add(p, q);
    Value forLarger = b.div(rising(b, sum), rising(b, b.max(p, q)));
    Value forSmaller = b.div(rising(b, b.add(sum, SHIFT)), rising(b, b.min(p, q)));
    Value value = b.mul(b.mul(shifted, forLarger), forSmaller);
    return zeroIf(b, b.or(b.le(p, 0), b.le(q, 0)), value);
  }

  /** {@code (p - 1/2) * log(1 + q/p)}, corrected for the rounding of the sum. */
  private static Value share(Arithmetic b, Value p, Value q) {
    Value ratio = b.div(q, p);
    Value sum = b.add(ratio, 1);
    Value lost = b.div(b.sub(ratio, b.sub(sum, 1)), sum);
    return b.mul(b.sub(p, 0.5), b.add(b.apply(Op.LOG, sum), lost));
  }

  private static Value series(Arithmetic b, Value x) {
    Value inverse = reciprocal(b, x);
    return b.mul(inverse, polynomial(b, square(b, inverse), SERIES));
  }

  /** {@code gamma(x + SHIFT) / gamma(x)}. */
  private static Value rising(Arithmetic b, Value x) {
    Value product = x;
    for (int i = 1; i < SHIFT; i++) {
      product = b.mul(product, b.add(x, i));
    }
    return product;
  }

  /** Left of 0 it is {@code pi / (sin(pi z) gamma(1 - z))}. */
  private static Complex ofComplex(Complex argument) {
    Arithmetic b = argument.b();
    Complex z = Complex.of(b, widen(b, argument.parts()));
    Value reflected = b.lt(z.re(), 0);
    Complex right = z.negated().plus(1).when(reflected, z);
    Complex log = logarithm(right.plus(SHIFT));
    Complex rising = right;
    for (int i = 1; i < SHIFT; i++) {
      rising = rising.times(right.plus(i));
    }
    // The sine is exp(growth) / 2 times this; the growth joins the exponent, lest it overflow.
    Value growth = b.mul(b.abs(z.im()), Math.PI);
    Value decay = b.apply(Op.EXP, b.mul(growth, -2));
    Value angle = b.mul(z.re(), Math.PI);
    Value sinh = b.apply(Op.COPY_SIGN, subtractFrom(b, 1, decay), z.im());
    Complex sine =
        z.with(b.mul(b.apply(Op.SIN, angle), b.add(decay, 1)), b.mul(b.apply(Op.COS, angle), sinh));
    Complex exponent = z.with(b.add(log.re(), growth), log.im()).negated().when(reflected, log);
    Complex above = rising.times(f64(Math.TAU)).when(reflected, z.with(f64(1), f64(0)));
    Complex value = exponent.exp().times(above.overModerate(sine.when(reflected, rising)));
    return Complex.of(b, narrow(b, value.parts()));
  }

  private static Complex logarithm(Complex z) {
    Arithmetic b = z.b();
    Complex log = z.with(b.mul(b.apply(Op.LOG, z.norm()), 0.5), z.argument());
    Complex inverse = z.conjugate().times(reciprocal(b, z.norm()));
    Complex square = inverse.times(inverse);
    Complex series = square.times(f64(SERIES[2])).plus(SERIES[1]).times(square).plus(SERIES[0]);
    return z.plus(-0.5).times(log).minus(z).plus(series.times(inverse)).plus(LOG_ROOT_TAU);
  }
}
