package dev.moire.internal.gui.preview;

import dev.moire.internal.document.Size;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Setting;
import java.math.BigDecimal;
import java.math.RoundingMode;
import javafx.geometry.Point2D;

/** Converts between a filter's positions and distances from the canvas's top left corner. */
record ScriptUnits(CoordinateSystem system, Size canvas) {
  Point2D toCanvas(Setting.Point point) {
    return new Point2D(
        canvas.width() / 2.0 + point.x() * pixelsInUnit(canvas.width()),
        canvas.height() / 2.0 - point.y() * pixelsInUnit(canvas.height()));
  }

  /** The position, with no more decimals than it takes to tell the screen's pixels apart. */
  Setting.Point fromCanvas(double column, double row, double zoom) {
    return new Setting.Point(
        round(column - canvas.width() / 2.0, pixelsInUnit(canvas.width()), zoom),
        round(canvas.height() / 2.0 - row, pixelsInUnit(canvas.height()), zoom));
  }

  private static float round(double pixels, double pixelsInUnit, double zoom) {
    int decimals = (int) Math.ceil(Math.log10(2 * pixelsInUnit * zoom));
    return BigDecimal.valueOf(pixels / pixelsInUnit)
        .setScale(decimals, RoundingMode.HALF_UP)
        .floatValue();
  }

  /** The centres of the outer pixels are at the ends of an axis. */
  private double pixelsInUnit(int side) {
    double reach = Math.max(1, side - 1) / 2.0;
    return switch (system) {
      case DEFAULT -> reach * Math.max(canvas.width(), canvas.height()) / side;
      case STRETCHED -> reach;
      case PIXEL -> 1;
    };
  }
}
