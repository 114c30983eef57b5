package dev.moire.internal.stage;

import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.llvm.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/**
 * The LLVM IR of each {@link LineFilter}. A vector holds one pixel of each line of a panel; a panel
 * with too few lines repeats its last one. Every pixel is read before any is written.
 */
final class BlurCode {
  /** The 64-bit fields of the record that a function is given. */
  enum Field {
    SOURCE,
    TARGET,
    SCRATCH,
    COEFFICIENTS,
    COEFFICIENT_COUNT,
    LINES,
    LENGTH,
    LINE_STRIDE,
    STEP_STRIDE;

    @SuppressWarnings("EnumOrdinal") // Both sides of this layout are compiled together.
    long offset() {
      return (long) ordinal() * Long.BYTES;
    }
  }

  private static final int CHANNELS = 4;
  private static final IrType PIXEL = IrType.F32.times(CHANNELS);
  private static final IrType PIXELS = IrType.F32.times(CHANNELS * Panel.LINES);
  private static final int PIXELS_BYTES = Panel.PIXEL_BYTES * Panel.LINES;

  /**
   * Added to a speed and taken off again, this keeps a wave that dies away from becoming denormal,
   * which some CPUs compute a hundred times slower.
   */
  private static final double FLOOR = 0x1p-64;

  /** The coefficients of one wave. */
  private record Spring(IrValue damping, IrValue stiffness, IrValue ofLevel, IrValue ofSpeed) {}

  private final IrBuilder b;
  private final Memory memory;
  private final IrValue fields;
  private final IrValue length;
  private final IrValue last;
  private final List<IrValue> lineOffsets = new ArrayList<>();

  BlurCode(IrBuilder b, IrValue fields) {
    this.b = b;
    this.memory = b.memory();
    this.fields = fields;
    this.length = field(Field.LENGTH, IrType.I64);
    this.last = b.add(length, -1);
    IrValue lastLine = b.add(field(Field.LINES, IrType.I64), -1);
    for (int line = 0; line < Panel.LINES; line++) {
      lineOffsets.add(b.mul(b.min(b.i64(line), lastLine), field(Field.LINE_STRIDE, IrType.I64)));
    }
  }

  /** Room for the input and for the output of a forward sweep. */
  static long scratchBytes(int length) {
    return 2L * length * PIXELS_BYTES;
  }

  /** The code depends on the filter's kind alone. */
  void emit(LineFilter filter) {
    copyInput();
    switch (filter) {
      case LineFilter.Sampled _ -> sampled();
      case LineFilter.Recursive _ -> recursive();
    }
  }

  private void sampled() {
    IrValue taps = field(Field.COEFFICIENT_COUNT, IrType.I64);
    b.flow().count(b.i64(0), length, 1, position -> write(position, weighed(position, taps)));
  }

  private void recursive() {
    sweep(0, step -> step, this::input, (position, sum) -> memory.store(sum, forward(position)));
    sweep(
        1,
        step -> b.sub(last, step),
        position -> input(b.min(b.add(position, 1), last)),
        (position, sum) -> write(position, b.add(memory.load(PIXELS, forward(position)), sum)));
  }

  private IrValue weighed(IrValue position, IrValue taps) {
    IrValue centre = b.mul(coefficient(b.i64(0)), input(position));
    return b.flow()
        .loop(
            List.of(b.i64(1), centre),
            state -> {
              IrValue tap = state.getFirst();
              IrValue sum = state.getLast();
              return new Flow.Round(
                  b.lt(tap, taps),
                  List.of(sum),
                  () -> {
                    IrValue before = input(b.max(b.sub(position, tap), b.i64(0)));
                    IrValue after = input(b.min(b.add(position, tap), last));
                    IrValue pair = b.mul(coefficient(tap), b.add(before, after));
                    return List.of(b.add(tap, 1), b.add(sum, pair));
                  });
            })
        .getFirst();
  }

