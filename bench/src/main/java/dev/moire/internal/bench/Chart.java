package dev.moire.internal.bench;

import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.stream.Stream;

/** Draws render times as an SVG dot plot: a row a filter, on a logarithmic axis. */
final class Chart {
  private static final int WIDTH = 860;
  private static final int LEFT = 150;
  private static final int RIGHT = WIDTH - 30;
  private static final int TOP = 84;
  private static final int ROW = 40;

  private final RenderTimes times;
  private final Level level;
  private final int bottom;
  private final int lowestPower;
  private final int highestPower;
  private final StringBuilder svg = new StringBuilder();

  private Chart(RenderTimes times) {
    this.times = times;
    this.level = times.levels().getFirst();
    this.bottom = TOP + ROW * times.workloads().size();
    DoubleSummaryStatistics powers =
        Stream.concat(Stream.of(times.memcpy()), times.cells().values().stream())
            .filter(Timing.Timed.class::isInstance)
            .mapToDouble(outcome -> Math.log10(times.nanosAPixel((Timing.Timed) outcome)))
            .summaryStatistics();
    this.lowestPower = (int) Math.floor(powers.getMin());
    this.highestPower = (int) Math.floor(powers.getMax()) + 1;
  }

  static String svg(RenderTimes times) {
    return new Chart(times).draw();
  }

  private String draw() {
    int height = bottom + 32;
    svg.append(
        String.format(
            Locale.ROOT,
            """
            <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" \
            font-family="sans-serif" font-size="13">
            <rect width="%1$d" height="%2$d" fill="#fff"/>
            """,
            WIDTH,
            height));
    text(
        16,
        26,
        "font-size='16' font-weight='bold'",
        "Nanoseconds a pixel on one thread" + level.suffix() + "; further left is faster");
    int column = LEFT;
    for (Tool tool : times.tools()) {
      marker(tool, column, 52);
      text(column + 12, 57, "", tool.title());
      column += 110;
    }
    axis();
    int middle = TOP + ROW / 2;
    for (Workload workload : times.workloads()) {
      row(workload, middle);
      middle += ROW;
    }
    return svg.append("</svg>\n").toString();
  }

  private void axis() {
    for (int power = lowestPower; power <= highestPower; power++) {
      int column = columnOf(Math.pow(10, power));
      line(column, TOP, column, bottom, "stroke='#ddd'");
      text(
          column,
          bottom + 18,
          "text-anchor='middle' fill='#555'",
          BigDecimal.ONE.scaleByPowerOfTen(power).toPlainString());
    }
    if (times.memcpy() instanceof Timing.Timed floor) {
      int column = columnOf(times.nanosAPixel(floor));
      line(column, TOP, column, bottom, "stroke='#777' stroke-dasharray='4 3'");
      text(column, TOP - 6, "text-anchor='middle' fill='#555' font-size='11'", "memcpy");
    }
  }

  private void row(Workload workload, int middle) {
    text(LEFT - 14, middle + 4, "text-anchor='end'", workload.title());
    line(LEFT, middle, RIGHT, middle, "stroke='#eee'");
    for (Tool tool : times.tools().reversed()) {
      if (times.get(workload, tool, level).orElse(null) instanceof Timing.Timed timed) {
        double nanos = times.nanosAPixel(timed);
        marker(tool, columnOf(nanos), middle);
        // Programs of like speed label on opposite sides.
        int baseline = tool == Tool.MOIRE || tool == Tool.MATHMAP ? middle - 9 : middle + 17;
        text(
            columnOf(nanos),
            baseline,
            "text-anchor='middle' font-size='10' fill='" + colour(tool) + "'",
            Figures.of(nanos));
      }
    }
  }

  private int columnOf(double nanos) {
    double share = (Math.log10(nanos) - lowestPower) / (highestPower - lowestPower);
    return (int) Math.round(LEFT + share * (RIGHT - LEFT));
  }

  /** Shapes differ as well as colours, for print and for colour-blind readers. */
  private void marker(Tool tool, int x, int y) {
    String outline =
        switch (tool) {
          case MOIRE -> "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0 -10 0";
          case HALIDE -> "m-7 0l7 -7l7 7l-7 7z";
          case MATHMAP -> "m-5 -5h10v10h-10z";
          case GMIC, IMAGEMAGICK, VIPS, FFMPEG, LLVMPIPE -> "m-6 5l6 -11l6 11z";
        };
    svg.append("<path d='M" + x + " " + y + outline + "' fill='" + colour(tool) + "'/>\n");
  }

  private static String colour(Tool tool) {
    return switch (tool) {
      case MOIRE -> "#0061b0";
      case HALIDE -> "#d55e00";
      case MATHMAP -> "#555";
      case GMIC, IMAGEMAGICK, VIPS, FFMPEG, LLVMPIPE -> "#00855f";
    };
  }

  private void line(int x1, int y1, int x2, int y2, String style) {
    svg.append("<path d='M" + x1 + " " + y1 + "L" + x2 + " " + y2 + "' " + style + "/>\n");
  }

  private void text(int x, int y, String style, String content) {
    svg.append("<text x='" + x + "' y='" + y + "' " + style + ">" + content + "</text>\n");
  }
}
