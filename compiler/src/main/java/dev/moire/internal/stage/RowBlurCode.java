package dev.moire.internal.stage;

import dev.moire.internal.jit.Target;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.llvm.Memory;
import dev.moire.internal.stage.BlurArguments.Field;
import dev.moire.internal.stage.Waves.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The LLVM IR that blurs a few rows along their length, in place. A vector holds one pixel of each
 * row. The addresses are those of the rows, of which the last may repeat.
 */
final class RowBlurCode {
  private static final IrType PIXEL = IrType.F32.times(4);

  private final IrBuilder b;
  private final Memory memory;
  private final BlurArguments.Reader arguments;
  private final Target target;
  private final IrType pixels;
  private final IrValue width;
  private final IrValue last;
  private final IrValue reach;
  private final List<IrValue> rows = new ArrayList<>();

  RowBlurCode(BlurArguments.Reader arguments, Target target) {
    this.b = arguments.b();
    this.memory = b.memory();
    this.arguments = arguments;
    this.target = target;
    this.pixels = IrType.F32.times(4 * rows(target));
    this.width = arguments.number(Field.WIDTH);
    this.last = b.add(width, -1);
    this.reach = arguments.number(Field.REACH);
    for (int row = 0; row < rows(target); row++) {
      rows.add(arguments.address(b.i64(row)));
    }
  }

  /** Two registers of pixels are enough to hide the latency of a step. */
  static int rows(Target target) {
    return target.floats() / 2;
  }

  /** There is room for the margins of the longest sampled filter. */
  static long scratchBytes(Target target, int width) {
    return (width + 64L) * rows(target) * BlurArguments.PIXEL_BYTES;
  }

  /** Copies the rows with their margins, and weighs the copy. */
  void sampled() {
    b.flow()
        .repeat(
            b.add(width, b.mul(reach, 2)),
            List.of(wrappedStart()),
            (i, wrapped) -> {
              IrValue clamped = b.min(b.max(b.sub(i, reach), b.i64(0)), last);
              memory.store(read(b.select(wraps(), wrapped.getFirst(), clamped)), scratch(i));
              return List.of(after(wrapped.getFirst()));
            });
    b.flow()
        .count(
            b.i64(0),
            width,
            1,
            column ->
                write(
                    column,
                    weighed(
                        arguments,
                        tap -> memory.load(pixels, scratch(b.add(b.add(column, reach), tap))))));
  }

  /** The sum of a sampled filter's taps, given the input at each offset. */
  static IrValue weighed(BlurArguments.Reader arguments, UnaryOperator<IrValue> input) {
    IrBuilder b = arguments.b();
    IrValue centre = b.mul(arguments.coefficient(b.i64(0)), input.apply(b.i64(0)));
    return b.flow()
        .repeat(
            arguments.number(Field.REACH),
            List.of(centre),
            (i, sum) -> {
              IrValue tap = b.add(i, 1);
              IrValue pair = b.add(input.apply(b.neg(tap)), input.apply(tap));
              return List.of(b.add(sum.getFirst(), b.mul(arguments.coefficient(tap), pair)));
            })
        .getFirst();
  }

  /** A sweep to the right into the scratch memory, and one to the left that adds to it. */
  void recursive() {
    var waves = new Waves(arguments, target);

    List<IrValue> fromLeft = warmedUp(waves, wrappedStart(), this::after);
    List<IrValue> fromRight =
        warmedUp(waves, before(arguments.number(Field.WRAPPED_REACH)), this::before);
    b.flow()
        .repeat(
            width,
            fromLeft,
            (column, state) -> {
              List<IrValue> next = waves.pull(state, read(column));
              memory.store(waves.output(next, Direction.FORWARD, null), scratch(column));
              return next;
            });
    b.flow()
        .repeat(
            width,
            fromRight,
            (step, state) -> {
              IrValue column = b.sub(last, step);
              IrValue input = read(column);
              write(
                  column,
                  waves.output(state, Direction.BACKWARD, memory.load(pixels, scratch(column))));
              return waves.pull(state, input);
            });
  }

  /** The state in which a sweep enters the row: at rest, or after its reach around the seam. */
  private List<IrValue> warmedUp(Waves waves, IrValue start, UnaryOperator<IrValue> step) {
    List<IrValue> initial = waves.rest(read(start));
    initial.add(start);
    return b.flow()
        .repeat(
            reach,
            initial,
            (_, state) -> {
              List<IrValue> next = waves.pull(state, read(state.getLast()));
              next.add(step.apply(state.getLast()));
              return next;
            })
        .subList(0, Waves.STATE);
  }

  private IrValue wraps() {
    return b.ne(arguments.number(Field.WRAPS), b.i64(0));
  }

  /** The column that lies a reach before the first. */
  private IrValue wrappedStart() {
    return after(b.sub(last, arguments.number(Field.WRAPPED_REACH)));
  }

  private IrValue after(IrValue column) {
    return b.select(b.eq(column, last), b.i64(0), b.add(column, 1));
  }

  private IrValue before(IrValue column) {
    return b.select(b.eq(column, b.i64(0)), last, b.add(column, -1));
  }

  private IrValue read(IrValue column) {
    return b.vectors()
        .concatenate(
            rows.stream()
                .map(
                    row ->
                        memory.load(PIXEL, memory.element(row, column, BlurArguments.PIXEL_BYTES)))
                .toList());
  }

  private void write(IrValue column, IrValue values) {
    for (int row = 0; row < rows.size(); row++) {
      int first = 4 * row;
      memory.store(
          b.vectors().shuffle(values, values, 4, lane -> first + lane),
          memory.element(rows.get(row), column, BlurArguments.PIXEL_BYTES));
    }
  }

  private IrValue scratch(IrValue index) {
    return memory.element(
        arguments.pointer(Field.STATE), index, rows.size() * BlurArguments.PIXEL_BYTES);
  }
}
