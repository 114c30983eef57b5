package dev.moire.internal.codegen;

import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Phi;
import dev.moire.internal.ssa.Value;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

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
      case FRAME -> run(slice, LaneMask.everyLane(b));
      case ROW ->
          rows(
              b.i32(0),
              at.fixed(ThreadField.OUTPUT_HEIGHT),
              () -> run(slice, LaneMask.everyLane(b)));
      case COLUMN ->
          columns(
              b.i32(0),
              at.fixed(ThreadField.OUTPUT_WIDTH),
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
              at.address(ThreadField.STACK_LIMIT));
    }
    IrValue left = at.fixed(ThreadField.REGION_LEFT);
    IrValue right = at.fixed(ThreadField.REGION_RIGHT);
    if (at.generator.plan.samples() && !at.generator.plan.prints()) {
      int width = at.generator.plan.tileWidth();
      b.flow()
          .count(
              left, right, width, start -> tile(slice, start, b.min(b.add(start, width), right)));
    } else {
      tile(slice, left, right);
    }
    b.memory().fence();
  }

  private void tile(Procedure slice, IrValue left, IrValue right) {
    at.enterTile(left, right);
    IrValue output = at.fixed(ThreadField.OUTPUT);
    IrValue width = b.convert(at.fixed(ThreadField.OUTPUT_WIDTH), IrType.I64);
    int bytes = at.generator.program.specification().output().bytesPerPixel();
    rows(
        at.fixed(ThreadField.REGION_TOP),
        at.fixed(ThreadField.REGION_BOTTOM),
        () -> {
          IrValue row =
              b.memory()
                  .element(output, b.mul(b.convert(at.index(Rate.ROW), IrType.I64), width), bytes);
          new Operations(at, LaneMask.everyLane(b)).locateOwnRows(slice);
          if (Phases.suit(slice, at.generator.plan)) {
            new Phases(
                    at,
                    slice,
                    code -> columns(left, right, count -> code.accept(firstLanes(count))))
                .emit(b.memory().element(row, left, bytes), b.sub(right, left));
            return;
          }
          columns(
              left,
              right,
              count -> {
                if (at.generator.plan.allocates()) {
                  new Records(at).clear();
                }
                pixels(slice, b.memory().element(row, at.index(Rate.COLUMN), bytes), count);
              });
        });
  }

  /** Each way of a shortcut writes its own result, so the fast one can keep levels as integers. */
  private void pixels(Procedure slice, IrValue target, IrValue count) {
    var output = new Output(at, at.lanes());
    CodePlan plan = at.generator.plan;
    if (slice.body().size() == 1
        && slice.body().getFirst() instanceof Statement.If branch
        && branch.rare()
        && branch.condition() instanceof Value.Slot barred
        && barred.rate() == Rate.FRAME) {
      Procedure fast = side(slice, branch, branch.otherwise(), Phi::second);
      b.flow()
          .either(
              at.load(barred),
              Flow.Odds.SELDOM,
              () ->
                  output.call(
                      Emitter.seldom(
                          at, side(slice, branch, branch.then(), Phi::first), firstLanes(count)),
                      target,
                      count),
              () ->
                  output.writeShortcut(fast, part -> run(part, firstLanes(count)), target, count));
    } else if (plan.samples() && plan.windowWords() == 0) {
      output.call(run(slice, firstLanes(count)), target, count);
    } else {
      output.write(slice, run(slice, firstLanes(count)), target, count);
    }
  }

  private static Procedure side(
      Procedure slice, Statement.If branch, List<Statement> body, Function<Phi, Value> incoming) {
    Map<Value, Value> given =
        branch.phis().stream().collect(Collectors.toMap(Phi::result, incoming));
    List<Value> results = slice.results().stream().map(r -> given.getOrDefault(r, r)).toList();
    return new Procedure(slice.name(), List.of(), body, results, slice.registers());
  }

  private List<IrValue> run(Procedure slice, LaneMask mask) {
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

  private LaneMask firstLanes(IrValue count) {
    return new LaneMask(b, b.lt(b.vectors().laneNumbers(at.lanes()), count));
  }
}
