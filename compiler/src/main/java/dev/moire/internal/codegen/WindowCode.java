package dev.moire.internal.codegen;

import dev.moire.internal.codegen.Texels.Texel;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.llvm.Memory;
import dev.moire.internal.shortcut.WindowTable;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Operation.Window.Combination;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Register;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The function that computes a window for one row of a tile, by the passes of its {@link
 * WindowTable}. Every column goes through the same steps, so where a tile starts changes no bit.
 */
final class WindowCode {
  /** The registers that a pass works on at once, to hide the latency of each. */
  private static final int BLOCK_REGISTERS = 4;

  private final IrBuilder b;
  private final Memory memory;
  private final PrimitiveCode primitives;
  private final Operation.Window window;
  private final IrValue table;
  private final IrValue scratch;
  private final int block;

  private WindowCode(
      Generator generator, IrBuilder b, Operation.Window window, IrValue table, IrValue scratch) {
    this.b = b;
    this.memory = b.memory();
    this.primitives = new PrimitiveCode(b, generator.target);
    this.window = window;
    this.table = table;
    this.scratch = scratch;
    this.block = BLOCK_REGISTERS * generator.target.floats();
  }

  /**
   * The window's results for a vector of pixels. The first vector of a tile's row computes them
   * all.
   */
  static List<IrValue> results(
      Activation at, Operation.Window window, Raster raster, List<Register> results) {
    IrBuilder b = at.b;
    Memory memory = b.memory();
    IrValue scratch =
        memory.offset(
            at.fixed(ThreadField.WINDOWS),
            (long) window.number() * WindowTable.SCRATCH_WORDS * Integer.BYTES);
    IrValue column = b.sub(at.index(Rate.COLUMN), at.tileLeft());
    b.flow()
        .when(
            b.eq(column, b.i32(0)),
            Flow.Odds.SELDOM,
            () ->
                b.call(
                    at.generator.helper(helper(window)),
                    List.of(
                        raster.address(),
                        at.address(new Value.Slot(Kind.I32, Rate.FRAME, window.table())),
                        scratch,
                        at.onCanvas(Rate.COLUMN),
                        at.onCanvas(Rate.ROW),
                        b.sub(at.tileRight(), at.tileLeft()),
                        b.sub(at.index(Rate.ROW), at.fixed(ThreadField.REGION_TOP)))));
    IntFunction<IrValue> row =
        number ->
            memory.element(
                scratch, b.add(column, (double) number * WindowTable.ROW_WORDS), Integer.BYTES);
    if (window.combination() == Combination.SUM) {
      return IntStream.range(0, results.size())
          .mapToObj(i -> memory.load(IrType.F32.times(at.lanes()), row.apply(i)))
          .toList();
    }
    var texels = new Texels(b, at.generator.target, window.sampler().format());
    var texel =
        new Texel(
            IntStream.range(0, texels.format.bytesPerPixel() / Integer.BYTES)
                .mapToObj(i -> memory.load(IrType.I32.times(at.lanes()), row.apply(i)))
                .toList());
    at.loaded(results, texels.fields(texel));
    return texels.colour(texel);
  }

  /**
   * It takes the raster, the table and the scratch memory; the first column, the row and the width
   * of the tile on the canvas; and how many rows of the tile have been done.
   */
  private static Helper helper(Operation.Window window) {
    return new Helper(
        ("window." + window.combination() + "." + window.sampler().name()).toLowerCase(Locale.ROOT),
        List.of(IrType.PTR, IrType.PTR, IrType.PTR, IrType.I32, IrType.I32, IrType.I32, IrType.I32),
        List.of(),
        (own, b, given) -> {
          var code = new WindowCode(own, b, window, given.get(1), given.get(2));
          var rows =
              new WindowRows(
                  own, b, window, new Raster(b, given.get(0), true), code::word, code.block);
          code.emit(rows, given.get(3), given.get(4), given.get(5), given.get(6));
          return List.of();
        });
  }

