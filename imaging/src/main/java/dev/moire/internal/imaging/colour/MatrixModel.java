package dev.moire.internal.imaging.colour;

import java.util.List;

/**
 * A space that is three curves and a matrix, as nearly all are.
 *
 * @param toXyz from linear RGB to XYZ with a D50 white
 * @param curves for red, green and blue
 */
record MatrixModel(Matrix toXyz, List<Curve> curves) {
  /** The makers of profiles for one space round and adapt its primaries this differently. */
  private static final double SAME_PRIMARIES = 0.001;

  static MatrixModel of(Primaries primaries, Curve curve) {
    return new MatrixModel(primaries.toXyz(), List.of(curve, curve, curve));
  }

  Curve green() {
    return curves.get(1);
  }

  /** Whether the matrix has an inverse and each curve rises; a damaged file's may not. */
  boolean isSound() {
    for (Curve curve : curves) {
      if (!(curve.toLight(1) > curve.toLight(0) && Double.isFinite(curve.toSample(0.5)))) {
        return false;
      }
    }
    return Math.abs(toXyz.determinant()) > 1e-4 && Double.isFinite(toXyz.determinant());
  }

  boolean hasPrimariesOf(MatrixModel other) {
    return toXyz.distance(other.toXyz) < SAME_PRIMARIES;
  }

  boolean resembles(MatrixModel other) {
    return hasPrimariesOf(other)
        && curves.get(0).resembles(other.curves.get(0))
        && curves.get(1).resembles(other.curves.get(1))
        && curves.get(2).resembles(other.curves.get(2));
  }
}
