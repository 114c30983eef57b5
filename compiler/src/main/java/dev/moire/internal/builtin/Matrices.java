package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Scalars.narrow;
import static dev.moire.internal.builtin.Scalars.widen;
import static dev.moire.internal.builtin.Scalars.zeroIf;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Linear algebra on vectors, and on square matrices of two or three rows stored row by row. */
final class Matrices {
  /** A determinant this small beside its terms is only their rounding error in F64. */
  private static final double SINGULAR = 0x1p-50;

  private Matrices() {}

  static Value dot(Arithmetic b, List<Value> p, List<Value> q) {
    Value sum = b.mul(p.getFirst(), q.getFirst());
    for (int i = 1; i < p.size(); i++) {
      sum = b.add(sum, b.mul(p.get(i), q.get(i)));
    }
    return sum;
  }

  static List<Value> cross(Arithmetic b, List<Value> p, List<Value> q) {
    return List.of(minor(b, p, q, 1, 2), minor(b, p, q, 2, 0), minor(b, p, q, 0, 1));
  }

  /** One row or several, times a matrix. */
  static List<Value> product(Arithmetic b, List<Value> left, List<Value> matrix) {
    return products(b, rows(left, order(matrix)), transposed(rows(matrix, order(matrix))));
  }

  static List<Value> timesColumn(Arithmetic b, List<Value> matrix, List<Value> column) {
    return products(b, rows(matrix, column.size()), List.of(column));
  }

  static Value determinant(Arithmetic b, List<Value> matrix) {
    List<List<Value>> rows = rows(matrix, order(matrix));
    return dot(b, rows.getFirst(), cofactors(b, rows).getFirst());
  }

  /** Cramer's rule in F64, whose 2x2 minors of F32 entries round only once. */
  static List<Value> solve(Arithmetic b, List<Value> image, List<Value> matrix) {
    List<List<Value>> rows = rows(widen(b, matrix), image.size());
    List<List<Value>> cofactors = cofactors(b, rows);
    Value determinant = dot(b, rows.getFirst(), cofactors.getFirst());
    Value terms = dot(b, sizes(b, rows.getFirst()), sizes(b, cofactors.getFirst()));
    Value singular = b.le(b.abs(determinant), b.mul(terms, SINGULAR));
    List<Value> scaled = products(b, transposed(cofactors), List.of(widen(b, image)));
    return narrow(b, scaled.stream().map(v -> zeroIf(b, singular, b.div(v, determinant))).toList());
  }

  private static List<List<Value>> cofactors(Arithmetic b, List<List<Value>> rows) {
    List<Value> p = rows.get(0);
    List<Value> q = rows.get(1);
    if (rows.size() == 2) {
      return List.of(List.of(q.get(1), b.neg(q.get(0))), List.of(b.neg(p.get(1)), p.get(0)));
    }
    List<Value> r = rows.get(2);
    return List.of(cross(b, q, r), cross(b, r, p), cross(b, p, q));
  }

  private static Value minor(Arithmetic b, List<Value> p, List<Value> q, int i, int j) {
    return b.sub(b.mul(p.get(i), q.get(j)), b.mul(p.get(j), q.get(i)));
  }

  private static List<Value> products(
      Arithmetic b, List<List<Value>> rows, List<List<Value>> columns) {
    List<Value> products = new ArrayList<>();
    for (List<Value> row : rows) {
      for (List<Value> column : columns) {
        products.add(dot(b, row, column));
      }
    }
    return products;
  }

  private static List<Value> sizes(Arithmetic b, List<Value> values) {
    return values.stream().map(b::abs).toList();
  }

  private static int order(List<Value> matrix) {
    return matrix.size() == 4 ? 2 : 3;
  }

  private static List<List<Value>> rows(List<Value> elements, int width) {
    return IntStream.range(0, elements.size() / width)
        .mapToObj(i -> elements.subList(i * width, (i + 1) * width))
        .toList();
  }

  private static List<List<Value>> transposed(List<List<Value>> rows) {
    return IntStream.range(0, rows.size())
        .mapToObj(i -> rows.stream().map(row -> row.get(i)).toList())
        .toList();
  }
}