  private void emit(WindowRows source, IrValue left, IrValue row, IrValue width, IrValue done) {
    IrValue rows = word(WindowTable.ROWS);
    IrValue oldest = b.remainder(done, rows);
    b.flow()
        .count(
            b.select(b.eq(done, b.i32(0)), b.i32(0), b.add(rows, -1)),
            rows,
            1,
            j ->
                source.decode(
                    b.add(left, word(WindowTable.LEFT)),
                    b.add(b.add(row, word(WindowTable.TOP)), j),
                    b.add(width, b.add(word(WindowTable.COLUMNS), -1)),
                    at(b.add(inRing(oldest, j), WindowTable.RING))));
    b.flow()
        .loop(
            List.of(b.i32(0), b.i32(WindowTable.PASSES)),
            state ->
                new Flow.Round(
                    b.lt(state.get(0), word(WindowTable.PASS_COUNT)),
                    List.of(),
                    () -> List.of(b.add(state.get(0), 1), pass(state.get(1), oldest, width))));
  }

  /** Makes the pass that starts at a word of the table, and gives the start of the next. */
  private IrValue pass(IrValue first, IrValue oldest, IrValue width) {
    IrValue count = word(first, 3);
    IrValue taps = b.add(first, WindowTable.PASS_WORDS);
    b.flow()
        .count(
            b.i32(0),
            count,
            1,
            i -> {
              IrValue tap = b.add(taps, b.mul(i, WindowTable.TAP_WORDS));
              IrValue row = word(tap, 1);
              IrValue place =
                  b.add(word(tap, 0), b.select(b.lt(row, b.i32(0)), b.i32(0), inRing(oldest, row)));
              memory.store(place, resolved(i));
              memory.store(word(tap, 2), memory.offset(resolved(i), Integer.BYTES));
            });
    IrValue target = at(word(first, 0));
    IrValue start = b.widen(typed(word(first, 2)), block);
    IrValue end = b.convert(count, IrType.I64);
    b.flow()
        .count(
            b.i64(0),
            b.convert(b.add(width, word(first, 1)), IrType.I64),
            block,
            x ->
                memory.store(
                    combined(start, at(x), end), memory.element(target, x, Integer.BYTES)));
    return b.add(taps, b.mul(count, WindowTable.TAP_WORDS));
  }

  private IrValue combined(IrValue start, IrValue base, IrValue count) {
    return b.flow()
        .loop(
            List.of(start, b.i64(0)),
            state ->
                new Flow.Round(
                    b.lt(state.get(1), count),
                    state.subList(0, 1),
                    () -> {
                      IrValue tap = resolved(state.get(1));
                      IrValue pixels =
                          memory.load(
                              start.type(),
                              memory.element(base, memory.load(IrType.I32, tap), Integer.BYTES));
                      return List.of(
                          combined(
                              state.get(0),
                              pixels,
                              memory.offset(tap, Integer.BYTES),
                              window.combination()),
                          b.add(state.get(1), 1));
                    }))
        .getFirst();
  }

  private IrValue combined(
      IrValue before, IrValue pixels, IrValue weight, Combination combination) {
    if (combination == Combination.SUM) {
      return primitives.mulAdd(pixels, memory.load(IrType.F32, weight), before);
    }
    IrType channel = window.sampler().format() == PixelFormat.U8 ? IrType.I8 : IrType.I16;
    IrType channels = channel.times(block * Integer.SIZE / channel.bits());
    String extreme = combination == Combination.MAXIMUM ? "llvm.umax" : "llvm.umin";
    return b.reinterpret(
        b.intrinsic(extreme, b.reinterpret(before, channels), b.reinterpret(pixels, channels)),
        before.type());
  }

  private IrValue typed(IrValue bits) {
    return window.combination() == Combination.SUM ? b.reinterpret(bits, IrType.F32) : bits;
  }

  /** Where in the ring a row of the window is, in words. */
  private IrValue inRing(IrValue oldest, IrValue row) {
    IrValue rows = word(WindowTable.ROWS);
    IrValue turned = b.add(oldest, row);
    return b.mul(
        b.select(b.lt(turned, rows), turned, b.sub(turned, rows)),
        WindowTable.PLANES * WindowTable.ROW_WORDS);
  }

  /** The address of the place and weight that a tap of the current pass has in this row. */
  private IrValue resolved(IrValue tap) {
    return memory.element(at(b.i32(WindowTable.PLACES)), tap, 2 * Integer.BYTES);
  }

  private IrValue at(IrValue word) {
    return memory.element(scratch, word, Integer.BYTES);
  }

  private IrValue word(int index) {
    return word(b.i32(0), index);
  }

  private IrValue word(IrValue first, int index) {
    return memory.loadFixed(IrType.I32, memory.element(table, b.add(first, index), Integer.BYTES));
  }
}
