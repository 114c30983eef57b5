package dev.moire.internal.shortcut;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.program.Levels;
import dev.moire.internal.routine.QuickPower;
import dev.moire.internal.ssa.Definitions;
import dev.moire.internal.ssa.Interval;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import dev.moire.internal.ssa.Value.Register;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Bounds how far the shortcut's colour can be from the script's, by interval arithmetic over the
 * instructions outside all branches and loops. An instruction that may be rewritten adds roundings
 * of its own. Any other passes on an error only as an infinite one.
 */
final class ErrorBound {
  /** The roundings of one operation, in the script and in the shortcut with its scaled operands. */
  private static final double OWN_ROUNDINGS = 5 * Trace.ROUNDING;

  /** The shortcut's scaled values stay finite if no true value is larger. */
  static final double LARGEST = 0x1p16;

  /** Covers what underflow can lose. */
  private static final double TINY = 1e-18;

  private static final double UNBOUNDED = Double.POSITIVE_INFINITY;

  private final Definitions definitions;
  private final Map<Value, Estimate> estimates;
  private final Function<Rate, Interval> positions;
  private final Function<Value.Slot, Interval> slots;

  /**
   * Estimates every value.
   *
   * @param given the known values and the results of windows
   * @param loose the results of the instructions that may be rewritten
   */
  ErrorBound(
      Procedure procedure,
      Set<Value> loose,
      Map<Value, Estimate> given,
      Function<Value.Slot, Interval> slots,
      Function<Rate, Interval> positions) {
    this.definitions = new Definitions(procedure);
    this.estimates = new HashMap<>(given);
    this.positions = positions;
    this.slots = slots;
    for (Statement statement : procedure.body()) {
      if (statement instanceof Instruction i) {
        for (Register result : i.results()) {
          if (!estimates.containsKey(result)) {
            estimates.put(result, estimate(i, loose.contains(result)));
          }
        }
      }
    }
  }

  Estimate of(Value value) {
    return switch (value) {
      case Constant constant -> Estimate.exact(Interval.of(constant.value()));
      case Value.Slot slot -> Estimate.exact(slots.apply(slot));
      case Register _ -> estimates.getOrDefault(value, Estimate.exact(Interval.any(value.kind())));
    };
  }

  /** Whether values are within a quarter of a level of a format; floats must be exact. */
  boolean allows(List<Value> colour, PixelFormat format) {
    // Storing multiplies by the full level, which rounds once more.
    double budget =
        format == PixelFormat.F32 ? 0 : Levels.of(format).high() / 4 - 4 * Trace.ROUNDING;
    return colour.stream().allMatch(channel -> of(channel).error() <= budget);
  }

  private Estimate estimate(Instruction instruction, boolean loose) {
    Interval values = values(instruction);
    double error =
        loose
            ? error(instruction, values)
            : instruction.operands().stream().allMatch(v -> of(v).error() == 0) ? 0 : UNBOUNDED;
    return new Estimate(values, error >= 0 ? error : UNBOUNDED);
  }

  private Interval values(Instruction instruction) {
    return switch (instruction.operation()) {
      case Operation.Position(Rate axis) -> positions.apply(axis);
      case Operation.Load(PixelFormat format) when format != PixelFormat.F32 -> Interval.UNIT;
      case Op _ ->
          Interval.of(
              instruction, instruction.operands().stream().map(v -> of(v).values()).toList());
      default -> Interval.any(instruction.result().kind());
    };
  }

  private double error(Instruction instruction, Interval values) {
    Op op = (Op) instruction.operation();
    Estimate p = of(instruction.operand(0));
    Estimate q = of(instruction.operand(Math.min(1, instruction.operands().size() - 1)));
    Estimate last = of(instruction.operands().getLast());
    if (!(values.size() < LARGEST)) {
      return UNBOUNDED;
    }
    return TINY
        + switch (op) {
          case ADD, SUB -> passed(p) + passed(q);
          case MUL -> product(p, q);
          case MUL_ADD -> 2 * product(p, q) + passed(last);
          case DIV ->
              q.error() == 0 && q.values().least() > 1 / LARGEST
                  ? passed(p) / q.values().least()
                  : UNBOUNDED;
          case NEG, ABS -> passed(p);
          case MIN, MAX -> Math.max(passed(p), passed(q));
          case SELECT ->
              p.error() > 0
                  ? UNBOUNDED
                  : p.values().low() == 1
                      ? passed(q)
                      : p.values().high() == 0 ? passed(last) : Math.max(passed(q), passed(last));
          case SQRT -> root(instruction.operand(0)) + 4 * OWN_ROUNDINGS * values.size();
          case POW ->
              p.error() == 0 && q.error() == 0 && q.size() < LARGEST
                  ? QuickPower.error(q.values().low(), q.values().high(), values.size())
                  : UNBOUNDED;
          default -> throw new IllegalArgumentException(op + " is never rewritten");
        };
  }

  /** The error of an operand, with the roundings of an operation on something of its size. */
  private static double passed(Estimate operand) {
    double size = operand.size();
    return size < LARGEST ? operand.error() + OWN_ROUNDINGS * size : UNBOUNDED;
  }

  private static double product(Estimate p, Estimate q) {
    return passed(p) * q.size() + q.error() * p.size() + (q.size() < LARGEST ? 0 : UNBOUNDED);
  }

  /** The length of a vector changes by no more than its parts do, however short it is. */
  private double root(Value square) {
    double ofParts = ofParts(square, 0);
    double least = of(square).values().low() - of(square).error();
    return ofParts < UNBOUNDED
        ? ofParts + Math.sqrt(TINY)
        : least > 0 ? passed(of(square)) / Math.sqrt(least) : UNBOUNDED;
  }

  private double ofParts(Value sum, int depth) {
    Instruction definition = definitions.of(sum);
    if (definition == null || depth > 3) {
      return UNBOUNDED;
    }
    if (definition.operation() == Op.ADD) {
      return ofParts(definition.operand(0), depth + 1) + ofParts(definition.operand(1), depth + 1);
    }
    return definition.isSquare() ? passed(of(definition.operand(0))) : UNBOUNDED;
  }
}
