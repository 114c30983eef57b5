package dev.moire.internal.interpret;

import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Primitives;

/** Every function by Java's own maths: computed in double, then rounded to its kind. */
public enum JavaMaths implements Maths {
  INSTANCE;

  /** Beyond this, 1 is lost when it is added to a square. */
  private static final double LARGE = 0x1p28;

  @Override
  public long apply(Op function, Kind kind, long[] operands) {
    double p = Primitives.decode(kind, operands[0]);
    double q = operands.length > 1 ? Primitives.decode(kind, operands[1]) : 0;
    double r = operands.length > 2 ? Primitives.decode(kind, operands[2]) : 0;
    return switch (function) {
      case NOISE -> Primitives.encode(Kind.F32, PlainNoise.gradient(p, q, r, (int) operands[3]));
      case VORONOI -> Primitives.encode(Kind.F32, PlainNoise.cells(p, q, r));
      default -> Primitives.encode(kind, elementary(function, p, q));
    };
  }

  private static double elementary(Op function, double p, double q) {
    return switch (function) {
      case SIN -> Math.sin(p);
      case COS -> Math.cos(p);
      case TAN -> Math.tan(p);
      case ASIN -> Math.asin(p);
      case ACOS -> Math.acos(p);
      case ATAN -> Math.atan(p);
      case ATAN2 -> Math.atan2(p, q);
      case SINH -> Math.sinh(p);
      case COSH -> Math.cosh(p);
      case TANH -> Math.tanh(p);
      case ASINH -> Math.copySign(asinh(Math.abs(p)), p);
      case ACOSH -> acosh(p);
      case ATANH -> Math.copySign(atanh(Math.abs(p)), p);
      case EXP -> Math.exp(p);
      case LOG -> Math.log(p);

      case LOG2 -> Math.log(p) / Math.log(2);
      case LOG1P -> Math.log1p(p);
      case CBRT -> Math.cbrt(p);
      case POW -> pow(p, q);
      case FMOD -> p % q;
      default -> throw new IllegalArgumentException(function + " is no elementary function");
    };
  }

  private static double asinh(double size) {
    return size > LARGE
        ? Math.log(size) + Math.log(2)
        : Math.log1p(size + size * size / (1 + Math.sqrt(1 + size * size)));
  }

  private static double acosh(double p) {
    return p > LARGE
        ? Math.log(p) + Math.log(2)
        : Math.log1p(p - 1 + Math.sqrt(p - 1) * Math.sqrt(p + 1));
  }

  private static double atanh(double size) {
    return Math.log1p(2 * size / (1 - size)) / 2;
  }

  /** Java has NaN where C has 1: for 1 to any power, and -1 to an infinite one. */
  private static double pow(double base, double power) {
    return base == 1 || (base == -1 && Double.isInfinite(power)) ? 1 : Math.pow(base, power);
  }
}
