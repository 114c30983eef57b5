package dev.moire.internal.param;

/** Evaluates curves and gradients into the tables that scripts look up. */
public final class Tables {
  /** Entry {@code k} is the value at {@code k / 1023}. */
  public static final int ENTRIES = 1024;

  private Tables() {}

  public static float[] of(Setting.Curve curve) {
    throw new UnsupportedOperationException();
  }

  /** Red, green, blue and alpha of each entry in turn, each a whole level over 255. */
  public static float[] of(Setting.Gradient gradient) {
    throw new UnsupportedOperationException();
  }
}
