package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Scalars.nanUnless;
import static dev.moire.internal.builtin.Scalars.reciprocal;
import static dev.moire.internal.builtin.Scalars.square;
import static dev.moire.internal.builtin.Scalars.subtractFrom;
import static dev.moire.internal.builtin.Scalars.weighted;
import static dev.moire.internal.ssa.Arithmetic.f64;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Carlson's symmetric elliptic integrals of F64 values, NaN outside their domains. The duplication
 * theorem draws the arguments together until a fifth-order series is good to 1e-9.
 */
final class Carlson {
  private static final double CLOSE = 0.02;

  /** A round quarters the spread, so this many close the widest that F32 arguments can have. */
  private static final int MOST_ROUNDS = 160;

  private final Builder b;

  Carlson(Builder b) {
    this.b = b;
  }

  Value rf(Value x, Value y, Value z) {
    List<Value> near =
        converge(
            List.of(nanUnless(b, inDomain(x, y, z), x), y, z),
            List.of(),
            v -> duplicated(v, pairs(roots(v))));
    Value mean = b.div(b.add(b.add(near.get(0), near.get(1)), near.get(2)), 3);
    List<Value> d = deviations(near, mean);
    Value e2 = pairs(d);
    Value e3 = product(d);
    Value series =
        weighted(
            b, List.of(e2, e3, square(b, e2), b.mul(e2, e3)), -0.1, 1.0 / 14, 1.0 / 24, -3.0 / 44);
    return b.div(b.add(series, 1), b.sqrt(mean));
  }

  Value rd(Value x, Value y, Value z) {
    return rj(x, y, z, z);
  }

  Value rj(Value x, Value y, Value z, Value p) {
    Value valid = b.and(inDomain(x, y, z), b.gt(p, 0));
    List<Value> near =
        converge(
            List.of(nanUnless(b, valid, x), y, z, p),
            List.of(f64(0), f64(1)),
            v -> {
              List<Value> roots = roots(v);
              Value lambda = pairs(roots);
              Value raised = b.add(v.get(3), lambda);
              Value term =
                  p.equals(z)
                      ? reciprocal(b, b.mul(roots.get(2), raised))
                      : remainderTerm(roots, v.get(3), raised);
              List<Value> next = duplicated(v.subList(0, 4), lambda);
              next.add(b.add(v.get(4), b.mul(v.get(5), term)));
              next.add(b.mul(v.get(5), 0.25));
              return next;
            });
    return b.add(b.mul(near.get(4), 3), b.mul(near.get(5), rjOfClose(near)));
  }

  /** What a duplication of RJ leaves over. */
  private Value remainderTerm(List<Value> roots, Value p, Value raised) {
    Value sum = b.add(b.add(roots.get(0), roots.get(1)), roots.get(2));
    Value beta = b.mul(p, square(b, raised));
    return rf(square(b, b.add(b.mul(p, sum), product(roots))), beta, beta);
  }

  private Value rjOfClose(List<Value> near) {
    Value mean = weighted(b, near, 0.2, 0.2, 0.2, 0.4);
    List<Value> d = deviations(near.subList(0, 4), mean);
    Value p = d.get(3);
    Value p2 = square(b, p);
    Value e2 = b.sub(pairs(d), b.mul(p2, 3));
    List<Value> cubics = List.of(product(d), b.mul(e2, p), b.mul(p2, p));
    Value e3 = weighted(b, cubics, 1, 2, 4);
    Value e4 = b.mul(weighted(b, cubics, 2, 1, 3), p);
    Value e5 = b.mul(cubics.getFirst(), p2);
    List<Value> terms = List.of(e2, e3, square(b, e2), e4, b.mul(e2, e3), e5);
    Value series = weighted(b, terms, -3.0 / 14, 1.0 / 6, 9.0 / 88, -3.0 / 22, -9.0 / 52, 3.0 / 26);
    return b.div(b.add(series, 1), b.mul(mean, b.sqrt(mean)));
  }

  /**
   * Repeats a step, which maps the arguments and the totals after them, until the arguments are
   * close or the first is NaN.
   */
  private List<Value> converge(
      List<Value> arguments, List<Value> totals, UnaryOperator<List<Value>> step) {
    int size = arguments.size() + totals.size();
    List<Value> initial = new ArrayList<>(arguments);
    initial.addAll(totals);
    initial.add(i32(0));
    return b.loop(
        initial,
        v -> {
          Value apart = areApart(v.subList(0, arguments.size()));
          return new Builder.Test(b.and(apart, b.lt(v.getLast(), MOST_ROUNDS)), v.subList(0, size));
        },
        v -> {
          List<Value> next = new ArrayList<>(step.apply(v.subList(0, size)));
          next.add(b.add(v.getLast(), 1));
          return next;
        });
  }

  private Value areApart(List<Value> arguments) {
    Value high = arguments.getFirst();
    Value low = high;
    for (Value argument : arguments.subList(1, arguments.size())) {
      high = b.max(argument, high);
      low = b.min(argument, low);
    }
    return b.gt(high, b.mul(low, 1 + CLOSE));
  }

  /** None is negative and at most one is 0. */
  private Value inDomain(Value x, Value y, Value z) {
    Value least = b.min(b.min(x, y), z);
    Value leastPair = b.min(b.min(b.add(x, y), b.add(y, z)), b.add(x, z));
    return b.and(b.ge(least, 0), b.gt(leastPair, 0));
  }

  private List<Value> roots(List<Value> v) {
    return List.of(b.sqrt(v.get(0)), b.sqrt(v.get(1)), b.sqrt(v.get(2)));
  }

  private List<Value> duplicated(List<Value> arguments, Value lambda) {
    List<Value> next = new ArrayList<>();
    for (Value argument : arguments) {
      next.add(b.mul(b.add(argument, lambda), 0.25));
    }
    return next;
  }

  private List<Value> deviations(List<Value> arguments, Value mean) {
    return arguments.stream().map(v -> subtractFrom(b, 1, b.div(v, mean))).toList();
  }

  /** The sum of the products of each two of the first three. */
  private Value pairs(List<Value> v) {
    return b.add(b.mul(v.get(0), b.add(v.get(1), v.get(2))), b.mul(v.get(1), v.get(2)));
  }

  private Value product(List<Value> v) {
    return b.mul(b.mul(v.get(0), v.get(1)), v.get(2));
  }
}
