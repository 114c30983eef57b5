package dev.moire.internal.routine;

import static dev.moire.internal.ssa.Arithmetic.f32;

import dev.moire.internal.routine.Logarithm.Split;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import java.util.List;

/** Powers and cube roots of F32. */
final class Power {
  /** To base 2, for {@link Logarithm#byQuotient}. */
  private static final double[] LOGARITHM = {
    2.885390079778989, 0.9617988537166265, 0.5767138337164229, 0.43174833978559385
  };

  /** 2^r for r from -1/2 to 1/2. */
  private static final double[] EXPONENTIAL = {
    1,
    0.6931472028551937,
    0.24022647913610182,
    0.05550332470923665,
    0.009618437358939823,
    0.0013398874478050796,
    0.00015353361719775124
  };

  /** A power of two beyond this is 0 or infinite as an F32. */
  private static final double RANGE = 200;

  /** Less a third of a float's bits, this is its inverse cube root within 3.5%. */
  private static final int INVERSE_CUBE_ROOT = 0x54a2329c;

  private Power() {}

  /**
   * {@code 2^(y log2 x)} in F64, rounded once. It is within 2 ulp for every pair, and within 0.7
   * while |y| is at most 24, so that a power that an F32 can hold comes out exactly.
   */
  static Value pow(RoutineBuilder b, Value x, Value y) {
    Split usual = Logarithm.splitNormal(b, x);
    List<Value> terms =
        b.rarely(
            b.not(b.and(Logarithm.isPositiveNormal(b, x), b.belowInfinity(b.abs(y)))),
            () -> unusualTerms(b, x, y),
            List.of(usual.exponent(), usual.fraction(), y, f32(1)));
    Value log =
        b.add(b.toF64(terms.get(0)), Logarithm.byQuotient(b, b.toF64(terms.get(1)), LOGARITHM));
    Value exponent = b.limit(b.mul(log, b.toF64(terms.get(2))), -RANGE, RANGE);
    double rounder = Precision.DOUBLE.rounder() + Precision.DOUBLE.bias;
    Value rounded = b.add(exponent, rounder);
    Value series = b.polynomial(b.sub(exponent, b.sub(rounded, rounder)), EXPONENTIAL);
    Value scale = b.cast(b.shl(b.cast(rounded), Precision.DOUBLE.fractionBits));
    return b.mul(b.toF32(b.mul(series, scale)), terms.get(3));
  }

  /** The split base, the power and a last factor that give each of C's special cases. */
  private static List<Value> unusualTerms(RoutineBuilder b, Value x, Value y) {
    Value size = b.abs(x);
    Split split = Logarithm.splitAny(b, size);
    Value whole = b.eq(b.floor(y), y);
    Value odd = b.eq(b.wrap(y, 2), 1);
    Value sign = b.select(b.and(whole, odd), b.copySign(f32(1), x), f32(1));
    Value complex = b.and(b.and(b.lt(x, 0), b.belowInfinity(size)), b.not(whole));
    Value unit = b.or(b.or(b.eq(y, 0), b.eq(x, 1)), b.and(b.eq(x, -1), whole));
    return List.of(
        b.choose(unit, 0, split.exponent()),
        split.fraction(),
        b.choose(unit, 0, y),
        b.choose(complex, Double.NaN, sign));
  }

  /**
   * A guess at the inverse root from the bits, a step of fourth order, and one of Newton's on the
   * root itself. Within 2 ulp for every F32.
   */
  static Value cbrt(RoutineBuilder b, Value x) {
    Value size = b.abs(x);
    Value small = b.lt(size, 1);
    Value scaled = b.mul(size, b.choose(small, 0x1p48, f32(0x1p-48)));
    Value third = b.apply(Op.TO_I32, b.mul(b.toF32(b.cast(scaled)), 1 / 3.0));
    Value guess = b.cast(b.subtractFrom(INVERSE_CUBE_ROOT, third));
    Value miss = b.subtractFrom(1, b.mul(b.mul(scaled, guess), b.mul(guess, guess)));
    Value inverse = b.mul(guess, b.polynomial(miss, 1, 1 / 3.0, 2 / 9.0, 14 / 81.0));
    Value slope = b.mul(inverse, inverse);
    Value rough = b.mul(scaled, slope);
    Value excess = b.mulAdd(b.mul(rough, rough), rough, b.neg(scaled));
    Value root = b.mulAdd(excess, b.mul(slope, -1 / 3.0), rough);
    Value unscaled = b.mul(root, b.choose(small, 0x1p-16, f32(0x1p16)));
    return b.select(b.and(b.gt(size, 0), b.belowInfinity(size)), b.copySign(unscaled, x), x);
  }
}
