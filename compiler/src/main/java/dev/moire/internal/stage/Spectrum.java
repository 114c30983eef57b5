package dev.moire.internal.stage;

import dev.moire.internal.imaging.Block;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/**
 * One channel of an image as complex doubles, for the column frequencies from 0 to half the width.
 * It is transformed a row or a column at a time.
 */
final class Spectrum implements AutoCloseable {
  private static final int COMPLEX_BYTES = 2 * Double.BYTES;

  private final Block block;
  private final int columns;
  private final int height;
  private final MemorySegment values;

  Spectrum(int width, int height) {
    this.columns = columns(width);
    this.height = height;
    this.block = Block.allocate(bytes(width, height), "a Fourier transform");
    this.values = block.memory();
  }

  static int columns(int width) {
    return width / 2 + 1;
  }

  static long bytes(int width, int height) {
    return (long) columns(width) * height * COMPLEX_BYTES;
  }

  void readRow(int row, double[] line) {
    MemorySegment.copy(values, ValueLayout.JAVA_DOUBLE, offset(0, row), line, 0, 2 * columns);
  }

  void writeRow(int row, double[] line) {
    MemorySegment.copy(line, 0, values, ValueLayout.JAVA_DOUBLE, offset(0, row), 2 * columns);
  }

  /** Neighbouring columns are read together, since they share cache lines. */
  double[][] readColumns(int first, int end) {
    double[][] lines = new double[end - first][2 * height];
    for (int row = 0; row < height; row++) {
      for (int i = 0; i < lines.length; i++) {
        long offset = offset(first + i, row);
        lines[i][2 * row] = values.get(ValueLayout.JAVA_DOUBLE, offset);
        lines[i][2 * row + 1] = values.get(ValueLayout.JAVA_DOUBLE, offset + Double.BYTES);
      }
    }
    return lines;
  }

  void writeColumns(int first, double[][] lines) {
    for (int row = 0; row < height; row++) {
      for (int i = 0; i < lines.length; i++) {
        long offset = offset(first + i, row);
        values.set(ValueLayout.JAVA_DOUBLE, offset, lines[i][2 * row]);
        values.set(ValueLayout.JAVA_DOUBLE, offset + Double.BYTES, lines[i][2 * row + 1]);
      }
    }
  }

  private long offset(int column, int row) {
    return ((long) row * columns + column) * COMPLEX_BYTES;
  }

  @Override
  public void close() {
    block.close();
  }
}
