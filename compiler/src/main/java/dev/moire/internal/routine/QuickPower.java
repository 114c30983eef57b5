package dev.moire.internal.routine;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Walk;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A power for colours, as {@code 2^(y log2 x)} in F32 with short minimax polynomials and no special
 * cases. The base may not be negative, the exponent must be positive, and the power below 2^100.
 */
public final class QuickPower {
  /** log2(1 + f) / f for 1 + f from √½ to √2. */
  private static final double[] LOGARITHM = {
    1.44257801, -0.720241804, 0.486686176, -0.394575347, 0.252660096
  };

  private static final double LOGARITHM_ERROR = 1.6e-5;

  /** 2^r for r from -1/2 to 1/2. */
  private static final double[] EXPONENTIAL = {
    1, 0.693124193, 0.240240986, 0.0559064249, 0.00958285287
  };

  /** It includes the roundings of the exponent, and the error of the accurate power. */
  private static final double RELATIVE_ERROR = 1.5e-5;

  private static final int LEAST_EXPONENT = -125;

  private static final Procedure ROUTINE = build();

  private QuickPower() {}

  /** Writes the steps of the power. */
  public static Value of(Arithmetic b, Value x, Value y) {
    Map<Value, Value> values =
        new HashMap<>(Map.of(ROUTINE.parameters().get(0), x, ROUTINE.parameters().get(1), y));
    Walk.instructions(
        ROUTINE.body(),
        i ->
            values.put(
                i.result(),
                b.apply(
                    (Op) i.operation(),
                    i.operands().stream()
                        .map(v -> values.getOrDefault(v, v))
                        .toArray(Value[]::new))));
    return requireNonNull(values.get(ROUTINE.results().getFirst()));
  }

  /**
   * How far it can be from the accurate power, for a range of exponents and powers up to a size.
   */
  public static double error(double leastExponent, double greatestExponent, double size) {
    double tiny = Math.pow(2, LEAST_EXPONENT * Math.min(leastExponent, 1) + 1);
    return size * (RELATIVE_ERROR + Math.expm1(greatestExponent * LOGARITHM_ERROR * Math.log(2)))
        + tiny;
  }

  private static Procedure build() {
    var b = new RoutineBuilder();
    Logarithm.Split split =
        Logarithm.splitNormal(b, b.max(b.parameter(Kind.F32), Float.MIN_NORMAL));
    Value log =
        b.mulAdd(split.fraction(), b.polynomial(split.fraction(), LOGARITHM), split.exponent());
    Value exponent = b.max(b.mul(log, b.parameter(Kind.F32)), LEAST_EXPONENT);
    Value rounded = b.add(exponent, Precision.SINGLE.rounder());
    Value series =
        b.polynomial(b.sub(exponent, b.sub(rounded, Precision.SINGLE.rounder())), EXPONENTIAL);
    Value scale = b.shl(b.cast(rounded), Precision.SINGLE.fractionBits);
    return b.finish("quick_pow", List.of(b.cast(b.add(b.cast(series), scale))));
  }
}