  /** Runs the waves of one direction, from rest. The state is the step, then each wave's own. */
  private void sweep(
      int direction,
      UnaryOperator<IrValue> positionAt,
      UnaryOperator<IrValue> inputAt,
      BiConsumer<IrValue, IrValue> output) {
    List<Spring> springs = new ArrayList<>();
    List<IrValue> rest = new ArrayList<>(List.of(b.i64(0)));
    for (int wave = 0; wave < LineFilter.Recursive.WAVES; wave++) {
      springs.add(spring(direction * LineFilter.Recursive.WAVES + wave));
      rest.add(inputAt.apply(positionAt.apply(b.i64(0))));
      rest.add(b.zero(PIXELS));
    }
    b.flow()
        .loop(
            rest,
            state ->
                new Flow.Round(
                    b.lt(state.getFirst(), length),
                    List.of(),
                    () -> {
                      IrValue position = positionAt.apply(state.getFirst());
                      List<IrValue> next = new ArrayList<>(List.of(b.add(state.getFirst(), 1)));
                      output.accept(position, pull(springs, inputAt.apply(position), state, next));
                      return next;
                    }));
  }

  /** Appends each wave's next level and speed, and gives the sum of their outputs. */
  private IrValue pull(
      List<Spring> springs, IrValue input, List<IrValue> state, List<IrValue> next) {
    IrValue lifted = b.add(input, FLOOR);
    List<IrValue> outputs = new ArrayList<>();
    for (Spring spring : springs) {
      IrValue level = state.get(next.size());
      IrValue speed = state.get(next.size() + 1);
      speed = b.add(b.add(b.mul(spring.damping, speed), b.sub(lifted, level)), -FLOOR);
      level = b.add(level, b.mul(spring.stiffness, speed));
      next.add(level);
      next.add(speed);
      outputs.add(b.add(b.mul(spring.ofLevel, level), b.mul(spring.ofSpeed, speed)));
    }
    return outputs.stream().reduce(b::add).orElseThrow();
  }

  private Spring spring(int index) {
    IntFunction<IrValue> number = k -> coefficient(b.i64(4L * index + k));
    return new Spring(number.apply(0), number.apply(1), number.apply(2), number.apply(3));
  }

  /** A loop that does nothing else has many cache misses under way at once. */
  private void copyInput() {
    b.flow()
        .count(
            b.i64(0),
            length,
            1,
            position -> {
              List<IrValue> pixels =
                  addresses(Field.SOURCE, position).stream()
                      .map(address -> memory.load(PIXEL, address))
                      .toList();
              memory.store(b.vectors().concatenate(pixels), scratch(position));
            });
  }

  private void write(IrValue position, IrValue pixels) {
    List<IrValue> addresses = addresses(Field.TARGET, position);
    for (int line = 0; line < Panel.LINES; line++) {
      int first = CHANNELS * line;
      IrValue pixel = b.vectors().shuffle(pixels, pixels, CHANNELS, lane -> first + lane);
      memory.store(pixel, addresses.get(line));
    }
  }

  private List<IrValue> addresses(Field image, IrValue position) {
    IrValue offset = b.mul(position, field(Field.STEP_STRIDE, IrType.I64));
    IrValue first = memory.element(field(image, IrType.PTR), offset, 1);
    return lineOffsets.stream().map(line -> memory.element(first, line, 1)).toList();
  }

  private IrValue input(IrValue position) {
    return memory.load(PIXELS, scratch(position));
  }

  private IrValue forward(IrValue position) {
    return scratch(b.add(length, position));
  }

  private IrValue scratch(IrValue index) {
    return memory.element(field(Field.SCRATCH, IrType.PTR), index, PIXELS_BYTES);
  }

  private IrValue coefficient(IrValue index) {
    IrValue all = field(Field.COEFFICIENTS, IrType.PTR);
    return memory.loadFixed(IrType.F32, memory.element(all, index, Float.BYTES));
  }

  private IrValue field(Field field, IrType type) {
    return memory.loadFixed(type, memory.offset(fields, field.offset()));
  }
}
