package dev.moire.internal.imaging.read;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.metadata.Orientation;
import java.lang.foreign.MemorySegment;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Applies an orientation in place, since a second copy would double what a portrait photo needs.
 *
 * <p>A quarter turn is a transposition. Each band of rows is transposed by itself, which leaves a
 * piece of every new row in it. The pieces are then put in order by following the cycles of that
 * permutation, and the rows are spread to make room for those that filled no whole band.
 */
final class Upright {
  /** Not a power of two, or a tile's column would share a few cache sets. */
  private static final int MOST_BAND_ROWS = 120;

  private static final long MOST_BAND_BYTES = 4 << 20;

  private final MemorySegment pixels;
  private final int width;
  private final int height;
  private final int words;
  private final boolean fromLastColumn;
  private final boolean fromLastRow;

  private Upright(PixelBuffer image, Orientation orientation) {
    fromLastColumn = orientation.reversesColumns();
    fromLastRow = orientation.reversesRows();
    pixels = image.pixels();
    width = image.width();
    height = image.height();
    words = image.format().bytesPerPixel() / 4;
  }

  /** The upright image, which takes over the memory of the stored one. */
  static PixelBuffer turn(PixelBuffer stored, Orientation orientation) {
    if (orientation == Orientation.UPRIGHT) {
      return stored;
    }
    var upright = new Upright(stored, orientation);
    if (orientation.swapsAxes()) {
      upright.transpose();
      return stored.withSidesExchanged();
    }
    if (orientation.reversesRows()) {
      upright.reverseRows();
    }
    if (orientation.reversesColumns()) {
      upright.reverseColumns();
    }
    return stored;
  }

  private void reverseRows() {
    int[] spare = new int[width * words];
    for (int y = 0; y < height / 2; y++) {
      MemorySegment.copy(row(y), JAVA_INT, 0, spare, 0, spare.length);
      row(y).copyFrom(row(height - 1 - y));
      MemorySegment.copy(spare, 0, row(height - 1 - y), JAVA_INT, 0, spare.length);
    }
  }

  private void reverseColumns() {
    int[] line = new int[width * words];
    for (int y = 0; y < height; y++) {
      gather(row(y).toArray(JAVA_INT), (width - 1) * words, -words, line, 0, width);
      MemorySegment.copy(line, 0, row(y), JAVA_INT, 0, line.length);
    }
  }

  private void transpose() {
    int rows = Math.clamp(MOST_BAND_BYTES / bytes(width), 1, Math.min(MOST_BAND_ROWS, height));
    int bands = height / rows;
    int rest = height - bands * rows;
    int workers = Math.clamp(bands / 4, 1, Math.min(4, Runtime.getRuntime().availableProcessors()));
    IntStream.range(0, workers)
        .parallel()
        .forEach(
            worker -> {
              int[] band = new int[rows * width * words];
              for (int i = worker; i <= bands; i += workers) {
                transposeBand(i * rows, i < bands ? rows : rest, band);
              }
            });
    transposePieces(bands, bytes(rows));
    if (rest > 0) {
      MemorySegment last =
          MemorySegment.ofArray(
              pixels.asSlice(bytes((long) bands * rows * width)).toArray(JAVA_INT));
      long whole = bytes((long) bands * rows);
      for (int y = width - 1; y >= 0; y--) {
        MemorySegment.copy(
            pixels, y * whole, pixels, y * bytes(height) + (fromLastRow ? bytes(rest) : 0), whole);
        MemorySegment.copy(
            last,
            y * bytes(rest),
            pixels,
            y * bytes(height) + (fromLastRow ? 0 : whole),
            bytes(rest));
      }
    }
  }

  private void transposeBand(int top, int rows, int[] band) {
    long start = bytes((long) top * width);
    MemorySegment.copy(pixels, JAVA_INT, start, band, 0, rows * width * words);
    int[] lines = new int[MOST_BAND_ROWS * rows * words];
    for (int left = 0; left < width; left += MOST_BAND_ROWS) {
      int count = Math.min(MOST_BAND_ROWS, width - left);
      for (int i = 0; i < count; i++) {
        int column = fromLastColumn ? width - 1 - left - i : left + i;
        int first = (fromLastRow ? (rows - 1) * width + column : column) * words;
        gather(band, first, (fromLastRow ? -width : width) * words, lines, i * rows * words, rows);
      }
      MemorySegment.copy(
          lines, 0, pixels, JAVA_INT, start + bytes((long) left * rows), count * rows * words);
    }
  }

  /** Transposes a matrix of {@code bands} rows, whose cells are pieces of so many bytes. */
  private void transposePieces(int bands, long size) {
    int count = Math.multiplyExact(bands, width);
    var placed = new BitSet(count);
    MemorySegment first = MemorySegment.ofArray(new byte[(int) size]);
    for (int start = 0; start < count; start = placed.nextClearBit(start)) {
      MemorySegment.copy(pixels, start * size, first, 0, size);
      for (int to = start; !placed.get(to); ) {
        int band = fromLastRow ? bands - 1 - to % bands : to % bands;
        int from = band * width + to / bands;
        MemorySegment.copy(
            from == start ? first : pixels,
            from == start ? 0 : from * size,
            pixels,
            to * size,
            size);
        placed.set(to);
        to = from;
      }
    }
  }

  private void gather(int[] from, int first, int step, int[] to, int start, int count) {
    int size = words;
    for (int word = 0; word < size; word++) {
      for (int i = start + word, end = start + count * size, at = first + word;
          i < end;
          i += size, at += step) {
        to[i] = from[at];
      }
    }
  }

  private MemorySegment row(int y) {
    return pixels.asSlice(y * bytes(width), bytes(width));
  }

  private long bytes(long count) {
    return count * words * Integer.BYTES;
  }
}
