package dev.moire.internal.imaging.colour;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A 3 by 3 matrix, row after row. Immutable. */
public final class Matrix {
  public static final Matrix IDENTITY = diagonal(1, 1, 1);

  private final double[] cells;

  public Matrix(double... cells) {
    this.cells = Arrays.copyOf(cells, 9);
  }

  public static Matrix scaling(double factor) {
    return diagonal(factor, factor, factor);
  }

  static Matrix diagonal(double... values) {
    return new Matrix(values[0], 0, 0, 0, values[1], 0, 0, 0, values[2]);
  }

  public static Matrix ofColumns(double[] a, double[] b, double[] c) {
    return new Matrix(a[0], b[0], c[0], a[1], b[1], c[1], a[2], b[2], c[2]);
  }

  public double at(int row, int column) {
    return cells[3 * row + column];
  }

  public double[] column(int column) {
    return new double[] {at(0, column), at(1, column), at(2, column)};
  }

  public double[] apply(double... vector) {
    double[] result = new double[3];
    for (int i = 0; i < 9; i++) {
      result[i / 3] += cells[i] * vector[i % 3];
    }
    return result;
  }

  public Matrix times(Matrix right) {
    return ofColumns(apply(right.column(0)), apply(right.column(1)), apply(right.column(2)));
  }

  public double determinant() {
    return at(0, 0) * cofactor(0, 0) + at(0, 1) * cofactor(0, 1) + at(0, 2) * cofactor(0, 2);
  }

  public Matrix inverse() {
    double[] inverse = new double[9];
    for (int i = 0; i < 9; i++) {
      inverse[i] = cofactor(i % 3, i / 3) / determinant();
    }
    return new Matrix(inverse);
  }

  /** The largest difference between two corresponding cells. */
  public double distance(Matrix other) {
    double most = 0;
    for (int i = 0; i < 9; i++) {
      most = Math.max(most, Math.abs(cells[i] - other.cells[i]));
    }
    return most;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Matrix that && Arrays.equals(cells, that.cells);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cells);
  }

  private double cofactor(int row, int column) {
    return at((row + 1) % 3, (column + 1) % 3) * at((row + 2) % 3, (column + 2) % 3)
        - at((row + 1) % 3, (column + 2) % 3) * at((row + 2) % 3, (column + 1) % 3);
  }
}
