package dev.moire.internal.scene;

/**
 * The part of a canvas that fills an output buffer: its pixel (i, j) shows the canvas at column
 * {@code left + i * step} and row {@code top + j * step}. With a step of 1 and a whole-numbered
 * corner, these are exactly the pixels of the whole canvas.
 */
public record Viewport(double left, double top, double step) {
  public static final Viewport ORIGIN = at(0, 0);

  public static Viewport at(int left, int top) {
    return new Viewport(left, top, 1);
  }

  /** Whether an output of some size shows whole pixels of a canvas, and nothing beyond it. */
  public boolean isAligned(Canvas canvas, int width, int height) {
    return step == 1
        && isWholeSpan(left, width, canvas.width())
        && isWholeSpan(top, height, canvas.height());
  }

  private static boolean isWholeSpan(double start, int length, int limit) {
    return start == Math.rint(start) && start >= 0 && start + length <= limit;
  }
}
