package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Expansions.each;
import static dev.moire.internal.builtin.Expansions.eachOf;
import static dev.moire.internal.builtin.Expansions.tuple;
import static dev.moire.internal.builtin.Scalars.number;
import static dev.moire.internal.builtin.Scalars.polynomial;
import static dev.moire.internal.builtin.Scalars.remainder;
import static dev.moire.internal.builtin.Scalars.square;
import static dev.moire.internal.builtin.Scalars.subtractFrom;
import static dev.moire.internal.builtin.Scalars.within;
import static dev.moire.internal.builtin.Scalars.withoutNegativeZero;
import static dev.moire.internal.builtin.Scalars.zeroIf;
import static dev.moire.internal.ssa.Arithmetic.f32;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;

/** Rounding, limiting and blending. */
final class Numbers {
  private Numbers() {}

  static void declare(Section s) {
    rounding(s);
    limiting(s);
    blending(s);
    s.define(
        "deg2rad(v: _) -> nil", "Degrees as radians.", each((b, v) -> b.mul(v, Math.PI / 180)));
    s.define(
        "rad2deg(v: _) -> deg",
        "Radians as degrees, with the tag deg.",
        each((b, v) -> b.mul(v, 180 / Math.PI)));
  }

  private static void rounding(Section s) {
    s.define("floor(v: S) -> S", "Rounds down.", each((b, v) -> whole(b, Op.FLOOR, v)))
        .extend("floor(v: T) -> T");
    s.define("ceil(v: S) -> S", "Rounds up.", each((b, v) -> whole(b, Op.CEIL, v)))
        .extend("ceil(v: T) -> T");
    s.addition(
        "round(v: T) -> T",
        "The nearest whole number; halves go away from 0.",
        each(Numbers::round));
    s.addition(
        "fract(v: T) -> T",
        "The distance from the whole number below: at least 0 and less than 1.",
        each((b, v) -> b.min(f32(Math.nextDown(1f)), b.sub(v, b.floor(v)))));
    s.define(
        "sign(v: T) -> T",
        "1 for a positive element, -1 for a negative one, else 0.",
        each((b, v) -> b.select(b.lt(v, 0), f32(-1), number(b, b.gt(v, 0)))));
    s.define(
            "pmod(p: S, q: S) -> S",
            "The remainder p % q, plus q if p is negative; NaN if q is 0.",
            each(Numbers::positiveRemainder))
        .extend("pmod(p: T?, q: T?) -> T");
    s.newcomer(
        "mod(p: T?, q: T?) -> T",
        "The remainder with the sign of q, so for a positive q at least 0 and below q; 0 if q is"
            + " 0.",
        each(Numbers::modulo));
  }

  private static void limiting(Section s) {
    s.define("min(p: T, q: T) -> T", "The smaller, element by element.", each(Op.MIN))
        .extend("min(p: T?, q: T?) -> T");
    s.define(
            "max(p: T, q: T) -> T",
            "The larger, element by element.",
            each((b, p, q) -> b.max(q, p)))
        .extend("max(p: T?, q: T?) -> T");
    s.define(
            "clamp(v: T, lo: T, hi: T) -> T",
            "Keeps each element within lo..hi.",
            each(Numbers::clamp))
        .extend("clamp(v: T?, lo: T?, hi: T?) -> T");
    s.define(
        "inintv(v: S, lo: S, hi: S) -> nil",
        "1 if v lies in lo..hi, ends included, else 0.",
        each((b, v, lo, hi) -> number(b, b.and(b.le(lo, v), b.le(v, hi)))));
    s.newcomer(
        "sort(v: T) -> T",
        "The elements in rising order; with a NaN among them, in any order.",
        tuple(Sorting::sort));
  }

  private static void blending(Section s) {
    s.define(
            "lerp(k: _, p: T, q: T) -> T; lerp(k: T, p: T, q: T) -> T",
            "The point on the line that is at p when k is 0 and at q when k is 1.",
            each((b, k, p, q) -> b.add(b.mul(subtractFrom(b, 1, k), p), b.mul(k, q))))
        .extend("lerp(k: T?, p: T?, q: T?) -> T");
    s.define(
            "scale(v: T, p: T, q: T, m: T, n: T) -> T",
            "Maps v linearly so that p goes to m and q to n; 0 if p equals q.",
            eachOf(Numbers::scale))
        .extend("scale(v: T?, p: T?, q: T?, m: T?, n: T?) -> T");
    s.addition(
        "smoothstep(lo: T?, hi: T?, v: T?) -> T",
        "Eases from 0 to 1 as v goes from lo to hi, and stays there beyond them.",
        each(Numbers::smoothstep));
    s.newcomer(
        "step(edge: T?, v: T?) -> T",
        "0 below the edge, and 1 from it on.",
        each((b, edge, v) -> number(b, b.ge(v, edge))));
  }

  /** MathMap holds these results as integers, which have no -0 to tip a later angle. */
  private static Value whole(Arithmetic b, Op rounding, Value v) {
    return withoutNegativeZero(b, b.apply(rounding, v));
  }

  /** Adding a full half would carry the float just below a half up to 1. */
  private static Value round(Arithmetic b, Value v) {
    return whole(b, Op.TRUNC, b.add(v, b.apply(Op.COPY_SIGN, f32(Math.nextDown(0.5f)), v)));
  }

  private static Value positiveRemainder(Arithmetic b, Value p, Value q) {
    Value remainder = remainder(b, p, q);
    return b.select(b.lt(p, 0), b.add(remainder, q), remainder);
  }

  /** A tiny remainder of the other sign would round to q itself, which is the same place as 0. */
  private static Value modulo(Arithmetic b, Value p, Value q) {
    Value remainder = remainder(b, p, q);
    Value opposed = b.select(b.lt(q, 0), b.gt(remainder, 0), b.lt(remainder, 0));
    Value wrapped = b.select(opposed, b.add(remainder, q), withoutNegativeZero(b, remainder));
    return zeroIf(b, b.or(b.eq(q, 0), b.eq(wrapped, q)), wrapped);
  }

  private static Value clamp(Arithmetic b, Value v, Value lo, Value hi) {
    if (lo instanceof Constant low && hi instanceof Constant high && low.value() <= high.value()) {
      return within(b, v, low.value(), high.value());
    }
    return b.select(b.lt(v, lo), lo, b.min(hi, v));
  }

  private static Value scale(Arithmetic b, Value[] v) {
    Value span = b.sub(v[2], v[1]);
    Value share = b.div(b.sub(v[0], v[1]), span);
    return zeroIf(b, b.eq(span, 0), b.add(b.mul(share, b.sub(v[4], v[3])), v[3]));
  }

  private static Value smoothstep(Arithmetic b, Value lo, Value hi, Value v) {
    Value k = b.clamp(b.div(b.sub(v, lo), b.sub(hi, lo)), 0, 1);
    return b.mul(square(b, k), polynomial(b, k, 3, -2));
  }
}
