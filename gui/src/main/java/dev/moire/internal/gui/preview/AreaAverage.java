package dev.moire.internal.gui.preview;

import dev.moire.internal.document.Size;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.scene.Viewport;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Scales the export's own pixels down to a grid, a strip at a time: each sample is the mean of the
 * pixels in its square, weighted by area and alpha. That is what keeps a pattern finer than the
 * screen from aliasing.
 */
final class AreaAverage {
  /** Beyond this many pixels along a sample's side, only evenly spaced ones are rendered. */
  private static final double MAX_PIXELS_A_SIDE = 12;

  private static final int STRIP_PIXELS = 1 << 20;

  private final SampleGrid target;
  private final SampleGrid source;

  /** Source samples along the side of a target sample. */
  private final double ratio;

  private final int[] line;
  private final float[] red;
  private final float[] green;
  private final float[] blue;
  private final float[] alpha;

  AreaAverage(SampleGrid target, Size canvas) {
    this.target = target;
    double step = Math.max(1, target.step() / MAX_PIXELS_A_SIDE);
    double left = Math.floor(target.left());
    double top = Math.floor(target.top());
    double right = Math.min(canvas.width(), target.left() + target.columns() * target.step());
    double bottom = Math.min(canvas.height(), target.top() + target.rows() * target.step());
    source =
        new SampleGrid(
            left,
            top,
            step,
            (int) Math.ceil((right - left) / step),
            (int) Math.ceil((bottom - top) / step));
    ratio = target.step() / step;
    line = new int[source.columns()];
    red = new float[line.length];
    green = new float[line.length];
    blue = new float[line.length];
    alpha = new float[line.length];
  }

  /** Fills the output, of the target's size, from the strips that the renderer gives. */
  void fill(PixelBuffer output, BiConsumer<Viewport, PixelBuffer> renderer) {
    int height = Math.min(source.rows(), Math.max(1, STRIP_PIXELS / source.columns()));
    Viewport whole = source.viewport();
    double offset = (target.top() - source.top()) / source.step();
    int[] means = new int[target.columns()];
    try (var strip = PixelBuffer.allocate(source.columns(), height, PixelFormat.U8)) {
      int first = -height;
      for (int j = 0; j < target.rows(); j++) {
        double from = Math.min(offset + j * ratio, source.rows() - 1);
        double to = Math.min(from + ratio, source.rows());
        for (int row = (int) from; row < to; row++) {
          if (row >= first + height) {
            first = Math.min(row, source.rows() - height);
            double top = whole.top() + first * whole.step();
            renderer.accept(new Viewport(whole.left(), top, whole.step()), strip);
          }
          long start = 4L * (row - first) * line.length;
          MemorySegment.copy(strip.pixels(), Checkerboard.RGBA, start, line, 0, line.length);
          addLine(overlap(row, from, to) / (float) (to - from));
        }
        takeMeans(means);
        MemorySegment.copy(
            means, 0, output.pixels(), Checkerboard.RGBA, 4L * j * means.length, means.length);
      }
    }
  }

  private void addLine(float share) {
    for (int i = 0; i < line.length; i++) {
      int pixel = line[i];
      float weight = (pixel >>> 24) * share;
      red[i] += (pixel & 0xff) * weight;
      green[i] += (pixel >> 8 & 0xff) * weight;
      blue[i] += (pixel >> 16 & 0xff) * weight;
      alpha[i] += weight;
    }
  }

  /** Reduces the sums along the row, and clears them. */
  private void takeMeans(int[] means) {
    double offset = (target.left() - source.left()) / source.step();
    for (int i = 0; i < means.length; i++) {
      double from = Math.min(offset + i * ratio, line.length - 1);
      means[i] = mean(from, Math.min(from + ratio, line.length));
    }
    for (float[] sums : List.of(red, green, blue, alpha)) {
      Arrays.fill(sums, 0);
    }
  }

  private int mean(double from, double to) {
    float r = 0;
    float g = 0;
    float b = 0;
    float a = 0;
    for (int column = (int) from; column < to; column++) {
      float share = overlap(column, from, to);
      r += red[column] * share;
      g += green[column] * share;
      b += blue[column] * share;
      a += alpha[column] * share;
    }
    if (a == 0) {
      return 0;
    }
    int opacity = Math.round(a / (float) (to - from));
    return opacity << 24 | Math.round(b / a) << 16 | Math.round(g / a) << 8 | Math.round(r / a);
  }

  private static float overlap(int cell, double from, double to) {
    return (float) (Math.min(cell + 1, to) - Math.max(cell, from));
  }
}
