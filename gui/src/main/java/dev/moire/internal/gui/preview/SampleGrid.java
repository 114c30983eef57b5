package dev.moire.internal.gui.preview;

import dev.moire.internal.scene.Viewport;

/**
 * Evenly spaced samples that cover the visible part of the canvas: sample (i, j) stands for the
 * square of side {@code step} whose corner is at {@code (left + i * step, top + j * step)}.
 */
record SampleGrid(double left, double top, double step, int columns, int rows) {
  /** Keeps a quotient that should be whole from being rounded up to the next number. */
  private static final double SLACK = 1e-6;

  /**
   * One sample for each square of {@code coarseness} screen pixels a side, or the canvas's own
   * pixels if those are larger.
   */
  static SampleGrid covering(PreviewGeometry view, int coarseness) {
    PreviewGeometry.Area area = view.visible();
    double step = Math.max(1, coarseness / view.zoom());
    double left = view.column(area.x());
    double top = view.row(area.y());
    if (step == 1) {
      left = Math.floor(left);
      top = Math.floor(top);
    }
    return new SampleGrid(
        left,
        top,
        step,
        (int) Math.ceil((view.column(area.x() + area.width()) - left) / step - SLACK),
        (int) Math.ceil((view.row(area.y() + area.height()) - top) / step - SLACK));
  }

  /** The centres of the squares. */
  Viewport viewport() {
    return new Viewport(left + (step - 1) / 2, top + (step - 1) / 2, step);
  }

  int columnAt(double canvasColumn) {
    return Math.clamp((long) ((canvasColumn - left) / step), 0, columns - 1);
  }

  int rowAt(double canvasRow) {
    return Math.clamp((long) ((canvasRow - top) / step), 0, rows - 1);
  }
}
