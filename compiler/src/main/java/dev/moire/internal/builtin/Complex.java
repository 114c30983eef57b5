package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Scalars.repeatedProduct;
import static dev.moire.internal.builtin.Scalars.smallWhole;
import static dev.moire.internal.builtin.Scalars.square;
import static dev.moire.internal.builtin.Scalars.subtractFrom;
import static dev.moire.internal.builtin.Scalars.within;
import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;
import static dev.moire.internal.ssa.Arithmetic.like;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import java.util.List;

/**
 * A complex number whose methods write their formulas to {@code b}. The functions are for F32 parts
 * and give C99's principal values, within a few ulps of the result's modulus for finite arguments
 * (powers lose more as the exponent grows). The inverse functions follow Kahan's "Branch cuts for
 * complex elementary functions", so the sign of a zero picks the side of a cut.
 */
record Complex(Arithmetic b, Value re, Value im) {
  /** From a pair, or from a scalar with imaginary part 0. */
  static Complex of(Arithmetic b, List<Value> parts) {
    Value re = parts.getFirst();
    return new Complex(b, re, parts.size() == 2 ? parts.getLast() : like(re, 0));
  }

  List<Value> parts() {
    return List.of(re, im);
  }

  Complex with(Value real, Value imaginary) {
    return new Complex(b, real, imaginary);
  }

  /** This where the condition holds, else the other. */
  Complex when(Value condition, Complex otherwise) {
    return with(b.select(condition, re, otherwise.re), b.select(condition, im, otherwise.im));
  }

  Complex plus(Complex q) {
    return with(b.add(re, q.re), b.add(im, q.im));
  }

  Complex plus(double q) {
    return with(b.add(re, q), im);
  }

  Complex minus(Complex q) {
    return with(b.sub(re, q.re), b.sub(im, q.im));
  }

  Complex negated() {
    return with(b.neg(re), b.neg(im));
  }

  Complex conjugate() {
    return with(re, b.neg(im));
  }

  Complex times(Value factor) {
    return with(b.mul(re, factor), b.mul(im, factor));
  }

  Complex times(Complex q) {
    return with(b.sub(b.mul(re, q.re), b.mul(im, q.im)), b.add(b.mul(re, q.im), b.mul(q.re, im)));
  }

  /** The quotient by the textbook formula, which squares the divisor. */
  Complex overModerate(Complex q) {
    Value norm = q.norm();
    return with(
        b.div(b.add(b.mul(re, q.re), b.mul(im, q.im)), norm),
        b.div(b.sub(b.mul(im, q.re), b.mul(re, q.im)), norm));
  }

  /** The language's quotient, which is 0 for a divisor of 0. */
  Complex quotient(Complex q) {
    return zero().when(q.isZero(), over(q));
  }

  Value isEqualTo(Complex q) {
    return b.and(b.eq(re, q.re), b.eq(im, q.im));
  }

  /** The square of the modulus. */
  Value norm() {
    return b.add(square(b, re), square(b, im));
  }

  Value argument() {
    return b.apply(Op.ATAN2, im, re);
  }

  Complex power(Value exponent) {
    if (exponent.equals(f32(0.5))) {
      return sqrt();
    }
    int factors = smallWhole(exponent);
    if (factors == 0) {
      return log().times(exponent).exp();
    }
    Complex product = repeatedProduct(this, Math.abs(factors), Complex::times);
    return factors > 0 ? product : zero().plus(1).over(product);
  }

  Complex power(Complex exponent) {
    return zero().when(b.and(isZero(), b.gt(exponent.re, 0)), log().times(exponent).exp());
  }

  Complex exp() {
    Value modulus = b.apply(Op.EXP, re);
    // A real argument gives a real result even if the modulus overflows.
    Value imaginary = b.select(b.eq(im, 0), im, b.mul(modulus, b.apply(Op.SIN, im)));
    return with(b.mul(modulus, b.apply(Op.COS, im)), imaginary);
  }

  Complex log() {
    Value large = largerPart();
    Value huge = b.gt(large, 0x1p60);
    Value tiny = b.lt(large, 0x1p-60);
    Value norm = times(b.select(huge, f32(0x1p-90), b.select(tiny, f32(0x1p90), f32(1)))).norm();
    double shift = 180 * Math.log(2);
    Value unscaling = b.select(huge, f32(shift), b.select(tiny, f32(-shift), f32(0)));
    // Near 1 the logarithm is as small as what rounding took from the norm, so that is put back.
    Value small = b.min(b.abs(re), b.abs(im));
    Value offset = b.sub(large, 1);
    Value excess = b.add(b.mul(offset, b.add(large, 1)), square(b, small));
    Value lost = b.sub(excess, b.sub(norm, 1));
    Value correction = b.select(b.lt(b.abs(offset), 0.25), lost, unscaling);
    return with(b.mul(b.add(b.apply(Op.LOG, norm), correction), 0.5), argument());
  }

