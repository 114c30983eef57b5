package dev.moire.internal.optimise;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Dataflow;
import dev.moire.internal.ssa.Definitions;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Shift;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * One coordinate of a sample as a function of the pixel's own column or row. It evaluates the
 * script's arithmetic again in F64, where the factors of the coordinate systems cancel.
 */
final class Coordinate {
  /** Longer calculations are not followed. */
  private static final int MAX_STEPS = 64;

  /** Farther out than any pixel, so that every clamp has acted. */
  private static final double FAR = 0x1p30;

  private static final Set<Op> ARITHMETIC = EnumSet.of(Op.ADD, Op.SUB, Op.MUL, Op.DIV, Op.NEG);

  private final Value value;
  private final Definitions definitions;

  /** The steps from the value back to the position, each with one operand that follows it. */
  private final Set<Value> path = new HashSet<>();

  private final Value own;
  private boolean clamped;

  private Coordinate(Value value, Definitions definitions, Value own) {
    this.value = value;
    this.definitions = definitions;
    this.own = own;
  }

  /**
   * The coordinate, if it moves by one pixel with each pixel, whatever the sizes and parameters.
   */
  static Optional<Coordinate> of(Value value, Rate axis, Definitions definitions, Dataflow rates) {
    List<Instruction> steps = new ArrayList<>();
    Instruction step = definitions.of(value);
    while (step != null && !(step.operation() instanceof Operation.Position)) {
      List<Value> moving =
          step.operands().stream().filter(v -> rates.rate(v).join(axis) == rates.rate(v)).toList();
      if (isLowerClamp(step, definitions)) {
        moving = moving.stream().filter(v -> v.kind() != Kind.BOOL).toList();
      }
      if (moving.size() != 1 || steps.size() == MAX_STEPS || !keepsLines(step, moving.getFirst())) {
        return Optional.empty();
      }
      steps.add(step);
      step = definitions.of(moving.getFirst());
    }
    if (step == null) {
      return Optional.empty();
    }
    var coordinate = new Coordinate(value, definitions, step.result());
    steps.forEach(s -> coordinate.path.add(s.result()));
    coordinate.clamped = steps.stream().anyMatch(coordinate::clamps);
    return Optional.of(coordinate).filter(Coordinate::hasUnitSlope);
  }

  private static boolean keepsLines(Instruction step, Value moving) {
    return step.operation() instanceof Op op
        && switch (op) {
          case ADD, SUB, MUL, NEG, MIN, MAX -> true;
          case DIV -> moving.equals(step.operand(0));
          case SELECT -> moving.equals(step.operand(2));
          default -> false;
        };
  }

  private boolean clamps(Instruction step) {
    return step.operation() == Op.MIN
        || step.operation() == Op.MAX
        || isLowerClamp(step, definitions);
  }

  /** The builtin is {@code p < low ? low : min(high, p)}. */
  private static boolean isLowerClamp(Instruction step, Definitions definitions) {
    if (step.operation() != Op.SELECT) {
      return false;
    }
    Instruction test = definitions.of(step.operand(0), Op.LT);
    Instruction upper = definitions.of(step.operand(2), Op.MIN);
    return test != null
        && upper != null
        && test.operand(1).equals(step.operand(1))
        && test.operand(0).equals(upper.operand(1));
  }

  /** Rational functions that agree at a random point are the same function. */
  private boolean hasUnitSlope() {
    var random = new SplittableRandom(0);
    Map<Value, Value> drawn = new HashMap<>();
    UnaryOperator<Value> leaves =
        leaf ->
            leaf.kind() == Kind.BOOL
                ? Constant.of(false)
                : drawn.computeIfAbsent(leaf, _ -> Arithmetic.f64(random.nextDouble(2, 3)));
    var evaluation = new Evaluation(new Builder(), leaves);
    return evaluation.slope(value) instanceof Constant constant
        && Math.abs(constant.value() - 1) < 1e-9;
  }

  Value own() {
    return own;
  }

