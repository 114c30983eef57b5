package dev.moire.internal.ssa;

import dev.moire.internal.ssa.Statement.Instruction;
import java.util.List;
import java.util.Optional;

/**
 * One coordinate of a stencil's sample: {@code clamp(own * slope + offset, low, high)}, where own
 * is the column or row being rendered. The slope is 1 unless the script divides by 0.
 */
public record Shift(Value slope, Value offset, Value low, Value high) {
  /** Stands for the absence of a clamp. */
  private static final Value.Constant FAR = Arithmetic.f32(Float.POSITIVE_INFINITY);

  private static final Value.Constant FAR_BEFORE = Arithmetic.f32(Float.NEGATIVE_INFINITY);

  public static Shift unclamped(Value slope, Value offset) {
    return new Shift(slope, offset, FAR_BEFORE, FAR);
  }

  /** Recognises what {@link #from} has written. */
  public static Optional<Shift> of(Value coordinate, Rate axis, Definitions definitions) {
    Instruction min = definitions.of(coordinate, Op.MIN);
    Instruction max = min == null ? null : definitions.of(min.operand(0), Op.MAX);
    Instruction line = definitions.of(max == null ? coordinate : max.operand(0), Op.MUL_ADD);
    if (line == null || definitions.of(line.operand(0), new Operation.Position(axis)) == null) {
      return Optional.empty();
    }
    return Optional.of(
        min == null || max == null
            ? unclamped(line.operand(1), line.operand(2))
            : new Shift(line.operand(1), line.operand(2), max.operand(1), min.operand(1)));
  }

  public Value from(Arithmetic b, Value own) {
    Value line = b.apply(Op.MUL_ADD, own, slope, offset);
    return high.equals(FAR) ? line : b.min(b.max(line, low), high);
  }

  public List<Value> values() {
    return List.of(slope, offset, low, high);
  }
}