  Complex sqrt() {
    Value scale = unitScale();
    Value halfModulus = b.div(b.mul(b.sqrt(times(scale).norm()), 0.5), scale);
    Value large = b.sqrt(b.add(halfModulus, b.mul(b.abs(re), 0.5)));
    Value small = Scalars.quotient(b, b.abs(im), b.add(large, large));
    Complex root = with(small, large).when(b.lt(re, 0), with(large, small));
    return with(root.re, b.apply(Op.COPY_SIGN, root.im, im));
  }

  Complex sinh() {
    return with(product(Op.SINH, Op.COS), product(Op.COSH, Op.SIN));
  }

  Complex cosh() {
    return with(product(Op.COSH, Op.COS), product(Op.SINH, Op.SIN));
  }

  Complex tanh() {
    // Beyond 44 the square of sinh overflows, and the result has long been 1 or -1.
    Value sinh = b.apply(Op.SINH, within(b, re, -44, 44));
    Value cosh = b.sqrt(b.add(square(b, sinh), 1));
    Value cos = b.apply(Op.COS, im);
    Value divisor = with(sinh, cos).norm();
    return with(b.div(b.mul(sinh, cosh), divisor), b.div(b.mul(b.apply(Op.SIN, im), cos), divisor));
  }

  Complex sin() {
    return swapped().sinh().swapped();
  }

  Complex cos() {
    return swapped().cosh().conjugate();
  }

  Complex tan() {
    return swapped().tanh().swapped();
  }

  Complex asin() {
    Complex below = negated().plus(1).sqrt();
    Complex above = plus(1).sqrt();
    return with(
        b.apply(Op.ATAN2, re, below.times(above).re),
        b.apply(Op.ASINH, below.conjugate().times(above).im));
  }

  Complex acos() {
    Complex below = negated().plus(1).sqrt();
    Complex above = plus(1).sqrt();
    return with(
        b.mul(b.apply(Op.ATAN2, below.re, above.re), 2),
        b.apply(Op.ASINH, above.conjugate().times(below).im));
  }

  Complex atan() {
    return swapped().atanh().swapped();
  }

  Complex asinh() {
    return swapped().asin().swapped();
  }

  Complex acosh() {
    Complex below = plus(-1).sqrt();
    Complex above = plus(1).sqrt();
    return with(
        b.apply(Op.ASINH, below.conjugate().times(above).re),
        b.mul(b.apply(Op.ATAN2, below.im, above.re), 2));
  }

  Complex atanh() {
    Value x = b.abs(re);
    Value gap = subtractFrom(b, 1, x);
    Value real = b.apply(Op.LOG1P, b.mul(b.div(x, with(gap, im).norm()), 4));
    Value across = b.mul(b.sub(b.mul(gap, b.add(x, 1)), square(b, im)), 0.5);
    return with(
        b.apply(Op.COPY_SIGN, b.mul(real, 0.25), re), b.mul(b.apply(Op.ATAN2, im, across), 0.5));
  }

  private Complex over(Complex q) {
    Value scale = q.unitScale();
    return overModerate(q.times(scale)).times(scale);
  }

  /** The mirror image in the diagonal, which turns odd hyperbolic functions into circular ones. */
  private Complex swapped() {
    return with(im, re);
  }

  private Complex zero() {
    return with(like(re, 0), like(re, 0));
  }

  private Value isZero() {
    return isEqualTo(zero());
  }

  private Value product(Op ofReal, Op ofImaginary) {
    return b.mul(b.apply(ofReal, re), b.apply(ofImaginary, im));
  }

  private Value largerPart() {
    return b.max(b.abs(re), b.abs(im));
  }

  /** A power of two that brings the larger part near 1: that part's exponent field, negated. */
  private Value unitScale() {
    Value bits = b.apply(Op.BITCAST, b.min(largerPart(), 0x1p126));
    return b.apply(Op.BITCAST, b.sub(i32(0x7f000000), b.and(bits, i32(0x7f800000))));
  }
}
