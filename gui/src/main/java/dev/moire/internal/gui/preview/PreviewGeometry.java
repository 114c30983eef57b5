package dev.moire.internal.gui.preview;

import dev.moire.internal.document.Size;

/**
 * Where the canvas lies in the preview, measured in the screen's own pixels. The corner is on a
 * whole pixel, so at a zoom of 1 each pixel of the canvas is one of the screen.
 *
 * @param zoom screen pixels for each canvas pixel
 * @param left of the canvas's edge, from the pane's
 */
record PreviewGeometry(Size pane, Size canvas, double zoom, int left, int top) {
  private static final double MAX_ZOOM = 32;
  private static final double MIN_ZOOM_OF_FIT = 0.25;

  /** A rectangle of the pane. */
  record Area(int x, int y, int width, int height) {}

  /** Shows the whole canvas, as large as the pane allows. */
  static PreviewGeometry fitting(Size pane, Size canvas) {
    return new PreviewGeometry(pane, canvas, Math.min(fit(pane, canvas), MAX_ZOOM), 0, 0)
        .confined();
  }

  private static double fit(Size pane, Size canvas) {
    return Math.min(
        (double) pane.width() / canvas.width(), (double) pane.height() / canvas.height());
  }

  /** Zooms so that the canvas stays put at a point of the pane. */
  PreviewGeometry zoomed(double wanted, double x, double y) {
    double next = Math.clamp(wanted, Math.min(1, fit(pane, canvas) * MIN_ZOOM_OF_FIT), MAX_ZOOM);
    int nextLeft = (int) Math.round(x - column(x) * next);
    int nextTop = (int) Math.round(y - row(y) * next);
    return new PreviewGeometry(pane, canvas, next, nextLeft, nextTop).confined();
  }

  PreviewGeometry panned(int right, int down) {
    return new PreviewGeometry(pane, canvas, zoom, left + right, top + down).confined();
  }

  /** The same zoom and centre in a pane of another size. */
  PreviewGeometry resized(Size next) {
    return new PreviewGeometry(next, canvas, zoom, left, top)
        .panned((next.width() - pane.width()) / 2, (next.height() - pane.height()) / 2);
  }

  /** Centres an axis along which the canvas fits, and leaves no gap along one where it does not. */
  private PreviewGeometry confined() {
    return new PreviewGeometry(
        pane,
        canvas,
        zoom,
        confine(left, width(), pane.width()),
        confine(top, height(), pane.height()));
  }

  private static int confine(int start, int length, int room) {
    return length <= room ? (room - length) / 2 : Math.clamp(start, room - length, 0);
  }

  int width() {
    return (int) Math.max(1, Math.round(canvas.width() * zoom));
  }

  int height() {
    return (int) Math.max(1, Math.round(canvas.height() * zoom));
  }

  boolean showsAll() {
    return width() <= pane.width() && height() <= pane.height();
  }

  /** The part of the pane that the canvas covers. */
  Area visible() {
    return new Area(
        Math.max(0, left),
        Math.max(0, top),
        Math.min(width(), pane.width()),
        Math.min(height(), pane.height()));
  }

  /** How far a point of the pane is from the canvas's left edge, in canvas pixels. */
  double column(double x) {
    return (x - left) / zoom;
  }

  double row(double y) {
    return (y - top) / zoom;
  }

  double x(double column) {
    return left + column * zoom;
  }

  double y(double row) {
    return top + row * zoom;
  }
}
