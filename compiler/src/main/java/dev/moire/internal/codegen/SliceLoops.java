package dev.moire.internal.codegen;

import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import java.util.List;
import java.util.function.Consumer;

/** The loops over rows and columns around each slice. */
final class SliceLoops {
  private final Activation at;
  private final IrBuilder b;

  SliceLoops(Activation at) {
    this.at = at;
    this.b = at.b;
  }

  void emit(Rate rate) {
    Procedure slice = at.generator.slices.part(rate);
    if (rate != Rate.PIXEL && slice.body().isEmpty()) {
      return;
    }
    switch (rate) {
      case FRAME -> run(slice, Mask.everyLane(b));
      case ROW ->
          rows(b.i32(0), at.fixed(Context.OUTPUT_HEIGHT), () -> run(slice, Mask.everyLane(b)));
      case COLUMN ->
          columns(
              b.i32(0),
              at.fixed(Context.OUTPUT_WIDTH),
              count ->
                  b.flow()
                      .when(at.isRunning(), Flow.Odds.MOSTLY, () -> run(slice, firstLanes(count))));
      case PIXEL -> region(slice);
    }
  }

  private void region(Procedure slice) {
    if (!at.generator.program.procedures().isEmpty()) {
      b.memory()
          .store(
              b.add(b.memory().stackPointer(), (double) -Generator.STACK_BYTES),
              at.address(Context.STACK_LIMIT));
    }
    IrValue left = at.fixed(Context.REGION_LEFT);
    IrValue right = at.fixed(Context.REGION_RIGHT);
    if (at.generator.plan.samples() && !at.generator.plan.prints()) {
      b.flow()
          .count(
              left,
              right,
              Plan.TILE_WIDTH,
              start -> tile(slice, start, b.min(b.add(start, Plan.TILE_WIDTH), right)));
    } else {
      tile(slice, left, right);
    }
    b.memory().fence();
  }

  private void tile(Procedure slice, IrValue left, IrValue right) {
    IrValue output = at.fixed(Context.OUTPUT);
    IrValue width = b.convert(at.fixed(Context.OUTPUT_WIDTH), IrType.I64);
    int bytes = at.generator.program.specification().output().bytesPerPixel();
    rows(
        at.fixed(Context.REGION_TOP),
        at.fixed(Context.REGION_BOTTOM),
        () -> {
          IrValue row =
              b.memory()
                  .element(output, b.mul(b.convert(at.index(Rate.ROW), IrType.I64), width), bytes);
          columns(
              left,
              right,
              count -> {
                if (at.generator.plan.allocates()) {
                  new Records(at).clear();
                }
                List<IrValue> colour = run(slice, firstLanes(count));
                IrValue target = b.memory().element(row, at.index(Rate.COLUMN), bytes);
                new Output(at).write(slice, colour, target, count);
              });
        });
  }

  private List<IrValue> run(Procedure slice, Mask mask) {
    return Emitter.script(at, slice, List.of(), mask);
  }

  private void rows(IrValue top, IrValue bottom, Runnable body) {
    b.flow()
        .count(
            top,
            bottom,
            1,
            row -> {
              at.moveTo(Rate.ROW, row);
              b.flow().when(at.isRunning(), Flow.Odds.MOSTLY, body);
            });
  }

  /** The body is told how many columns are left. */
  private void columns(IrValue left, IrValue right, Consumer<IrValue> body) {
    b.flow()
        .count(
            left,
            right,
            at.lanes(),
            column -> {
              at.moveTo(Rate.COLUMN, column);
              body.accept(b.sub(right, column));
            });
  }

  private Mask firstLanes(IrValue count) {
    return new Mask(b, b.lt(b.vectors().laneNumbers(at.lanes()), count));
  }
}
