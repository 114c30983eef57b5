package dev.moire.internal.render;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.shortcut.WindowTable;
import dev.moire.internal.slice.Slices;
import dev.moire.internal.ssa.Interval;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Primitives;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Sampler;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rows of each image that a part of the output may read. It runs the slices once on
 * intervals instead of numbers, with the frame's real values. So it follows a slider, and needs to
 * know nothing of what a script is for: a position that it cannot bound reads every row.
 */
final class RowBounds {
  /** Generated code takes any band of an image to have this many rows, as a bicubic sample has. */
  static final int FEWEST_ROWS = 4;

  /** The taps of a sample lie within this many rows of it, with one to spare. */
  private static final int TAP_ROWS = 3;

  /** Past this many instructions, loops are no longer followed round by round. */
  private static final int BUDGET = 100_000;

  /** Nor is a loop that has gone this many rounds in which only some pixels may leave it. */
  private static final int DOUBTFUL_ROUNDS = 4;

  /** A read of an image; its handle is a point if it is known. */
  private record Read(Interval handle, Edge edgeX, Edge edgeY) {}

  private final int[] frameSlots;
  private final Map<Rate, Interval> positions = new EnumMap<>(Rate.class);
  private final Map<Value.Slot, Interval> exports = new HashMap<>();
  private final Map<Read, Interval> reads = new HashMap<>();
  private @Nullable Interval[] registers = {};
  private int spent;
  private boolean calls;

  RowBounds(Slices slices, int[] frameSlots, Viewport viewport, int width, int height) {
    this.frameSlots = frameSlots;
    positions.put(Rate.COLUMN, span(viewport.left(), width, viewport.step()));
    positions.put(Rate.ROW, span(viewport.top(), height, viewport.step()));
    for (Rate rate : List.of(Rate.ROW, Rate.COLUMN, Rate.PIXEL)) {
      run(slices.part(rate));
    }
    // A procedure's parameters may be anything.
    if (calls) {
      slices.program().procedures().forEach(this::run);
    }
  }

  /** The rows that are read of an image of some height, if any are. */
  Optional<RowRange> of(int handle, int height) {
    return reads.entrySet().stream()
        .filter(read -> !read.getKey().handle.isPoint() || read.getKey().handle.low() == handle)
        .map(read -> rows(read.getKey(), read.getValue(), height))
        .reduce(RowRange::span);
  }

  private static RowRange rows(Read read, Interval row, int height) {
    double first = Math.floor(row.low());
    double last = Math.ceil(row.high());
    if (read.edgeX == Edge.ROTATE) {
      return new RowRange(0, height);
    }
    if (first < 0 || last >= height) {
      switch (read.edgeY) {
        case COLOR, CLAMP -> {}
        case REFLECT, SPHERE -> {
          double mirroredFirst = 2.0 * height - last - 2;
          last = Math.max(last, 1 - first);
          first = Math.min(first, mirroredFirst);
        }
        case WRAP, ROTATE -> {
          return new RowRange(0, height);
        }
      }
    }
    int top = (int) Math.clamp(first, 0, Math.max(0, height - FEWEST_ROWS));
    return new RowRange(
        top, (int) Math.clamp(last + 1, Math.min(top + FEWEST_ROWS, height), height));
  }

  private static Interval span(double start, int count, double step) {
    return Interval.of((float) start).join(Interval.of((float) (start + (count - 1) * step)));
  }

  private void run(Procedure procedure) {
    registers = new Interval[procedure.registers()];
    block(procedure.body());
  }

  private void block(List<Statement> block) {
    for (Statement statement : block) {
      switch (statement) {
        case Instruction instruction -> instruction(instruction);
        case Statement.If branch -> branch(branch);
        case Statement.Loop loop -> loop(loop);
      }
    }
  }

