package dev.moire.internal.imaging.colour;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Between two matrix spaces, in floats: to light, through one matrix, and back to samples. */
final class MatrixConversion implements Conversion.RowConversion {
  private final SampledFunction[] toLight = new SampledFunction[3];
  private final SampledFunction[] toSample = new SampledFunction[3];
  private final float[] m = new float[9];

  MatrixConversion(MatrixModel from, MatrixModel to) {
    Matrix matrix = matrix(from, to);
    for (int i = 0; i < 9; i++) {
      m[i] = (float) matrix.at(i / 3, i % 3);
    }
    boolean rollsOff =
        from.green() instanceof Curve.HighRange
            && !(to.green() instanceof Curve.HighRange)
            && !to.green().equals(Curve.Parametric.LINEAR);
    Map<Curve, SampledFunction> decoders = new HashMap<>();
    Map<Curve, SampledFunction> encoders = new HashMap<>();
    for (int c = 0; c < 3; c++) {
      toLight[c] =
          decoders.computeIfAbsent(
              from.curves().get(c), curve -> new SampledFunction(curve::toLight));
      toSample[c] =
          encoders.computeIfAbsent(
              to.curves().get(c),
              curve ->
                  new SampledFunction(
                      light ->
                          curve.toSample(rollsOff ? Curve.HighRange.rolledOff(light) : light)));
    }
  }

  /**
   * From one linear RGB to the other. Rows that miss 1 by a profile's rounding would tint greys.
   */
  static Matrix matrix(MatrixModel from, MatrixModel to) {
    if (from.hasPrimariesOf(to)) {
      return Matrix.IDENTITY;
    }
    Matrix matrix = to.toXyz().inverse().times(from.toXyz());
    double[] scales = matrix.apply(1, 1, 1);
    Arrays.setAll(scales, c -> Math.abs(scales[c] - 1) < 0.005 ? 1 / scales[c] : 1);
    return Matrix.diagonal(scales).times(matrix);
  }

  @Override
  public void apply(float[] row) {
    for (int i = 0; i < row.length; i += 4) {
      float red = toLight[0].at(row[i]);
      float green = toLight[1].at(row[i + 1]);
      float blue = toLight[2].at(row[i + 2]);
      row[i] = toSample[0].at(m[0] * red + m[1] * green + m[2] * blue);
      row[i + 1] = toSample[1].at(m[3] * red + m[4] * green + m[5] * blue);
      row[i + 2] = toSample[2].at(m[6] * red + m[7] * green + m[8] * blue);
    }
  }
}
