package dev.moire.internal.stage;

import dev.moire.internal.jit.Target;
import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.llvm.Memory;
import dev.moire.internal.stage.BlurArguments.Field;
import dev.moire.internal.stage.Waves.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * The LLVM IR that blurs a group of rows down its columns. It walks along the rows, a few at a
 * time, with the state of each column in memory, which suits the caches better than walking down.
 */
final class ColumnBlurCode {
  /** The rows that share one load and store of the state. A group has a multiple of these. */
  static final int UNROLLED = 4;

  /** The state of this many bytes of a row fills a third of the first cache. */
  static final int TILE_BYTES = 4096;

  private final IrBuilder b;
  private final Memory memory;
  private final BlurArguments.Reader arguments;
  private final Target target;
  private final IrValue rows;

  /** The bytes of the rows that are being worked on. */
  private record Tile(IrValue start, IrValue end) {}

  ColumnBlurCode(BlurArguments.Reader arguments, Target target) {
    this.b = arguments.b();
    this.memory = b.memory();
    this.arguments = arguments;
    this.target = target;
    this.rows = arguments.number(Field.ROWS);
  }

  /** The addresses are the group's outputs, and then its inputs with their margins. */
  void sampled() {
    IrValue firstInput = b.add(rows, arguments.number(Field.REACH));
    tiles(
        tile ->
            b.flow()
                .count(
                    b.i64(0),
                    rows,
                    1,
                    row ->
                        along(
                            tile,
                            (offset, type) ->
                                memory.store(
                                    RowBlurCode.weighed(
                                        arguments,
                                        tap ->
                                            memory.load(
                                                type,
                                                at(b.add(b.add(firstInput, row), tap), offset))),
                                    at(row, offset)))));
  }

  /** Takes the state through the rows at the addresses, with no output. */
  void advance() {
    var waves = new Waves(arguments, target);
    IrValue state = arguments.pointer(Field.STATE);
    tiles(
        tile -> {
          b.flow()
              .when(
                  b.ne(arguments.number(Field.REST), b.i64(0)),
                  Flow.Odds.UNKNOWN,
                  () ->
                      along(
                          tile, (offset, type) -> store(rest(waves, offset, type), state, offset)));
          sweep(tile, state, 1, (row, before, input) -> waves.pull(before, input.load(row)));
        });
  }

  /**
   * Sweeps up a group, from the state that the summaries of the groups below it give, and then down
   * it from the state in memory. The addresses are the group's inputs, its outputs, and those
   * summaries, the lowest first.
   */
  void recursive() {
    var waves = new Waves(arguments, target);
    IrValue scratch = memory.local(IrType.F32.times(Waves.STATE * TILE_BYTES / Float.BYTES));
    tiles(
        tile -> {
          IrValue upward = memory.element(scratch, b.neg(tile.start), Waves.STATE);
          along(tile, (offset, type) -> store(rest(waves, offset, type), upward, offset));
          b.flow()
              .count(
                  b.i64(0),
                  arguments.number(Field.SUMMARIES),
                  1,
                  i -> {
                    IrValue summary = arguments.address(b.add(b.mul(rows, 2), i));
                    along(
                        tile,
                        (offset, type) ->
                            store(
                                waves.carry(
                                    load(upward, offset, type), load(summary, offset, type)),
                                upward,
                                offset));
                  });
          sweep(
              tile,
              upward,
              -1,
              (row, before, column) -> {
                IrValue input = column.load(row);
                column.store(b.add(rows, row), waves.output(before, Direction.BACKWARD, null));
                return waves.pull(before, input);
              });
          sweep(
              tile,
              arguments.pointer(Field.STATE),
              1,
              (row, before, column) -> {
                List<IrValue> after = waves.pull(before, column.load(row));
                IrValue output = b.add(rows, row);
                column.store(output, waves.output(after, Direction.FORWARD, column.load(output)));
                return after;
              });
        });
  }

  /** One vector of each of the rows at the addresses. */
  private final class Column {
    private final IrValue offset;
    private final IrType type;

    Column(IrValue offset, IrType type) {
      this.offset = offset;
      this.type = type;
    }

    IrValue load(IrValue address) {
      return memory.load(type, at(address, offset));
    }

    void store(IrValue address, IrValue value) {
      memory.store(value, at(address, offset));
    }
  }

  /** Gives the state after a row. */
  @FunctionalInterface
  private interface Step {
    List<IrValue> take(IrValue row, List<IrValue> state, Column column);
  }

  private void sweep(Tile tile, IrValue states, int direction, Step step) {
    b.flow()
        .count(
            b.i64(0),
            rows,
            UNROLLED,
            done ->
                along(
                    tile,
                    (offset, type) -> {
                      IrValue first = direction > 0 ? done : b.sub(b.add(rows, -1), done);
                      List<IrValue> state = load(states, offset, type);
                      for (int i = 0; i < UNROLLED; i++) {
                        state =
                            step.take(b.add(first, direction * i), state, new Column(offset, type));
                      }
                      store(state, states, offset);
                    }));
  }

  private void tiles(Consumer<Tile> body) {
    IrValue end = arguments.number(Field.END);
    b.flow()
        .count(
            arguments.number(Field.START),
            end,
            TILE_BYTES,
            start -> body.accept(new Tile(start, b.min(b.add(start, TILE_BYTES), end))));
  }

  /** Visits a tile a register at a time, and its last few pixels one by one. */
  private void along(Tile tile, BiConsumer<IrValue, IrType> body) {
    int bytes = target.floats() * Float.BYTES;
    IrValue whole = b.and(tile.end, b.i64(-bytes));
    b.flow()
        .count(
            tile.start,
            whole,
            bytes,
            offset -> body.accept(offset, IrType.F32.times(target.floats())));
    b.flow()
        .count(
            whole,
            tile.end,
            BlurArguments.PIXEL_BYTES,
            offset -> body.accept(offset, IrType.F32.times(4)));
  }

  private List<IrValue> rest(Waves waves, IrValue offset, IrType type) {
    return waves.rest(memory.load(type, memory.element(arguments.pointer(Field.REST), offset, 1)));
  }

  /** The vectors of a state lie together, at four times the offset of their pixels. */
  private List<IrValue> load(IrValue states, IrValue offset, IrType type) {
    List<IrValue> state = new ArrayList<>();
    for (int i = 0; i < Waves.STATE; i++) {
      state.add(memory.load(type, part(states, offset, type, i)));
    }
    return state;
  }

  private void store(List<IrValue> state, IrValue states, IrValue offset) {
    for (int i = 0; i < Waves.STATE; i++) {
      memory.store(state.get(i), part(states, offset, state.get(i).type(), i));
    }
  }

  private IrValue part(IrValue states, IrValue offset, IrType type, int index) {
    return memory.offset(
        memory.element(states, offset, Waves.STATE), (long) index * type.lanes() * Float.BYTES);
  }

  private IrValue at(IrValue address, IrValue offset) {
    return memory.element(arguments.address(address), offset, 1);
  }
}
