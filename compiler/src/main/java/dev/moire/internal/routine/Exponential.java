package dev.moire.internal.routine;

import dev.moire.internal.ssa.Value;

/** The exponential function, as a power of two times a minimax polynomial of what is left. */
final class Exponential {
  private static final double[] LN2_32 = {0x1.62e4p-1, 0x1.7f7d1cp-20};
  private static final double[] LN2_64 = {0x1.62e42fefa2p-1, 0x1.9ef35793c7673p-41};
  private static final double[] SERIES_32 = {
    1, 1, 0.49999994, 0.16666521, 0.041668262, 0.008368673, 0.0013820995
  };
  private static final double[] SERIES_64 = {
    1,
    1,
    0.4999999999999832,
    0.16666666666611393,
    0.04166666666814075,
    0.008333333370952052,
    0.0013888888515417926,
    0.0001984118511304821,
    2.480193221326824e-05,
    2.7635047337292683e-06,
    2.747674082884583e-07
  };

  /** Beyond these the result is 0 or infinite. */
  private static final double RANGE_32 = 110;

  private static final double RANGE_64 = 750;

  private Exponential() {}

  /** Within 2 ulp for every F32, and a relative 1e-15 for F64. */
  static Value exp(RoutineBuilder b, Value x) {
    return scaledExp(b, x, 0);
  }

  /** {@code 2^shift e^x}, which overflows only if the product does. */
  static Value scaledExp(RoutineBuilder b, Value x, int shift) {
    var precision = Precision.of(x);
    double range = precision.pick(RANGE_32, RANGE_64);
    Value limited = b.limit(x, -range, range);
    // One float cannot hold every power that is needed, so two share it: hence twice the bias.
    double rounder = precision.rounder() + 2 * precision.bias + shift;
    Value rounded = b.mulAdd(limited, 1 / Math.log(2), rounder);
    Value rest =
        b.subtractMultiple(limited, b.sub(rounded, rounder), precision.pick(LN2_32, LN2_64));
    Value exponents = b.cast(rounded);
    Value half = b.ushr(exponents, 1);
    Value series = b.polynomial(rest, precision.pick(SERIES_32, SERIES_64));
    return b.mul(
        b.mul(series, b.cast(b.shl(half, precision.fractionBits))),
        b.cast(b.shl(b.sub(exponents, half), precision.fractionBits)));
  }
}
