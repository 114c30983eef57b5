package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Expansions.inDoubles;
import static dev.moire.internal.builtin.Scalars.nanUnless;
import static dev.moire.internal.builtin.Scalars.square;
import static dev.moire.internal.builtin.Scalars.subtractFrom;
import static dev.moire.internal.ssa.Arithmetic.f64;

import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** The elliptic integrals. Legendre's are sums of {@link Carlson}'s, and all work in F64. */
final class EllipticIntegrals {
  private EllipticIntegrals() {}

  static void declare(Section s) {
    legendre(s);
    s.define(
        "ell_int_RC(x: S, y: S) -> S",
        "Carlson's RF(x, y, y); NaN unless x >= 0 and y > 0.",
        inDoubles((b, v) -> new Carlson(b).rf(v[0], v[1], v[1])));
    s.define(
        "ell_int_RD(x: S, y: S, z: S) -> S",
        "Carlson's integral of the second kind, RJ(x, y, z, z).",
        inDoubles((b, v) -> new Carlson(b).rd(v[0], v[1], v[2])));
    s.define(
        "ell_int_RF(x: S, y: S, z: S) -> S",
        "Carlson's integral of the first kind; NaN if one is negative or two are 0.",
        inDoubles((b, v) -> new Carlson(b).rf(v[0], v[1], v[2])));
    s.define(
        "ell_int_RJ(x: S, y: S, z: S, p: S) -> S",
        "Carlson's integral of the third kind; NaN where RF is, or unless p > 0.",
        inDoubles((b, v) -> new Carlson(b).rj(v[0], v[1], v[2], v[3])));
  }

  private static void legendre(Section s) {
    s.define(
        "ell_int_F(phi: S, k: S) -> S",
        "First kind: the integral of 1/d up to phi, where d(u) = sqrt(1 - (k sin u)^2).",
        inDoubles((b, v) -> upTo(b, v[0], v[1], Arc::first)));
    s.define(
        "ell_int_E(phi: S, k: S) -> S",
        "Second kind: the integral of d up to phi.",
        inDoubles((b, v) -> upTo(b, v[0], v[1], Arc::second)));
    s.define(
        "ell_int_P(phi: S, k: S, n: S) -> S",
        "Third kind: the integral of 1/((1 + n (sin u)^2) d) up to phi.",
        inDoubles((b, v) -> upTo(b, v[0], v[1], arc -> arc.third(v[2]))));
    s.define(
        "ell_int_D(phi: S, k: S, n: S) -> S",
        "The integral of (sin u)^2/d up to phi; n has no effect.",
        inDoubles((b, v) -> upTo(b, v[0], v[1], Arc::difference)));
    s.define(
        "ell_int_Kcomp(k: S) -> S",
        "The first kind up to pi/2; NaN unless -1 < k < 1.",
        inDoubles((b, v) -> Arc.quarter(b, v[0]).first()));
    s.define(
        "ell_int_Ecomp(k: S) -> S",
        "The second kind up to pi/2; NaN unless -1 < k < 1.",
        inDoubles((b, v) -> nanUnless(b, b.lt(b.abs(v[0]), 1), Arc.quarter(b, v[0]).second())));
  }

  /** An integral over any angle: whole half turns, and an arc of at most a quarter turn. */
  private static Value upTo(Builder b, Value phi, Value k, Function<Arc, Value> integral) {
    Value halfTurns = b.apply(Op.RINT, b.div(phi, Math.PI));
    Value rest = b.sub(phi, b.mul(halfTurns, Math.PI));
    Value part = integral.apply(new Arc(b, b.apply(Op.SIN, rest), b.apply(Op.COS, rest), k));
    Supplier<Value> whole = () -> b.mul(b.mul(integral.apply(Arc.quarter(b, k)), 2), halfTurns);
    return b.branch(
            b.ne(halfTurns, 0), () -> List.of(b.add(part, whole.get())), () -> List.of(part))
        .getFirst();
  }

  /** The integrals for the modulus k from 0 to the angle in -pi/2..pi/2 of a sine and cosine. */
  private record Arc(Builder b, Value sin, Value cos, Value k) {
    static Arc quarter(Builder b, Value k) {
      return new Arc(b, f64(1), f64(0), k);
    }

    Value first() {
      return b.mul(sin, new Carlson(b).rf(square(b, cos), deltaSquared(), f64(1)));
    }

    Value second() {
      // At k = 1 both terms grow without bound, but the integrand is just the cosine.
      Value m = square(b, k);
      return b.select(b.eq(m, 1), sin, b.sub(first(), b.mul(m, difference())));
    }

    Value third(Value n) {
      Value p = b.add(b.mul(n, square(b, sin)), 1);
      Value rj = new Carlson(b).rj(square(b, cos), deltaSquared(), f64(1), p);
      return b.sub(first(), b.mul(n, timesThirdOfCube(rj)));
    }

    Value difference() {
      return timesThirdOfCube(new Carlson(b).rd(square(b, cos), deltaSquared(), f64(1)));
    }

    private Value timesThirdOfCube(Value v) {
      return b.mul(b.div(b.mul(square(b, sin), sin), 3), v);
    }

    /** {@code 1 - (k sin)^2}, in a form that does not cancel near k = 1. */
    private Value deltaSquared() {
      return b.add(square(b, cos), b.mul(subtractFrom(b, 1, square(b, k)), square(b, sin)));
    }
  }
}
