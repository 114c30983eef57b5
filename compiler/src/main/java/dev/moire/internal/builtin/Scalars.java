package dev.moire.internal.builtin;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.like;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import java.util.List;
import java.util.function.BinaryOperator;

/** Arithmetic on real numbers that several builtins share. */
final class Scalars {
  /** The largest exponent that is multiplied out; the error is up to half an ulp a factor. */
  private static final int MOST_FACTORS = 8;

  private Scalars() {}

  /** A BOOL as the number 1 or 0. */
  static Value number(Arithmetic b, Value condition) {
    return b.apply(Op.TO_F32, condition);
  }

  static Value zeroIf(Arithmetic b, Value condition, Value otherwise) {
    return b.select(condition, like(otherwise, 0), otherwise);
  }

  static Value nanUnless(Arithmetic b, Value condition, Value value) {
    return b.select(condition, value, like(value, Double.NaN));
  }

  /** Turns -0 into 0 and keeps every other value. */
  static Value withoutNegativeZero(Arithmetic b, Value v) {
    return b.add(v, 0);
  }

  static Value square(Arithmetic b, Value v) {
    return b.mul(v, v);
  }

  static Value subtractFrom(Arithmetic b, double minuend, Value v) {
    return b.sub(like(v, minuend), v);
  }

  static Value reciprocal(Arithmetic b, Value v) {
    return b.div(like(v, 1), v);
  }

  /** Clamps to a range, and keeps NaN. */
  static Value within(Arithmetic b, Value v, double low, double high) {
    return b.min(like(v, high), b.max(like(v, low), v));
  }

  /** Horner's rule; the constant coefficient comes first. */
  static Value polynomial(Arithmetic b, Value v, double... coefficients) {
    Value sum = like(v, coefficients[coefficients.length - 1]);
    for (int i = coefficients.length - 2; i >= 0; i--) {
      sum = b.add(b.mul(sum, v), coefficients[i]);
    }
    return sum;
  }

  /** The sum of the values, each times its weight. */
  static Value weighted(Arithmetic b, List<Value> values, double... weights) {
    Value sum = b.mul(values.getFirst(), weights[0]);
    for (int i = 1; i < weights.length; i++) {
      sum = b.add(sum, b.mul(values.get(i), weights[i]));
    }
    return sum;
  }

  static List<Value> widen(Arithmetic b, List<Value> values) {
    return values.stream().map(v -> b.apply(Op.TO_F64, v)).toList();
  }

  static List<Value> narrow(Arithmetic b, List<Value> values) {
    return values.stream().map(v -> b.apply(Op.TO_F32, v)).toList();
  }

  /** The language's division, which gives 0 for a divisor of 0. */
  static Value quotient(Arithmetic b, Value p, Value q) {
    return isPowerOfTwo(q) ? b.mul(p, reciprocal(b, q)) : zeroIf(b, b.eq(q, 0), b.div(p, q));
  }

  /** C's {@code fmod}. */
  static Value remainder(Arithmetic b, Value p, Value q) {
    // Every step is exact for a power of two, and none overflows from 1 up.
    if (isPowerOfTwo(q) && q instanceof Constant divisor && Math.abs(divisor.value()) >= 1) {
      Value multiple = b.mul(b.apply(Op.TRUNC, quotient(b, p, q)), q);
      return b.apply(Op.COPY_SIGN, b.sub(p, multiple), p);
    }
    return b.apply(Op.FMOD, p, q);
  }

  /** The language's power, which gives 0 for a base of 0. */
  static Value power(Arithmetic b, Value base, Value exponent) {
    if (exponent.equals(f32(0.5))) {
      return b.sqrt(base);
    }
    int factors = smallWhole(exponent);
    if (factors == 0) {
      return zeroIf(b, b.eq(base, 0), b.apply(Op.POW, base, exponent));
    }
    Value product = repeatedProduct(base, Math.abs(factors), b::mul);
    return factors > 0 ? product : zeroIf(b, b.eq(base, 0), reciprocal(b, product));
  }

  /** The value of an exponent that is worth multiplying out, or else 0. */
  static int smallWhole(Value exponent) {
    double value = exponent instanceof Constant constant ? constant.value() : 0;
    return Math.abs(value) <= MOST_FACTORS && value == Math.rint(value) ? (int) value : 0;
  }

  /** A positive whole power, by squaring. */
  static <T> T repeatedProduct(T base, int factors, BinaryOperator<T> times) {
    if (factors == 1) {
      return base;
    }
    T half = repeatedProduct(base, factors / 2, times);
    T even = times.apply(half, half);
    return factors % 2 == 0 ? even : times.apply(even, base);
  }

  /** Whether this is a constant with an exact reciprocal. */
  private static boolean isPowerOfTwo(Value v) {
    double size = v instanceof Constant constant ? Math.abs(constant.value()) : 0;
    int exponent = Math.getExponent(size);
    return Math.abs(exponent) < Float.MAX_EXPONENT && size == Math.scalb(1.0, exponent);
  }
}
