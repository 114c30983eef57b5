package dev.moire.internal.gui.preview;

import dev.moire.internal.imaging.PixelBuffer;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The checkerboard under transparent pixels, and the blending of rendered pixels onto it. */
final class Checkerboard {
  /** An 8-bit pixel as one number, with red in its low byte and alpha in its high one. */
  static final ValueLayout.OfInt RGBA = ValueLayout.JAVA_INT.withOrder(ByteOrder.LITTLE_ENDIAN);

  private static final int LIGHT = 0xcc;
  private static final int DARK = 0x99;
  private static final int SQUARE_BITS = 3;

  private Checkerboard() {}

  /** Fills the visible area with opaque ARGB: the nearest sample, over the checkerboard. */
  static void paint(PixelBuffer samples, SampleGrid grid, PreviewGeometry view, int[] screen) {
    PreviewGeometry.Area area = view.visible();
    int[] columns = new int[area.width()];
    Arrays.setAll(columns, i -> grid.columnAt(view.column(area.x() + i + 0.5)));
    int[] line = new int[samples.width()];
    boolean oneToOne = Arrays.equals(columns, IntStream.range(0, line.length).toArray());
    for (int j = 0; j < area.height(); j++) {
      long row = grid.rowAt(view.row(area.y() + j + 0.5));
      MemorySegment.copy(samples.pixels(), RGBA, row * line.length * 4, line, 0, line.length);
      paintRow(line, columns, oneToOne, j, screen);
    }
  }

  private static void paintRow(int[] line, int[] columns, boolean oneToOne, int j, int[] screen) {
    int start = j * columns.length;
    if (oneToOne) {
      // Most rows are opaque, and the JIT makes vector code of this loop.
      int common = -1;
      for (int i = 0; i < line.length; i++) {
        screen[start + i] = opaque(line[i]);
        common &= line[i];
      }
      if (common >>> 24 == 255) {
        return;
      }
    }
    for (int i = 0; i < columns.length; i++) {
      screen[start + i] = over(line[columns[i]], i, j);
    }
  }

  private static int opaque(int rgba) {
    return (rgba & 0xff00ff00) | (rgba & 0xff) << 16 | (rgba >> 16 & 0xff);
  }

  private static int over(int rgba, int x, int y) {
    int alpha = rgba >>> 24;
    if (alpha == 255) {
      return opaque(rgba);
    }
    int under = (((x ^ y) >> SQUARE_BITS & 1) == 0 ? LIGHT : DARK) * (255 - alpha) + 127;
    int red = ((rgba & 0xff) * alpha + under) / 255;
    int green = ((rgba >> 8 & 0xff) * alpha + under) / 255;
    int blue = ((rgba >> 16 & 0xff) * alpha + under) / 255;
    return 0xff000000 | red << 16 | green << 8 | blue;
  }
}
