package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Expansions.each;
import static dev.moire.internal.builtin.Expansions.measure;
import static dev.moire.internal.builtin.Expansions.tuple;
import static dev.moire.internal.builtin.Expansions.tuples;
import static dev.moire.internal.builtin.Scalars.quotient;
import static dev.moire.internal.builtin.Scalars.withoutNegativeZero;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import java.util.List;
import java.util.stream.IntStream;

/** Lengths and products of vectors, and the two ways to write a position. */
public final class VectorMaths {
  private VectorMaths() {}

  static void declare(Section s) {
    s.define(
        "abs(v: ri) -> nil; abs(v: quat) -> nil; abs(v: cquat) -> nil; abs(v: hyper) -> nil;"
            + " abs(v: v2) -> nil; abs(v: v3) -> nil",
        "Distance from 0.",
        measure(VectorMaths::length));
    s.define("abs(v: T) -> T", "Each element without its sign.", each(Op.ABS));
    s.addition(
        "length(v: T) -> nil", "Distance from 0, whatever the tag.", measure(VectorMaths::length));
    s.define(
        "normalize(v: T) -> T",
        "The same direction at length 1; zeros for zeros.",
        tuple(VectorMaths::normalize));
    s.define(
        "sum(v: T) -> nil",
        "All elements added up.",
        measure((b, v) -> v.stream().reduce(b::add).orElseThrow()));
    s.define(
        "dotp(p: T, q: T) -> nil",
        "Dot product.",
        tuples((b, p, q) -> List.of(Matrices.dot(b, p, q))));
    s.define(
        "crossp(p: T:3, q: T:3) -> T",
        "Cross product, by the right-hand rule.",
        tuples(Matrices::cross));
    s.newcomer(
        "reflect(v: T, normal: T) -> T",
        "A direction after a mirror whose normal has length 1.",
        tuples(VectorMaths::reflect));
    s.define(
        "det(m: m2x2) -> nil; det(m: m3x3) -> nil", "Determinant.", measure(Matrices::determinant));
    s.define("toXY(p: ra) -> xy", "A radius and angle as x and y.", tuple(VectorMaths::toXY));
    s.define("toXY(p: xy) -> xy", "The position unchanged.", tuple((_, p) -> p));
    s.define(
        "toRA(p: xy) -> ra",
        "A position as a radius and an angle in 0..2 pi.",
        tuple(VectorMaths::toRA));
    s.define("toRA(p: ra) -> ra", "The position unchanged.", tuple((_, p) -> p));
  }

  /** The x and y of a radius and an angle. */
  public static List<Value> toXY(Arithmetic b, List<Value> polar) {
    Value radius = polar.get(0);
    Value angle = polar.get(1);
    return List.of(b.mul(radius, b.apply(Op.COS, angle)), b.mul(radius, b.apply(Op.SIN, angle)));
  }

  /** The radius of a position, and its angle in 0..2 pi, which is 0 at the origin. */
  public static List<Value> toRA(Arithmetic b, List<Value> position) {
    Value angle = direction(b, position.get(1), position.get(0));
    return List.of(length(b, position), b.select(b.lt(angle, 0), b.add(angle, Math.TAU), angle));
  }

  /** C's {@code atan2}, but 0 at the origin even if x is -0. */
  static Value direction(Arithmetic b, Value y, Value x) {
    return b.apply(Op.ATAN2, y, withoutNegativeZero(b, x));
  }

  private static Value length(Arithmetic b, List<Value> v) {
    return b.sqrt(Matrices.dot(b, v, v));
  }

  private static List<Value> reflect(Arithmetic b, List<Value> v, List<Value> normal) {
    Value twice = b.mul(Matrices.dot(b, v, normal), 2);
    return IntStream.range(0, v.size())
        .mapToObj(i -> b.sub(v.get(i), b.mul(twice, normal.get(i))))
        .toList();
  }

  private static List<Value> normalize(Arithmetic b, List<Value> v) {
    Value length = length(b, v);
    return v.stream().map(element -> quotient(b, element, length)).toList();
  }
}
