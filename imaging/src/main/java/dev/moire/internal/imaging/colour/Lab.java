package dev.moire.internal.imaging.colour;

/** Turns CIE L*a*b* into sRGB. */
public final class Lab {
  private final Matrix toRgb;
  private final SampledFunction toSample = new SampledFunction(Curve.Parametric.SRGB::toSample);

  /** For colours that are relative to a white of this chromaticity. */
  public Lab(double whiteX, double whiteY) {
    double[] white = Primaries.xyz(whiteX, whiteY);
    toRgb =
        Primaries.SRGB
            .toXyz()
            .inverse()
            .times(Primaries.adaptation(white))
            .times(Matrix.diagonal(white));
  }

  /** Replaces L* (0 to 100), a* and b*, the first three of each four floats. */
  public void toRgb(float[] row) {
    for (int i = 0; i < row.length; i += 4) {
      double y = (row[i] + 16) / 116.0;
      double[] light = toRgb.apply(cube(y + row[i + 1] / 500), cube(y), cube(y - row[i + 2] / 200));
      for (int c = 0; c < 3; c++) {
        row[i + c] = toSample.at((float) light[c]);
      }
    }
  }

  /** The inverse of CIE's cube root, which is a line near black. */
  static double cube(double t) {
    return t > 6 / 29.0 ? t * t * t : 108 / 841.0 * (t - 4 / 29.0);
  }
}
