package dev.moire.internal.imaging.colour;

/** The CIE xy chromaticities of a space's red, green, blue and white. */
public record Primaries(
    double redX,
    double redY,
    double greenX,
    double greenY,
    double blueX,
    double blueY,
    double whiteX,
    double whiteY) {
  public static final Primaries SRGB =
      new Primaries(0.64, 0.33, 0.3, 0.6, 0.15, 0.06, 0.3127, 0.329);
  static final Primaries P3 = new Primaries(0.68, 0.32, 0.265, 0.69, 0.15, 0.06, 0.3127, 0.329);
  static final Primaries ADOBE_RGB =
      new Primaries(0.64, 0.33, 0.21, 0.71, 0.15, 0.06, 0.3127, 0.329);
  static final Primaries BT2020 =
      new Primaries(0.708, 0.292, 0.17, 0.797, 0.131, 0.046, 0.3127, 0.329);

  /** The white in which ICC profiles meet, as XYZ. */
  static final double[] D50 = {0.9642, 1, 0.8249};

  private static final Matrix BRADFORD =
      new Matrix(0.8951, 0.2664, -0.1614, -0.7502, 1.7135, 0.0367, 0.0389, -0.0685, 1.0296);

  /** From eight numbers in this record's order. */
  public static Primaries of(double... xy) {
    return new Primaries(xy[0], xy[1], xy[2], xy[3], xy[4], xy[5], xy[6], xy[7]);
  }

  /** From linear RGB to XYZ, adapted so that white is D50. */
  Matrix toXyz() {
    Matrix axes =
        new Matrix(
            redX,
            greenX,
            blueX,
            redY,
            greenY,
            blueY,
            1 - redX - redY,
            1 - greenX - greenY,
            1 - blueX - blueY);
    return adaptation(white()).times(axes).times(Matrix.diagonal(axes.inverse().apply(white())));
  }

  double[] white() {
    return xyz(whiteX, whiteY);
  }

  static double[] xyz(double x, double y) {
    return new double[] {x / y, 1, (1 - x - y) / y};
  }

  /** Bradford's adaptation of XYZ from a white to D50. */
  static Matrix adaptation(double[] white) {
    double[] from = BRADFORD.apply(white);
    double[] to = BRADFORD.apply(D50);
    return BRADFORD
        .inverse()
        .times(Matrix.diagonal(to[0] / from[0], to[1] / from[1], to[2] / from[2]))
        .times(BRADFORD);
  }
}
