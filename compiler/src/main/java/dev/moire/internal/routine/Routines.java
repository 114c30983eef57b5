package dev.moire.internal.routine;

import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Value;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The routine of each function. */
public final class Routines {
  private static final Set<Op> IN_DOUBLE =
      Set.of(Op.SIN, Op.COS, Op.ATAN2, Op.EXP, Op.LOG, Op.NOISE);

  /** Each is built when it is first asked for, and never changes. */
  private static final Map<String, Procedure> BUILT = new ConcurrentHashMap<>();

  private Routines() {}

  /**
   * The procedure that computes a function whose first operand has the given kind. It takes the
   * operands and gives one result, except that SIN and COS share one that gives both, in that
   * order. Error bounds hold whether or not MUL_ADD is fused.
   */
  public static Procedure of(Op function, Kind kind) {
    if (!exists(function, kind)) {
      throw new IllegalArgumentException(function + " has no routine for " + kind);
    }
    String stem = function == Op.SIN || function == Op.COS ? "sincos" : function.name();
    String name = (stem + "_" + kind.name()).toLowerCase(Locale.ROOT);
    return BUILT.computeIfAbsent(name, _ -> build(name, function, kind));
  }

  /** Whether {@link #of} has a routine to give. */
  static boolean exists(Op function, Kind kind) {
    return switch (kind) {
      case F32 -> !function.isPrimitive() && function != Op.NOISE;
      case F64 -> IN_DOUBLE.contains(function);
      case BOOL, I32, I64 -> false;
    };
  }

  private static Procedure build(String name, Op function, Kind kind) {
    var b = new RoutineBuilder();
    Value x = b.parameter(kind);
    if (function == Op.SIN || function == Op.COS) {
      return b.finish(name, Circular.sinCos(b, x));
    }
    Value result =
        switch (function) {
          case TAN -> Circular.tan(b, x);
          case ASIN -> InverseCircular.asin(b, x);
          case ACOS -> InverseCircular.acos(b, x);
          case ATAN -> InverseCircular.atan(b, x);
          case ATAN2 -> InverseCircular.atan2(b, x, b.parameter(kind));
          case SINH -> Hyperbolic.sinh(b, x);
          case COSH -> Hyperbolic.cosh(b, x);
          case TANH -> Hyperbolic.tanh(b, x);
          case ASINH -> Hyperbolic.asinh(b, x);
          case ACOSH -> Hyperbolic.acosh(b, x);
          case ATANH -> Hyperbolic.atanh(b, x);
          case EXP -> Exponential.exp(b, x);
          case LOG -> Logarithm.log(b, x);

          case LOG2 -> Logarithm.log2(b, x);
          case LOG1P -> Logarithm.log1p(b, x);
          case CBRT -> Power.cbrt(b, x);
          case POW -> Power.pow(b, x, b.parameter(kind));
          case FMOD -> Remainder.fmod(b, x, b.parameter(kind));
          case NOISE -> GradientNoise.at(b, point(b, x), b.parameter(Kind.I32));
          case VORONOI -> CellNoise.at(b, point(b, x));
          default -> throw new IllegalArgumentException(function + " is no function");
        };
    return b.finish(name, List.of(result));
  }

  private static List<Value> point(RoutineBuilder b, Value x) {
    return List.of(x, b.parameter(x.kind()), b.parameter(x.kind()));
  }
}
