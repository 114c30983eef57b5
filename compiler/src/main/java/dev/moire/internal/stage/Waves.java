package dev.moire.internal.stage;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.codegen.PrimitiveCode;
import dev.moire.internal.jit.Target;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.stage.LineFilter.Recursive;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The LLVM IR of one step of a {@link Recursive} filter. A state is the level and the speed of each
 * wave in turn.
 */
final class Waves {
  static final int STATE = 2 * Recursive.WAVES;

  /** Which way a sweep goes. The two differ only in their outputs. */
  enum Direction {
    /** Its output at a pixel is taken after it has been pulled by that pixel. */
    FORWARD,
    /** Its output at a pixel is taken before. */
    BACKWARD
  }

  /**
   * Added to the input and taken off the speed, this keeps a wave that dies away from becoming
   * denormal, which some CPUs compute a hundred times slower.
   */
  private static final double FLOOR = 0x1p-64;

  private final IrBuilder b;
  private final PrimitiveCode primitives;
  private final List<IrValue> coefficients = new ArrayList<>();

  /** The coefficients are the filter's, followed by its {@link Recursive#decay}. */
  Waves(BlurArguments.Reader arguments, Target target) {
    this.b = arguments.b();
    this.primitives = new PrimitiveCode(b, target);
    for (int i = 0; i < 3 * 4 * Recursive.WAVES; i++) {
      coefficients.add(arguments.coefficient(b.i64(i)));
    }
  }

  /** The state after an input that never changed. */
  List<IrValue> rest(IrValue input) {
    List<IrValue> state = new ArrayList<>();
    for (int wave = 0; wave < Recursive.WAVES; wave++) {
      state.add(input);
      state.add(b.zero(input.type()));
    }
    return state;
  }

  List<IrValue> pull(List<IrValue> state, IrValue input) {
    IrValue lifted = b.add(input, FLOOR);
    List<IrValue> next = new ArrayList<>();
    for (int wave = 0; wave < Recursive.WAVES; wave++) {
      IrValue level = state.get(2 * wave);
      IrValue speed = state.get(2 * wave + 1);
      next.add(primitives.mulAdd(coefficients.get(4 * wave + 1), speed, level));
      next.add(
          b.add(
              primitives.mulAdd(coefficients.get(4 * wave), speed, b.sub(lifted, level)), -FLOOR));
    }
    return next;
  }

  /** The output of a state, added to that of the other direction if it is known. */
  IrValue output(List<IrValue> state, Direction direction, @Nullable IrValue other) {
    int first = direction == Direction.FORWARD ? 0 : 4 * Recursive.WAVES;
    IrValue sum = other;
    for (int i = 0; i < STATE; i++) {
      IrValue share = coefficients.get(first + i / 2 * 4 + 2 + i % 2);
      sum = sum == null ? b.mul(share, state.get(i)) : primitives.mulAdd(share, state.get(i), sum);
    }
    return requireNonNull(sum);
  }

  /** The state after a group of rows, from that before it and the group's own summary. */
  List<IrValue> carry(List<IrValue> state, List<IrValue> summary) {
    List<IrValue> next = new ArrayList<>();
    for (int i = 0; i < STATE; i++) {
      int shares = 8 * Recursive.WAVES + 2 * i;
      IrValue ofLevel =
          primitives.mulAdd(coefficients.get(shares), state.get(i / 2 * 2), summary.get(i));
      next.add(primitives.mulAdd(coefficients.get(shares + 1), state.get(i / 2 * 2 + 1), ofLevel));
    }
    return next;
  }
}
