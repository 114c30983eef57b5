package dev.moire.internal.routine;

import static dev.moire.internal.ssa.Arithmetic.like;

import dev.moire.internal.ssa.Value;
import java.util.List;

/** The exact remainder, by long division with half a float's digits at each step. */
final class Remainder {
  private Remainder() {}

  /** Exact for every pair of operands. */
  static Value fmod(RoutineBuilder b, Value x, Value y) {
    Value dividend = b.abs(x);
    Value divisor = b.abs(y);
    Value quotient = b.div(dividend, divisor);
    List<Value> rest =
        b.rarely(
            b.not(b.lt(quotient, largestStep(x))),
            () -> longDivision(b, dividend, divisor),
            List.of(step(b, dividend, divisor, quotient)));
    return b.copySign(b.select(b.lt(dividend, divisor), dividend, rest.getFirst()), x);
  }

  /** A whole number below this has an exact product with either half of a float. */
  private static double largestStep(Value x) {
    return Math.scalb(1.0, (Precision.of(x).fractionBits + 1) / 2);
  }

  /** A rounded quotient can be one too high, but never too low. */
  private static Value step(RoutineBuilder b, Value dividend, Value divisor, Value quotient) {
    Value count = b.floor(quotient);
    Value upper = b.upperHalf(divisor);
    Value rest = b.mulAdd(count, b.sub(upper, divisor), b.mulAdd(count, b.neg(upper), dividend));
    return b.select(b.lt(rest, 0), b.add(rest, divisor), rest);
  }

  /** Each step divides by the divisor times a power of two that keeps its quotient small. */
  private static List<Value> longDivision(RoutineBuilder b, Value dividend, Value divisor) {
    var precision = Precision.of(divisor);
    Value normal =
        b.select(
            b.lt(divisor, precision.minNormal()),
            b.mul(divisor, Math.scalb(1.0, precision.fractionBits)),
            divisor);
    Value lowered =
        b.cast(
            b.or(
                b.and(b.cast(normal), precision.fractionMask()),
                b.cast(like(divisor, 2 / largestStep(divisor)))));
    Value defined = b.and(b.belowInfinity(dividend), b.gt(divisor, 0));
    return b.repeat(
        List.of(b.select(defined, dividend, like(dividend, Double.NaN))),
        state -> b.ge(state.getFirst(), divisor),
        state -> {
          Value rest = state.getFirst();
          Value magnitude = b.cast(b.and(b.cast(rest), precision.exponentMask()));
          Value multiple = b.max(b.mul(lowered, magnitude), divisor);
          return List.of(step(b, rest, multiple, b.div(rest, multiple)));
        });
  }
}
