package dev.moire.internal.routine;

import static dev.moire.internal.ssa.Arithmetic.i32;
import static dev.moire.internal.ssa.Arithmetic.like;

import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Value;
import java.util.List;

/** Logarithms, as the exponent plus a minimax polynomial of the significand. */
final class Logarithm {
  /** (log(1 + f) - f) / f². */
  private static final double[] SERIES_32 = {
    -0.4999999,
    0.33333948,
    -0.25001782,
    0.19962151,
    -0.16570109,
    0.14916925,
    -0.1430936,
    0.087394305
  };

  /** For {@link #byQuotient}. */
  private static final double[] SERIES_64 = {
    2,
    0.666666666665518,
    0.40000000062183355,
    0.28571415957046103,
    0.22223438746296634,
    0.18121807600932607,
    0.1683909654164374
  };

  /**
   * A number as {@code 2^exponent (1 + fraction)}, with the last factor between √½ and √2. The
   * exponent is the logarithm itself where that is not finite.
   */
  record Split(Value exponent, Value fraction) {
    static Split of(List<Value> values) {
      return new Split(values.get(0), values.get(1));
    }

    List<Value> values() {
      return List.of(exponent, fraction);
    }
  }

  private Logarithm() {}

  /** Within 2 ulp for every F32, and a relative 1e-15 for F64. */
  static Value log(RoutineBuilder b, Value x) {
    Split split = split(b, x);
    Value f = split.fraction;
    Value small =
        x.kind() == Kind.F32
            ? b.mulAdd(b.mul(f, f), b.polynomial(f, SERIES_32), f)
            : byQuotient(b, f, SERIES_64);
    return b.mulAdd(split.exponent, Math.log(2), small);
  }

  /**
   * Within 3 ulp for every F32, and exact for a power of two. Shaders often give it 0, so it has no
   * slow path.
   */
  static Value log2(RoutineBuilder b, Value x) {
    Split split = splitAny(b, x);
    Value f = split.fraction;
    return b.mulAdd(
        b.mulAdd(b.mul(f, f), b.polynomial(f, SERIES_32), f), 1 / Math.log(2), split.exponent);
  }

  /** The logarithm of the rounded sum, corrected for the rounding. Within 2 ulp for every F32. */
  static Value log1p(RoutineBuilder b, Value x) {
    Value sum = b.add(x, 1);
    Value lost = b.div(b.sub(x, b.sub(sum, 1)), sum);
    // MAX drops the NaN that a sum of zero or infinity gives.
    return b.copySign(b.add(log(b, sum), b.max(lost, -1)), x);
  }

  /** A logarithm of 1 + f as {@code s P(s²)}, where s is f / (2 + f). */
  static Value byQuotient(RoutineBuilder b, Value f, double... series) {
    Value s = b.div(f, b.add(f, 2));
    return b.mul(s, b.polynomial(b.mul(s, s), series));
  }

  private static Split split(RoutineBuilder b, Value x) {
    return Split.of(
        b.rarely(
            b.not(isPositiveNormal(b, x)),
            () -> splitAny(b, x).values(),
            splitNormal(b, x).values()));
  }

  static Value isPositiveNormal(RoutineBuilder b, Value x) {
    if (x.kind() == Kind.F32) {
      // The sum moves just these bits to the lowest integers. LLVM takes ten steps for two tests.
      return b.lt(b.add(b.cast(x), i32(0x7f800000)), i32(0xff000000));
    }
    return b.and(b.ge(x, Precision.of(x).minNormal()), b.belowInfinity(x));
  }

  /** Right for positive normal numbers; the fraction is within its range for any. */
  static Split splitNormal(RoutineBuilder b, Value x) {
    var precision = Precision.of(x);
    Value lowest = b.cast(like(x, Math.sqrt(0.5)));
    Value above = b.sub(b.cast(x), lowest);
    Value significand = b.cast(b.add(b.and(above, precision.fractionMask()), lowest));
    Value exponent =
        precision == Precision.SINGLE
            ? b.toF32(b.shr(above, precision.fractionBits))
            : b.toF64(b.shr(b.highWord(above), precision.fractionBits - Integer.SIZE));
    return new Split(exponent, b.sub(significand, 1));
  }

  static Split splitAny(RoutineBuilder b, Value x) {
    var precision = Precision.of(x);
    Value tiny = b.lt(x, precision.minNormal());
    Value normal = b.select(tiny, b.mul(x, Math.scalb(1.0, precision.fractionBits)), x);
    Split split = splitNormal(b, normal);
    Value exponent = b.select(tiny, b.sub(split.exponent, precision.fractionBits), split.exponent);
    Value notFinite =
        b.choose(b.eq(x, 0), Double.NEGATIVE_INFINITY, b.choose(b.lt(x, 0), Double.NaN, x));
    return new Split(b.select(isPositiveNormal(b, normal), exponent, notFinite), split.fraction);
  }
}
