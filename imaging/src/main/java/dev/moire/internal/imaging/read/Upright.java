package dev.moire.internal.imaging.read;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.metadata.Orientation;
import java.lang.foreign.MemorySegment;
import java.util.stream.IntStream;

/** Applies an orientation, in tiles so that a quarter turn stays in the cache. */
final class Upright {
  /** Not a power of two, or a tile's column would share a few cache sets. */
  private static final int TILE = 240;

  private Upright() {}

  static PixelBuffer copy(PixelBuffer stored, Orientation orientation) {
    boolean swaps = orientation.swapsAxes();
    return PixelBuffer.painted(
        swaps ? stored.height() : stored.width(),
        swaps ? stored.width() : stored.height(),
        stored.format(),
        upright ->
            IntStream.range(0, Math.ceilDiv(stored.height(), TILE))
                .parallel()
                .forEach(band -> turn(stored, orientation, upright, band * TILE)));
  }

  private static void turn(
      PixelBuffer stored, Orientation orientation, PixelBuffer upright, int down) {
    int words = stored.format().bytesPerPixel() / 4;
    int[] tile = new int[TILE * TILE * words];
    int[] line = new int[TILE * words];
    boolean swaps = orientation.swapsAxes();
    int columnStep = orientation.reversesColumns() ? -words : words;
    int rowStep = (orientation.reversesRows() ? -words : words) * TILE;
    // Across and down count stored columns and rows in the direction in which they are walked.

    for (int across = 0; across < stored.width(); across += TILE) {
      int columns = Math.min(TILE, stored.width() - across);
      int rows = Math.min(TILE, stored.height() - down);
      int left = columnStep < 0 ? stored.width() - across - columns : across;
      int top = rowStep < 0 ? stored.height() - down - rows : down;
      for (int y = 0; y < rows; y++) {
        MemorySegment.copy(
            stored.pixels(),
            JAVA_INT,
            offset(stored, left, top + y),
            tile,
            y * TILE * words,
            columns * words);
      }
      int first = Math.max(0, (1 - columns) * columnStep) + Math.max(0, (1 - rows) * rowStep);
      int length = swaps ? rows : columns;
      for (int i = 0; i < (swaps ? columns : rows); i++) {
        gather(
            tile,
            first + i * (swaps ? columnStep : rowStep),
            swaps ? rowStep : columnStep,
            words,
            line,
            length);
        long to = swaps ? offset(upright, down, across + i) : offset(upright, across, down + i);
        MemorySegment.copy(line, 0, upright.pixels(), JAVA_INT, to, length * words);
      }
    }
  }

  private static void gather(int[] tile, int first, int step, int words, int[] line, int length) {
    for (int word = 0; word < words; word++) {
      for (int i = 0; i < length; i++) {
        line[i * words + word] = tile[first + i * step + word];
      }
    }
  }

  private static long offset(PixelBuffer image, int column, int row) {
    return ((long) row * image.width() + column) * image.format().bytesPerPixel();
  }
}
