package dev.moire.internal.param;

import java.util.List;

/** Evaluates curves and gradients into the tables that scripts look up. */
public final class Tables {
  /** Entry {@code k} is the value at {@code k / 1023}. */
  public static final int ENTRIES = 1024;

  /** Keeps a level that is whole but for rounding from being truncated to the one below. */
  private static final double SLACK = 1e-6;

  private Tables() {}

  /** Piecewise cubic Hermite interpolation, which never overshoots its knots. */
  public static float[] of(Setting.Curve curve) {
    List<Setting.Point> knots = curve.knots();
    float[] table = new float[ENTRIES];
    int i = 0;
    for (int k = 0; k < ENTRIES; k++) {
      while (i + 2 < knots.size() && knots.get(i + 1).x() <= position(k)) {
        i++;
      }
      Setting.Point p = knots.get(i);
      Setting.Point q = knots.get(i + 1);
      double u = fraction(position(k), p.x(), q.x());
      double bend =
          ((double) q.x() - p.x())
              * u
              * (1 - u)
              * ((1 - u) * tangent(knots, i) - u * tangent(knots, i + 1));
      table[k] = (float) (p.y() + ((double) q.y() - p.y()) * u * u * (3 - 2 * u) + bend);
    }
    return table;
  }

  /** Red, green, blue and alpha of each entry in turn, each a whole level over 255. */
  public static float[] of(Setting.Gradient gradient) {
    List<Setting.Stop> stops = gradient.stops();
    float[] table = new float[4 * ENTRIES];
    int i = 0;
    for (int k = 0; k < ENTRIES; k++) {
      while (i + 2 < stops.size() && stops.get(i + 1).position() <= position(k)) {
        i++;
      }
      Setting.Stop p = stops.get(i);
      Setting.Stop q = stops.get(i + 1);
      double u = fraction(position(k), p.position(), q.position());
      for (int c = 0; c < 4; c++) {
        int from = p.colour().level(c);
        table[4 * k + c] = (int) (from + (q.colour().level(c) - from) * u + SLACK) / 255f;
      }
    }
    return table;
  }

  private static double position(int entry) {
    return entry / (ENTRIES - 1.0);
  }

  /** How far a position is from one end of a stretch to the other, in 0..1. */
  private static double fraction(double position, double from, double to) {
    return position >= to ? 1 : position <= from ? 0 : (position - from) / (to - from);
  }

  /** Fritsch and Butland's slope: a weighted harmonic mean of the two chords, level at a peak. */
  private static double tangent(List<Setting.Point> knots, int i) {
    if (i == 0 || i == knots.size() - 1) {
      return chord(knots, Math.max(i - 1, 0));
    }
    double before = chord(knots, i - 1);
    double after = chord(knots, i);
    if (before * after <= 0) {
      return 0;
    }
    double left = width(knots, i - 1);
    double right = width(knots, i);
    return 3 * (left + right) / ((2 * right + left) / before + (right + 2 * left) / after);
  }

  private static double chord(List<Setting.Point> knots, int i) {
    return ((double) knots.get(i + 1).y() - knots.get(i).y()) / width(knots, i);
  }

  private static double width(List<Setting.Point> knots, int i) {
    return (double) knots.get(i + 1).x() - knots.get(i).x();
  }
}
