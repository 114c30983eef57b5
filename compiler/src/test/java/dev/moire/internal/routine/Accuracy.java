package dev.moire.internal.routine;

import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import java.util.Arrays;
import java.util.List;

/** The stated error bound of each elementary routine, and how errors are measured. */
final class Accuracy {
  /** Beyond this the F64 sine and cosine promise only to stay between -1 and 1. */
  private static final double LARGEST_ANGLE = 0x1p150;

  /** The largest error and where it was. */
  record Worst(double error, List<Double> arguments, double result, double exact) {}

  private Accuracy() {}

  /** In ulp for F32; for F64 relative, or for sine and cosine absolute. */
  static double bound(Op function, Kind kind) {
    if (function == Op.FMOD) {
      return 0;
    }
    if (kind == Kind.F64) {
      return function == Op.ATAN2 ? 2e-14 : 1e-15;
    }
    return switch (function) {
      case LOG2 -> 3;
      case ACOS, ATAN, EXP, LOG, LOG1P, POW, CBRT -> 2;
      case SIN, COS, ASIN, ATAN2 -> 3;
      default -> 4;
    };
  }

  static Worst worst(Evaluator evaluator, Op function, Kind kind, double[]... arguments) {
    double[] results = evaluator.evaluate(function, kind, arguments);
    double[] exact = Evaluator.REFERENCE.evaluate(function, kind, arguments);
    boolean angle = kind == Kind.F64 && (function == Op.SIN || function == Op.COS);
    double largest = -1;
    int place = 0;
    for (int i = 0; i < results.length; i++) {
      double error =
          angle && Double.isFinite(exact[i])
              ? angleError(arguments[0][i], results[i], exact[i])
              : error(kind, results[i], exact[i]);
      if (Double.compare(error, largest) > 0) {
        largest = error;
        place = i;
      }
    }
    int at = place;
    return new Worst(
        largest, Arrays.stream(arguments).map(a -> a[at]).toList(), results[at], exact[at]);
  }

  private static double angleError(double angle, double result, double exact) {
    return Math.abs(angle) > LARGEST_ANGLE ? Math.abs(result) - 1 : Math.abs(result - exact);
  }

  /** Infinite unless NaN, zeros, infinities and the sign are as C has them. */
  private static double error(Kind kind, double result, double exact) {
    if (!Double.isFinite(exact) || exact == 0) {
      return Double.compare(result, exact) == 0 ? 0 : Double.POSITIVE_INFINITY;
    }
    if (Math.copySign(1, result) != Math.signum(exact)) {
      return Double.POSITIVE_INFINITY;
    }
    if (kind == Kind.F64) {
      return Math.abs(result - exact) / Math.max(Math.abs(exact), Double.MIN_NORMAL);
    }
    // An overflow counts as the float that would come after the largest.
    double size = Math.min(Math.abs(exact), 0x1p128);
    double ulp = Math.scalb(1.0, Math.clamp(Math.getExponent(size), -126, 127) - 23);
    return Math.abs(Math.min(Math.abs(result), 0x1p128) - size) / ulp;
  }
}
