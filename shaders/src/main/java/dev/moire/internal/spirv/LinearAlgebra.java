package dev.moire.internal.spirv;

import static dev.moire.internal.ssa.Arithmetic.f32;

import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Vectors, and matrices whose elements run column by column. */
final class LinearAlgebra {
  private final GlslArithmetic b;

  LinearAlgebra(GlslArithmetic b) {
    this.b = b;
  }

  /**
   * Hashes are built on it, so each product is rounded, and the result is the same on every CPU.
   */
  Value dot(List<Value> p, List<Value> q) {
    return b.each(Op.MUL, p, q).stream().reduce(b::add).orElseThrow();
  }

  private Value fusedDot(List<Value> p, List<Value> q) {
    Value sum = f32(0);
    for (int i = 0; i < p.size(); i++) {
      sum = b.fused(p.get(i), q.get(i), sum);
    }
    return sum;
  }

  Value length(List<Value> p) {
    return p.size() == 1 ? b.abs(p.getFirst()) : b.sqrt(fusedDot(p, p));
  }

  List<Value> scaled(List<Value> p, Value factor) {
    return b.each(Op.MUL, p, List.of(factor));
  }

  List<Value> cross(List<Value> p, List<Value> q) {
    return Stream.of(1, 2, 0)
        .map(i -> b.sub(b.mul(p.get(i), q.get((i + 1) % 3)), b.mul(p.get((i + 1) % 3), q.get(i))))
        .toList();
  }

  List<Value> reflect(List<Value> incident, List<Value> normal) {
    return b.each(Op.SUB, incident, scaled(normal, b.mul(dot(normal, incident), 2)));
  }

  List<Value> refract(List<Value> incident, List<Value> normal, Value ratio) {
    Value cosine = dot(normal, incident);
    Value k = b.sub(f32(1), b.mul(b.mul(ratio, ratio), b.sub(f32(1), b.mul(cosine, cosine))));
    List<Value> bent =
        b.each(
            Op.SUB,
            scaled(incident, ratio),
            scaled(normal, b.add(b.mul(ratio, cosine), b.sqrt(k))));
    return bent.stream().map(p -> b.select(b.lt(k, 0), f32(0), p)).toList();
  }

  /** The first has {@code inner} columns and the second as many rows; either may be a vector. */
  List<Value> product(List<Value> p, List<Value> q, int inner) {
    int rows = p.size() / inner;
    List<Value> byRows = transposed(p, rows);
    List<Value> result = new ArrayList<>();
    for (int column = 0; column < q.size(); column += inner) {
      for (int row = 0; row < p.size(); row += inner) {
        result.add(fusedDot(byRows.subList(row, row + inner), q.subList(column, column + inner)));
      }
    }
    return result;
  }

  static List<Value> transposed(List<Value> matrix, int rows) {
    int columns = matrix.size() / rows;
    return IntStream.range(0, matrix.size())
        .mapToObj(i -> matrix.get(i % columns * rows + i / columns))
        .toList();
  }

  /** By Laplace's expansion along the first column. */
  Value determinant(List<Value> matrix) {
    if (matrix.size() == 1) {
      return matrix.getFirst();
    }
    int side = side(matrix);
    return dot(
        matrix.subList(0, side),
        IntStream.range(0, side).mapToObj(row -> cofactor(matrix, 0, row)).toList());
  }

  List<Value> inverse(List<Value> matrix) {
    int side = side(matrix);
    List<Value> adjugate =
        IntStream.range(0, matrix.size())
            .mapToObj(i -> cofactor(matrix, i % side, i / side))
            .toList();
    return scaled(adjugate, b.div(f32(1), determinant(matrix)));
  }

  private Value cofactor(List<Value> matrix, int column, int row) {
    int side = side(matrix);
    Value minor =
        determinant(
            IntStream.range(0, matrix.size())
                .filter(i -> i / side != column && i % side != row)
                .mapToObj(matrix::get)
                .toList());
    return (column + row) % 2 == 0 ? minor : b.neg(minor);
  }

  private static int side(List<Value> matrix) {
    return (int) Math.sqrt(matrix.size());
  }
}
