package dev.moire.internal.footprint;

import dev.moire.internal.program.Inputs;
import dev.moire.internal.ssa.Definitions;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Primitives;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells which positions are the pixel's own plus an offset. It follows how fast each value changes
 * with the column and the row, on a canvas of one arbitrary size.
 */
public final class Offsets {
  /**
   * A value that is {@code column * perColumn + row * perRow} plus something bounded. A rate is NaN
   * if it is not known.
   *
   * @param number the value itself if it depends on the canvas's size alone, and else NaN
   */
  private record Trend(double perColumn, double perRow, double number) {
    static final Trend BOUNDED = new Trend(0, 0, Double.NaN);
    static final Trend UNKNOWN = new Trend(Double.NaN, Double.NaN, Double.NaN);

    boolean isLevel() {
      return perColumn == 0 && perRow == 0;
    }

    boolean hasRates(double column, double row) {
      return Math.abs(perColumn - column) < TOLERANCE && Math.abs(perRow - row) < TOLERANCE;
    }

    Trend times(double factor) {
      return isLevel() ? BOUNDED : new Trend(perColumn * factor, perRow * factor, Double.NaN);
    }

    /** A clamp only brings a position nearer. */
    Trend clamped(Trend other) {
      return isLevel() ? other.times(1) : other.isLevel() ? times(1) : either(other);
    }

    Trend either(Trend other) {
      return hasRates(other.perColumn, other.perRow) ? times(1) : UNKNOWN;
    }
  }

  private static final int WIDTH = 4001;
  private static final int HEIGHT = 3001;

  /** A view in pixels differs from the pixels themselves by one part in the image's size. */
  private static final double TOLERANCE = 1e-3;

  private final Map<Value, Trend> trends = new HashMap<>();
  private final Definitions definitions;

  /** What a function that stays in a range makes of a value that changes across the canvas. */
  private final Trend wave;

  /** For offsets that do not grow across the canvas, such as a ripple's. */
  public static Offsets bounded(Procedure procedure) {
    return new Offsets(procedure, Trend.BOUNDED);
  }

  /** For offsets whose derivatives are 0, such as a blur's. */
  static Offsets level(Procedure procedure) {
    return new Offsets(procedure, Trend.UNKNOWN);
  }

  private Offsets(Procedure procedure, Trend wave) {
    this.wave = wave;
    this.definitions = new Definitions(procedure);
    trends.put(Inputs.CANVAS_WIDTH, new Trend(0, 0, WIDTH));
    trends.put(Inputs.CANVAS_HEIGHT, new Trend(0, 0, HEIGHT));
    follow(procedure.body());
  }

  public boolean isShift(Value column, Value row) {
    return trend(column).hasRates(1, 0) && trend(row).hasRates(0, 1);
  }

  private void follow(List<Statement> block) {
    for (Statement statement : block) {
      switch (statement) {
        case Instruction instruction -> {
          Trend trend = trend(instruction);
          instruction.results().forEach(result -> trends.put(result, trend));
        }
        case Statement.If branch -> {
          follow(branch.then());
          follow(branch.otherwise());
          branch
              .phis()
              .forEach(
                  phi ->
                      trends.put(
                          phi.result(),
                          chosen(
                              trend(branch.condition()), trend(phi.first()), trend(phi.second()))));
        }
        case Statement.Loop loop -> follow(loop);
      }
    }
  }

  /** It supposes that each phi keeps its first rates, and goes round again if one does not. */
  private void follow(Statement.Loop loop) {
    loop.phis()
        .forEach(phi -> trends.merge(phi.result(), trend(phi.first()).times(1), Trend::either));
    boolean changed = true;
    while (changed) {
      follow(loop.header());
      follow(loop.body());
      changed = false;
      for (Statement.Phi phi : loop.phis()) {
        Trend before = trend(phi.result());
        trends.put(phi.result(), before.either(trend(phi.second())));
        changed |= !trend(phi.result()).equals(before);
      }
    }
    loop.exits().forEach(exit -> trends.put(exit.result(), trend(exit.value()).times(1)));
  }

  private Trend trend(Instruction instruction) {
    if (instruction.operation() instanceof Operation.Position(Rate axis)) {
      return new Trend(axis == Rate.COLUMN ? 1 : 0, axis == Rate.ROW ? 1 : 0, Double.NaN);
    }
    if (instruction.operation() instanceof Operation.Footprint.Spread(Rate axis, _)) {
      return new Trend(axis == Rate.COLUMN ? 1 : 0, axis == Rate.ROW ? 1 : 0, Double.NaN);
    }
    if (!(instruction.operation() instanceof Op op)) {
      return instruction.operation() instanceof Operation.Call ? Trend.UNKNOWN : Trend.BOUNDED;
    }
    List<Trend> all = instruction.operands().stream().map(this::trend).toList();
    Trend p = all.getFirst();
    Trend q = all.get(Math.min(1, all.size() - 1));
    Kind kind = instruction.operands().getLast().kind();
    if (op.isPrimitive() && all.stream().noneMatch(t -> Double.isNaN(t.number))) {
      long[] bits = new long[3];
      for (int i = 0; i < all.size(); i++) {
        bits[i] = Primitives.encode(instruction.operand(i).kind(), all.get(i).number);
      }
      return new Trend(
          0,
          0,
          Primitives.decode(
              instruction.result().kind(), Primitives.apply(op, kind, bits[0], bits[1], bits[2])));
    }
    return switch (op) {
      case ADD -> new Trend(p.perColumn + q.perColumn, p.perRow + q.perRow, Double.NaN);
      case SUB -> new Trend(p.perColumn - q.perColumn, p.perRow - q.perRow, Double.NaN);
      case NEG -> p.times(-1);
      case MUL -> p.isLevel() ? q.times(p.number) : p.times(q.number);
      case DIV -> q.isLevel() ? p.times(1 / q.number) : Trend.UNKNOWN;
      case MIN, MAX -> p.clamped(q);
      case SELECT ->
          Double.isNaN(p.number) && isClamp(instruction)
              ? q.clamped(all.get(2))
              : chosen(p, q, all.get(2));
      case FLOOR, CEIL, TRUNC, RINT -> wave.isLevel() ? p.times(1) : Trend.BOUNDED;
      case SIN, COS, TANH, NOISE -> all.stream().allMatch(Trend::isLevel) ? Trend.BOUNDED : wave;
      case LT, LE, EQ, NE, VORONOI, BITCAST -> Trend.BOUNDED;
      default -> all.stream().allMatch(Trend::isLevel) ? Trend.BOUNDED : Trend.UNKNOWN;
    };
  }

  private static Trend chosen(Trend condition, Trend first, Trend second) {
    return Double.isNaN(condition.number)
        ? first.either(second)
        : condition.number != 0 ? first : second;
  }

  /** Whether it is {@code v < low ? low : w}. */
  private boolean isClamp(Instruction select) {
    Instruction test = definitions.of(select.operand(0), Op.LT);
    return test != null && test.operand(1).equals(select.operand(1));
  }

  private Trend trend(Value value) {
    return value instanceof Value.Constant constant
        ? new Trend(0, 0, constant.value())
        : trends.getOrDefault(value, Trend.BOUNDED);
  }
}