  /**
   * Writes the terms of the coordinate. The offset is a multiple of the grain, so its sum with
   * every column is exact and all pixels get the same weights. A clamp that rounding errors have
   * moved off a pixel is put back on it.
   *
   * @param grain the F32 distance between positions at the canvas's far side
   */
  Shift shift(Arithmetic b, Value grain) {
    var evaluation =
        new Evaluation(b, leaf -> leaf.kind() == Kind.BOOL ? leaf : b.apply(Op.TO_F64, leaf));
    Value start = evaluation.start();
    Value slope = b.apply(Op.TO_F32, evaluation.slope(value));
    Value grains = b.mul(b.apply(Op.TO_F32, start), b.div(Arithmetic.f32(1), grain));
    Value offset = b.mul(b.apply(Op.RINT, grains), grain);
    if (!clamped) {
      return Shift.unclamped(slope, offset);
    }
    return new Shift(
        slope,
        offset,
        snapped(b, evaluation.clamped(-FAR), grain),
        snapped(b, evaluation.clamped(FAR), grain));
  }

  private static Value snapped(Arithmetic b, Value wide, Value grain) {
    Value bound = b.apply(Op.TO_F32, wide);
    Value whole = b.apply(Op.RINT, bound);
    return b.select(b.le(b.abs(b.sub(bound, whole)), b.mul(grain, 4)), whole, bound);
  }

  /** The value in F64 at chosen positions. */
  private final class Evaluation {
    private final Arithmetic b;
    private final UnaryOperator<Value> leaves;
    private final Map<Value, Value> widened = new HashMap<>();

    Evaluation(Arithmetic b, UnaryOperator<Value> leaves) {
      this.b = b;
      this.leaves = leaves;
    }

    /** Where the line is at position 0, before it is clamped. */
    Value start() {
      return along(value, 0, step -> !clamps(step));
    }

    /** It leaves out what is added, which keeps it out of the script's loops. */
    Value slope(Value part) {
      if (part.equals(own)) {
        return Arithmetic.f64(1);
      }
      Instruction step = requireNonNull(definitions.of(part));
      Value inner = slope(moving(step));
      if (clamps(step) || step.operation() == Op.ADD) {
        return inner;
      }
      if (step.operation() == Op.SUB) {
        return moves(step.operand(0)) ? inner : b.neg(inner);
      }
      if (step.operation() == Op.SELECT) {
        return b.select(wide(step.operand(0), 0), Arithmetic.f64(0), inner);
      }
      return repeat(step, operand -> moves(operand) ? inner : wide(operand, MAX_STEPS));
    }

    Value clamped(double position) {
      return along(value, position, _ -> true);
    }

    private Value along(Value part, double position, Predicate<Instruction> applies) {
      if (!moves(part)) {
        return wide(part, MAX_STEPS);
      }
      if (part.equals(own)) {
        return Arithmetic.f64(position);
      }
      Instruction step = requireNonNull(definitions.of(part));
      if (!applies.test(step)) {
        return along(moving(step), position, applies);
      }
      if (isLowerClamp(step, definitions)) {
        Value low = wide(step.operand(1), MAX_STEPS);
        Value tested = requireNonNull(definitions.of(step.operand(0))).operand(0);
        return b.select(
            b.lt(along(tested, position, applies), low),
            low,
            along(step.operand(2), position, applies));
      }
      return repeat(step, operand -> along(operand, position, applies));
    }

    private Value moving(Instruction step) {
      return step.operands().stream().filter(this::moves).findFirst().orElseThrow();
    }

    private boolean moves(Value part) {
      return part.equals(own) || path.contains(part);
    }

    private Value wide(Value part, int depth) {
      if (part instanceof Constant constant && part.kind() == Kind.F32) {
        return Arithmetic.f64(constant.value());
      }
      Value known = widened.get(part);
      if (known == null) {
        Instruction step = definitions.of(part);
        known =
            step != null
                    && depth > 0
                    && ((step.operation() instanceof Op op && ARITHMETIC.contains(op))
                        || definitions.guardsAgainstZero(step))
                ? repeat(step, operand -> wide(operand, depth - 1))
                : leaves.apply(part);
        widened.put(part, known);
      }
      return known;
    }

    private Value repeat(Instruction step, UnaryOperator<Value> operand) {
      return b.apply(
          (Op) step.operation(), step.operands().stream().map(operand).toArray(Value[]::new));
    }
  }
}
