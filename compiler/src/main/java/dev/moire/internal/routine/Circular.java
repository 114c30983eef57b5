package dev.moire.internal.routine;

import static dev.moire.internal.ssa.Arithmetic.f64;

import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Value;
import java.util.List;

/**
 * Sine, cosine and tangent: the argument less its nearest multiple of π/2, by Cody and Waite's
 * method or for large ones by Payne and Hanek's, goes into minimax polynomials.
 */
final class Circular {
  /** The pieces of π/2 have 11 and 33 digits, which leaves 13 and 20 for the multiple. */
  private static final double[] QUARTER_TURN_32 = {
    0x1.92p0, 0x1.fb4p-12, 0x1.444p-24, 0x1.68c234p-39
  };

  private static final double[] QUARTER_TURN_64 = {
    0x1.921fb544p0, 0x1.0b4611a6p-34, 0x1.3198a2e037073p-69
  };
  private static final double LARGE_32 = 12_000;
  private static final double LARGE_64 = 1_600_000;

  /** 2/π in pieces of 26 digits, whose products with half a double are exact. */
  private static final Operation.Table QUARTERS_A_RADIAN =
      new Operation.Table(
          "two_over_pi",
          List.of(
              f64(0x1.45f3068p-1),
              f64(0x1.7272208p-27),
              f64(0x1.4a7f098p-54),
              f64(0x1.57d1f5p-80),
              f64(0x1.a6ee068p-107),
              f64(0x1.6c52b3p-133),
              f64(0x1.3c439p-160),
              f64(0x1.07f9458p-186)));

  private static final double[] SINE_32 = {1, -0.16666654, 0.008332106, -0.00019507846};
  private static final double[] COSINE_32 = {1, -0.49999884, 0.0416557, -0.0013590707};
  private static final double[] SINE_64 = {
    1,
    -0.1666666666666663,
    0.008333333333322118,
    -0.000198412698295894,
    2.7557313621337365e-06,
    -2.5050747755168948e-08,
    1.5896229704310414e-10
  };
  private static final double[] COSINE_64 = {
    1,
    -0.4999999999999941,
    0.04166666666648784,
    -0.0013888888870591473,
    2.4801578649275036e-05,
    -2.755524239706793e-07,
    2.0630635708658853e-09
  };

  /**
   * The sine and cosine of what is left of an angle after whole quarter turns.
   *
   * @param quarters an integer whose two low bits count them
   */
  private record Reduced(Value sine, Value cosine, Value quarters, Value odd) {}

  private Circular() {}

  /**
   * Within 3 ulp for every F32, and never beyond 1. For F64, within 1e-15 up to 2^150, and between
   * -1 and 1 from there.
   */
  static List<Value> sinCos(RoutineBuilder b, Value x) {
    Reduced angle = reduce(b, x);
    return List.of(
        negateInSecondHalf(b, b.select(angle.odd, angle.cosine, angle.sine), angle.quarters),
        negateInSecondHalf(
            b, b.select(angle.odd, angle.sine, angle.cosine), b.add(angle.quarters, 1)));
  }

  /** Within 4 ulp for every F32. */
  static Value tan(RoutineBuilder b, Value x) {
    Reduced angle = reduce(b, x);
    return b.div(
        b.select(angle.odd, b.neg(angle.cosine), angle.sine),
        b.select(angle.odd, angle.sine, angle.cosine));
  }

  private static Value negateInSecondHalf(RoutineBuilder b, Value value, Value quarters) {
    var precision = Precision.of(value);
    Value sign = b.and(b.shl(quarters, precision.width - 2), precision.signMask());
    return b.cast(b.xor(b.cast(value), sign));
  }

  private static Reduced reduce(RoutineBuilder b, Value x) {
    var precision = Precision.of(x);
    Value rounded = b.mulAdd(x, 2 / Math.PI, precision.rounder());
    Value near =
        b.subtractMultiple(
            x,
            b.sub(rounded, precision.rounder()),
            precision.pick(QUARTER_TURN_32, QUARTER_TURN_64));
    List<Value> reduced =
        b.rarely(
            b.gt(b.abs(x), precision.pick(LARGE_32, LARGE_64)),
            () -> reduceLarge(b, x),
            List.of(near, rounded));
    Value rest = reduced.get(0);
    Value square = b.mul(rest, rest);
    Value quarters = b.cast(reduced.get(1));
    return new Reduced(
        b.mul(rest, b.polynomial(square, precision.pick(SINE_32, SINE_64))),
        b.polynomial(square, precision.pick(COSINE_32, COSINE_64)),
        quarters,
        b.ne(b.and(quarters, 1), 0));
  }

  /**
   * Sums the exact products of x and the pieces of 2/π. Whole quarters leave the sum at each step,
   * so that no digit is lost when the rest is tiny.
   */
  private static List<Value> reduceLarge(RoutineBuilder b, Value x) {
    var precision = Precision.of(x);
    List<Value> parts;
    if (precision == Precision.SINGLE) {
      parts = List.of(b.toF64(x));
    } else {
      Value upper = b.upperHalf(x);
      parts = List.of(upper, b.sub(x, upper));
    }
    List<Value> total =
        b.times(
            QUARTERS_A_RADIAN.entries().size(),
            List.of(f64(0), f64(0)),
            (index, state) -> {
              Value piece = b.entry(QUARTERS_A_RADIAN, index);
              Value sum = state.get(0);
              for (Value part : parts) {
                Value product = b.mul(part, piece);
                sum = b.add(sum, b.mulAdd(b.apply(Op.RINT, b.mul(product, 0.25)), -4, product));
              }
              Value whole = b.apply(Op.RINT, sum);
              return List.of(b.sub(sum, whole), b.add(state.get(1), whole));
            });
    Value rest = b.mul(total.get(0), Math.PI / 2);
    Value rounded = b.add(total.get(1), precision.rounder());
    return precision == Precision.SINGLE
        ? List.of(b.toF32(rest), b.toF32(rounded))
        : List.of(rest, rounded);
  }
}