  private void instruction(Instruction instruction) {
    spent++;
    calls |= instruction.operation() instanceof Operation.Call;
    List<Interval> operands = new ArrayList<>(3);
    instruction.operands().forEach(operand -> operands.add(get(operand)));
    Interval result =
        switch (instruction.operation()) {
          case Op _ -> Interval.of(instruction, operands);
          case Operation.Position(Rate axis) -> positions.get(axis);
          case Operation.Load(PixelFormat format) ->
              read(
                  operands.getFirst(),
                  Sampler.nearest(format),
                  requireNonNull(positions.get(Rate.ROW)),
                  0);
          case Operation.Sample(Sampler sampler) ->
              read(operands.getFirst(), sampler, operands.get(2), TAP_ROWS);
          case Operation.Shifted(Sampler sampler) ->
              read(operands.getFirst(), sampler, operands.get(2), TAP_ROWS);
          case Operation.Window window -> {
            read(
                operands.getFirst(),
                window.sampler(),
                WindowTable.rows(
                    frameSlots, window.table(), requireNonNull(positions.get(Rate.ROW))),
                0);
            yield null;
          }
          case Operation.Average(Sampler taps, _) ->
              read(operands.getFirst(), taps, Interval.ANY, 0);
          case Operation.Export(Value.Slot slot) ->
              exports.merge(slot, operands.getFirst(), Interval::join);
          case Operation.Table _,
              Operation.Lookup _,
              Operation.Level _,
              Operation.FrameTable _,
              Operation.MakeMap _,
              Operation.Allocate _,
              Operation.Field _,
              Operation.Call _,
              Operation.Print _,
              Operation.Note _,
              Operation.Footprint _ ->
              null;
        };
    instruction.results().forEach(register -> registers[register.number()] = result);
  }

  /** Notes a read, and gives what a channel of it may be. */
  private Interval read(Interval handle, Sampler sampler, Interval row, int margin) {
    reads.merge(
        new Read(handle.isPoint() ? handle : Interval.ANY, sampler.edgeX(), sampler.edgeY()),
        // A texture reads its top row for NaN.
        new Interval(
            sampler.texture() && row.nan() ? Double.NEGATIVE_INFINITY : row.low() - margin,
            row.high() + margin,
            false),
        Interval::join);
    return sampler.format() == PixelFormat.F32 || sampler.method() == Sampling.BICUBIC
        ? Interval.ANY
        : new Interval(-0.001, 1.001, false);
  }

  private void branch(Statement.If branch) {
    Interval condition = get(branch.condition());
    if (condition.high() != 0) {
      block(branch.then());
    }
    if (condition.low() == 0) {
      block(branch.otherwise());
    }
    for (Statement.Phi phi : branch.phis()) {
      registers[phi.result().number()] =
          condition.isPoint()
              ? get(condition.low() != 0 ? phi.first() : phi.second())
              : get(phi.first()).join(get(phi.second()));
    }
  }

  private void loop(Statement.Loop loop) {
    List<Interval> state =
        loop.phis().stream()
            .map(phi -> spent > BUDGET ? Interval.any(phi.result().kind()) : get(phi.first()))
            .toList();
    @Nullable Interval[] exits = new Interval[loop.exits().size()];
    int doubts = 0;
    while (true) {
      for (int i = 0; i < state.size(); i++) {
        registers[loop.phis().get(i).result().number()] = state.get(i);
      }
      block(loop.header());
      Interval condition = get(loop.condition());
      for (int i = 0; condition.low() == 0 && i < exits.length; i++) {
        Interval exit = get(loop.exits().get(i).value());
        Interval earlier = exits[i];
        exits[i] = earlier == null ? exit : earlier.join(exit);
      }
      if (condition.high() == 0) {
        break;
      }
      block(loop.body());
      spent++;
      doubts += condition.isPoint() ? 0 : 1;
      boolean givesUp = doubts > DOUBTFUL_ROUNDS || spent > BUDGET;
      // With every phi unknown, one more round stands for all that are left.
      List<Interval> next =
          loop.phis().stream()
              .map(phi -> givesUp ? Interval.any(phi.result().kind()) : get(phi.second()))
              .toList();
      if (next.equals(state)) {
        break;
      }
      state = next;
    }
    for (int i = 0; i < exits.length; i++) {
      registers[loop.exits().get(i).result().number()] = exits[i];
    }
  }

  private Interval get(Value value) {
    Interval known =
        switch (value) {
          case Value.Constant constant -> Interval.of(constant.value());
          case Value.Register register -> registers[register.number()];
          case Value.Slot slot when slot.rate() != Rate.FRAME -> exports.get(slot);
          case Value.Slot slot when slot.kind() == Kind.I64 -> null;
          case Value.Slot slot when slot.kind() == Kind.F64 ->
              Interval.of(
                  Double.longBitsToDouble(
                      (long) frameSlots[slot.index() + 1] << Integer.SIZE
                          | Integer.toUnsignedLong(frameSlots[slot.index()])));
          case Value.Slot slot ->
              Interval.of(Primitives.decode(slot.kind(), frameSlots[slot.index()]));
        };
    return known == null ? Interval.any(value.kind()) : known;
  }
}
