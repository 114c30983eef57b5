package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Expansions.inDoubles;
import static dev.moire.internal.builtin.Expansions.tuples;
import static dev.moire.internal.builtin.Scalars.narrow;
import static dev.moire.internal.builtin.Scalars.quotient;
import static dev.moire.internal.builtin.Scalars.reciprocal;
import static dev.moire.internal.builtin.Scalars.square;
import static dev.moire.internal.builtin.Scalars.subtractFrom;
import static dev.moire.internal.builtin.Scalars.widen;
import static dev.moire.internal.builtin.Scalars.zeroIf;
import static dev.moire.internal.ssa.Arithmetic.f64;

import dev.moire.internal.builtin.Meaning.Expansion;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import java.util.List;
import java.util.function.Function;

/**
 * Jacobi's elliptic functions of one F64 argument, by descending Landen transformations, which
 * square the modulus until the functions are the circular ones. The absolute error is about 1e-12
 * times the argument.
 */
record Jacobi(Value sn, Value cn, Value dn) {
  private static final int TRANSFORMATIONS = 8;

  /** The least complementary modulus that so many transformations bring to 1. */
  private static final double LEAST_COMPLEMENT = 1e-15;

  /** The numerator of a complex function, from the functions along each axis. */
  private interface Numerator {
    List<Value> of(Arithmetic b, Jacobi x, Jacobi y, Value m);
  }

  static void declare(Section s) {
    function(
        s,
        "ell_jac_sn",
        "The elliptic sine for the parameter m = k^2; 0 unless -1 <= m <= 1 (complex: 0..1).",
        Jacobi::sn,
        (b, x, y, _) -> List.of(b.mul(x.sn, y.dn), b.mul(b.mul(x.cn, x.dn), b.mul(y.sn, y.cn))));
    function(
        s,
        "ell_jac_cn",
        "The elliptic cosine, for the same parameters.",
        Jacobi::cn,
        (b, x, y, _) ->
            List.of(b.mul(x.cn, y.cn), b.neg(b.mul(b.mul(x.sn, x.dn), b.mul(y.sn, y.dn)))));
    function(
        s,
        "ell_jac_dn",
        "The delta amplitude sqrt(1 - m sn^2), for the same parameters.",
        Jacobi::dn,
        (b, x, y, m) ->
            List.of(
                b.mul(x.dn, b.mul(y.cn, y.dn)), b.neg(b.mul(b.mul(x.sn, x.cn), b.mul(m, y.sn)))));
  }

  private static void function(
      Section s, String name, String doc, Function<Jacobi, Value> real, Numerator numerator) {
    s.define(
        name + "(u: S, m: S) -> S",
        doc,
        inDoubles((b, v) -> real.apply(at(b, v[0], subtractFrom(b, 1, v[1])))));
    s.define(name + "(u: ri, m: _) -> ri", doc, ofComplex(numerator));
  }

  /** The addition theorem, with Jacobi's imaginary transformation for the imaginary part. */
  private static Expansion ofComplex(Numerator numerator) {
    return tuples(
        (b, argument, parameter) -> {
          List<Value> u = widen(b, argument);
          Value m = widen(b, parameter).getFirst();
          Jacobi x = at(b, u.get(0), subtractFrom(b, 1, m));
          Jacobi y = at(b, u.get(1), m);
          Value divisor = b.add(square(b, y.cn), b.mul(m, square(b, b.mul(x.sn, y.sn))));
          List<Value> parts = numerator.of(b, x, y, m);
          return narrow(b, parts.stream().map(v -> quotient(b, v, divisor)).toList());
        });
  }

  /** The functions for the parameter {@code 1 - complement}. */
  private static Jacobi at(Arithmetic b, Value u, Value complement) {
    Value modulus = b.sqrt(complement);
    Jacobi periodic = descend(b, u, b.max(f64(LEAST_COMPLEMENT), modulus), TRANSFORMATIONS);
    // As m nears 1 the period grows without bound; far from 0 only the limit itself is right.
    Value aperiodic = b.and(b.lt(modulus, LEAST_COMPLEMENT), b.gt(b.abs(u), 1));
    Value outside = b.or(b.lt(complement, 0), b.gt(complement, 2));
    Jacobi limit = hyperbolic(b, u);
    return new Jacobi(
        zeroIf(b, outside, b.select(aperiodic, limit.sn, periodic.sn)),
        zeroIf(b, outside, b.select(aperiodic, limit.cn, periodic.cn)),
        zeroIf(b, outside, b.select(aperiodic, limit.dn, periodic.dn)));
  }

  private static Jacobi descend(Arithmetic b, Value u, Value complement, int transformations) {
    if (transformations == 0) {
      return new Jacobi(b.apply(Op.SIN, u), b.apply(Op.COS, u), f64(1));
    }
    Value mean = b.mul(b.add(complement, 1), 0.5);
    Value stretch = reciprocal(b, mean);
    Jacobi inner =
        descend(b, b.mul(u, mean), b.mul(b.sqrt(complement), stretch), transformations - 1);
    Value sn2 = square(b, inner.sn);
    Value scale = reciprocal(b, b.add(b.mul(b.sub(stretch, 1), sn2), 1));
    Value dn = b.add(square(b, inner.cn), b.mul(b.mul(complement, stretch), sn2));
    return new Jacobi(
        b.mul(b.mul(stretch, inner.sn), scale),
        b.mul(b.mul(inner.cn, inner.dn), scale),
        b.mul(dn, scale));
  }

  private static Jacobi hyperbolic(Arithmetic b, Value u) {
    Value decay = b.apply(Op.EXP, b.neg(b.abs(u)));
    Value scale = reciprocal(b, b.add(square(b, decay), 1));
    Value tanh = b.mul(subtractFrom(b, 1, square(b, decay)), scale);
    Value sech = b.mul(b.mul(decay, 2), scale);
    return new Jacobi(b.apply(Op.COPY_SIGN, tanh, u), sech, sech);
  }
}
