package dev.moire.internal.interpret;

import dev.moire.internal.routine.NoiseGradients;

/** Gradient and cell noise in double, straight from their definitions. NaN stands for no point. */
final class PlainNoise {
  private static final double FOLD = 0x1p30;

  private PlainNoise() {}

  static double gradient(double x, double y, double z, int seed) {
    double[] point = {fold(x), fold(y), fold(z)};
    double sum = 0;
    for (int corner = 0; corner < 8; corner++) {
      long[] lattice = new long[3];
      double weight = 1;
      for (int axis = 0; axis < 3; axis++) {
        int high = (corner >> axis) & 1;
        double fade = fade(point[axis] - cell(point[axis]));
        lattice[axis] = (long) cell(point[axis]) + high;
        weight *= high == 1 ? fade : 1 - fade;
      }
      int hash = hash(lattice, seed);
      for (int axis = 0; axis < 3; axis++) {
        double slope = NoiseGradients.component((hash ^ (hash >> 8)) & 255, axis);
        sum += weight * 2.12 * slope * (point[axis] - (double) lattice[axis]);
      }
    }
    return sum;
  }

  static double cells(double x, double y, double z) {
    // Only 31 bits of a cell reach the hash.
    double[] point = {x % 0x1p31, y % 0x1p31, z % 0x1p31};
    double least = Double.POSITIVE_INFINITY;
    long[] nearest = new long[3];
    for (int site = 0; site < 125; site++) {
      long[] lattice = {
        (long) cell(point[0]) + site % 5 - 2,
        (long) cell(point[1]) + site / 5 % 5 - 2,
        (long) cell(point[2]) + site / 25 - 2
      };
      long[] home = new long[3];
      double distance = 0;
      for (int axis = 0; axis < 3; axis++) {
        double shift = value(lattice, axis);
        double offset = (double) lattice[axis] - point[axis] + shift;
        distance += offset * offset;
        home[axis] = lattice[axis] + (long) Math.floor(shift);
      }
      if (distance < least) {
        least = distance;
        nearest = home;
      }
    }
    return Double.isFinite(x + y + z) ? value(nearest, 0) : Double.NaN;
  }

  private static double fold(double v) {
    return Math.abs(v) >= FOLD ? 2 * (v % FOLD) - Math.copySign(FOLD, v) : v;
  }

  private static double cell(double v) {
    return v > 0 ? Math.floor(v) : Math.ceil(v) - 1;
  }

  private static double fade(double u) {
    return u * u * u * u * (35 + u * (-84 + u * (70 - 20 * u)));
  }

  private static int hash(long[] lattice, int seed) {
    return (int) (1619 * lattice[0] + 31337 * lattice[1] + 6971 * lattice[2] + 1013L * seed);
  }

  private static double value(long[] lattice, int seed) {
    int m = hash(lattice, seed) & Integer.MAX_VALUE;
    int k = m ^ (m >> 13);
    return 1 - ((k * (60493 * k * k + 19990303) + 1376312589) & Integer.MAX_VALUE) / 0x1p30;
  }
}
