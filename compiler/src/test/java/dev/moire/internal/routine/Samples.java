package dev.moire.internal.routine;

import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;

/** Seeded arguments that cover every binade, the usual range and each function's hard places. */
final class Samples {
  private static final double[] SPECIAL = {
    0,
    Double.MIN_VALUE,
    Double.MIN_NORMAL,
    Float.MIN_VALUE,
    3 * Float.MIN_VALUE,
    Float.MIN_NORMAL,
    1e-20,
    0.1,
    0.5,
    0.625,
    1 - 0x1p-24,
    1,
    1 + 0x1p-23,
    1.5,
    2,
    3,
    4,
    88.72,
    88.73,
    89.41,
    89.42,
    103.9,
    104,
    709.7,
    709.8,
    745.1,
    745.2,
    4096,
    0x1p24 - 1,
    0x1p24,
    0x1p31,
    Float.MAX_VALUE,
    Double.MAX_VALUE,
    Double.POSITIVE_INFINITY,
    Double.NaN
  };

  private static final int RUN = 40;

  private final Kind kind;
  private final SplittableRandom random = new SplittableRandom(20);

  private Samples(Kind kind) {
    this.kind = kind;
  }

  /** The special values, in every pair if there are two operands, and then random ones. */
  static double[][] of(Op function, Kind kind, int count) {
    var samples = new Samples(kind);
    double[] special = Arrays.stream(SPECIAL).flatMap(v -> DoubleStream.of(v, -v)).toArray();
    int arity = Routines.of(function, kind).parameters().size();
    int fixed = arity == 1 ? special.length : special.length * special.length;
    double[][] arguments = new double[arity][fixed + count];
    for (int i = 0; i < fixed + count; i++) {
      double x = samples.round(i < fixed ? special[i % special.length] : samples.next());
      arguments[0][i] = x;
      if (arity == 2) {
        arguments[1][i] =
            samples.round(i < fixed ? special[i / special.length] : samples.partner(function, x));
      }
    }
    return arguments;
  }

  /**
   * The operands of a noise, in runs along straight lines with steps from tiny to many cells. Some
   * runs are far out or on the lattice, and some coordinates are special.
   */
  static double[][] points(Op noise, int count) {
    var samples = new Samples(noise == Op.NOISE ? Kind.F64 : Kind.F32);
    double[][] operands = new double[noise == Op.NOISE ? 4 : 3][count];
    for (int first = 0; first < count; first += RUN) {
      int end = Math.min(count, first + RUN);
      int spread = samples.random.nextInt(-10, 3);
      for (int axis = 0; axis < 3; axis++) {
        samples.fillRun(operands[axis], first, end, spread);
      }
      if (noise == Op.NOISE) {
        Arrays.fill(operands[3], first, end, samples.random.nextInt(30));
      }
    }
    return operands;
  }

  private void fillRun(double[] coordinates, int first, int end, int spread) {
    double start = random.nextInt(4) == 0 ? scaled(15, 60) : scaled(0, 8);
    double step = scaled(spread, spread + 1);
    if (random.nextInt(6) == 0) {
      start = Math.rint(start);
      step = Math.rint(step);
    }
    for (int i = first; i < end; i++) {
      double special = SPECIAL[random.nextInt(SPECIAL.length)];
      coordinates[i] = round(random.nextInt(300) == 0 ? special : start + (i - first) * step);
    }
  }

  private double next() {
    return switch (random.nextInt(6)) {
      case 0 ->
          kind == Kind.F32
              ? Float.intBitsToFloat(random.nextInt())
              : Double.longBitsToDouble(random.nextLong());
      case 1 -> random.nextDouble(-1, 1);
      case 2 -> random.nextDouble(-4, 4);
      case 3 -> scaled(-12, 24);
      case 4 -> 1 + scaled(-24, 0);
      default -> random.nextInt(-9000, 9000) * Math.PI / 2;
    };
  }

  /** For half the pairs, a second operand that makes the result finite or nearly cancel. */
  private double partner(Op function, double x) {
    if (random.nextBoolean()) {
      return next();
    }
    return switch (function) {
      case POW -> random.nextDouble(-104, 89) / Math.log(Math.abs(x));
      case FMOD -> x / Math.rint(scaled(1, 28));
      default -> x * random.nextDouble(-2, 2);
    };
  }

  private double scaled(int lowest, int highest) {
    return Math.scalb(random.nextDouble(-1, 1), random.nextInt(lowest, highest));
  }

  private double round(double value) {
    return kind == Kind.F32 ? (float) value : value;
  }
}
