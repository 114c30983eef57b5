package dev.moire.internal.stage;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.scene.Canvas;
import dev.moire.internal.scene.Stage;
import java.util.Optional;

/**
 * One Gaussian blur under way. It makes its rows from the top down, and takes those of its image in
 * the same order, a little ahead. The image's outer pixels go on for ever, unless it wraps.
 */
public final class Blur implements RowFilter {
  private final Optional<RowBlur> rows;
  private final Optional<ColumnBlur> columns;
  private final int stripRows;

  /**
   * A deviation of NaN counts as 0.
   *
   * @param wantedRows about how many rows to work on at a time
   */
  public Blur(BlurKernel kernel, Stage.Blur blur, int wantedRows) {
    Canvas canvas = blur.image().canvas();
    boolean wrapsX = blur.image().settings().edgeX().acrossColumns() == Edge.WRAP;
    boolean wrapsY = blur.image().settings().edgeY() == Edge.WRAP;
    double across = deviation(blur.horizontal(), canvas.width(), wrapsX);
    double down = deviation(blur.vertical(), canvas.height(), wrapsY);
    Optional<LineFilter> vertical = LineFilter.of(down, across);
    int group = vertical.map(ColumnBlur::groupRows).orElse(1);
    this.stripRows = Math.max(1, wantedRows / group) * group;
    this.rows = LineFilter.of(across, down).map(filter -> new RowBlur(kernel, filter, wrapsX));
    this.columns =
        vertical.map(filter -> new ColumnBlur(kernel, filter, canvas, wrapsY, stripRows));
  }

  /** In pixels. Around a loop, a blur as wide as the loop already gives its mean. */
  private static double deviation(float share, int side, boolean wraps) {
    double pixels = Math.abs(share) * ((side - 1) / 2.0);
    return wraps ? Math.min(pixels, side) : pixels;
  }

  @Override
  public int stripRows() {
    return stripRows;
  }

  @Override
  public void fill(int top, Strip strip, RowSource image, Workers workers) {
    RowSource across =
        (first, part) -> {
          image.fill(first, part);
          rows.ifPresent(pass -> pass.apply(part, workers));
        };
    for (int done = 0; done < strip.rows(); done += stripRows) {
      Strip part = strip.part(done, Math.min(stripRows, strip.rows() - done));
      if (columns.isPresent()) {
        columns.get().fill(top + done, part, across, workers);
      } else {
        across.fill(top + done, part);
      }
    }
  }

  @Override
  public long bytes() {
    return columns.map(ColumnBlur::bytes).orElse(0L);
  }

  @Override
  public void close() {
    columns.ifPresent(ColumnBlur::close);
  }
}
