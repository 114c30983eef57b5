package dev.moire.internal.codegen;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.llvm.Memory;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The loops over rows and columns around each slice, and the store of each pixel. */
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
    PixelFormat format = at.generator.program.specification().output();
    int bytes = format.bytesPerPixel();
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
                IrValue words = pack(slice, run(slice, firstLanes(count)), format);
                store(words, b.memory().element(row, at.index(Rate.COLUMN), bytes), count);
              });
        });
  }

  private IrValue pack(Procedure slice, List<IrValue> colour, PixelFormat format) {
    var texels = new Texels(b, at.generator.target, format);
    List<IrValue> fields = new ArrayList<>();
    for (Optional<CopiedChannel> copied : CopiedChannel.find(slice, format)) {
      fields.add(
          copied
              .map(
                  copy ->
                      b.xor(
                          at.bitsOf(copy.source()),
                          b.i32(copy.complemented() ? texels.fullLevel() : 0)))
              .orElseGet(() -> texels.stored(colour.get(fields.size()))));
    }
    return texels.pack(fields, at.lanes());
  }

  /** Stores the words of a vector of pixels, of which the row has room for {@code count}. */
  private void store(IrValue words, IrValue target, IrValue count) {
    Memory memory = b.memory();
    Runnable part =
        () -> {
          IrValue copy = memory.local(words.type());
          memory.store(words, copy);
          int wordsAPixel = words.lanes() / at.lanes();
          b.flow()
              .count(
                  b.i32(0),
                  b.mul(count, wordsAPixel),
                  1,
                  i ->
                      memory.store(
                          memory.load(IrType.I32, memory.element(copy, i, Integer.BYTES)),
                          memory.element(target, i, Integer.BYTES)));
        };
    Runnable cached =
        () -> {
          memory.store(words, target);
          at.prefetchAhead(target, at.generator.program.specification().output());
        };
    Runnable whole =
        () ->
            b.flow()
                .either(
                    b.ne(at.fixed(Context.OUTPUT_STREAMS), b.i32(0)),
                    Flow.Odds.UNKNOWN,
                    () -> memory.stream(words, target),
                    cached);
    b.flow().either(b.le(b.i32(at.lanes()), count), Flow.Odds.MOSTLY, whole, part);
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
