package dev.moire.internal.codegen;

import dev.moire.internal.codegen.Texels.Texel;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.llvm.Memory;
import dev.moire.internal.shortcut.WindowTable;
import dev.moire.internal.ssa.Operation;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Decodes part of a row, in or around a raster, into the planes that a window's passes read. */
final class WindowRows {
  /** A tile's rows are too short for the CPU to see a stream in them. */
  private static final int ROWS_AHEAD = 2;

  private static final int ALPHA = 3;

  private final IrBuilder b;
  private final Memory memory;
  private final PrimitiveCode primitives;
  private final Texels texels;
  private final Operation.Window window;
  private final Raster raster;
  private final IntFunction<IrValue> table;
  private final int block;
  private final int width;

  /** The table gives its I32 words. Pixels are decoded a block at a time. */
  WindowRows(
      Generator generator,
      IrBuilder b,
      Operation.Window window,
      Raster raster,
      IntFunction<IrValue> table,
      int block) {
    this.b = b;
    this.memory = b.memory();
    this.primitives = new PrimitiveCode(b, generator.target);
    this.texels = new Texels(b, generator.target, window.sampler().format());
    this.window = window;
    this.raster = raster;
    this.table = table;
    this.block = block;
    this.width = generator.target.floats();
  }

  void decode(IrValue left, IrValue wanted, IrValue count, IrValue planes) {
    int bytes = texels.format.bytesPerPixel();
    IrValue row = bounded(wanted, WindowTable.BOUNDS + 2);
    IrValue first = b.max(table.apply(WindowTable.BOUNDS), b.i32(0));
    IrValue last =
        b.add(b.min(b.add(table.apply(WindowTable.BOUNDS + 1), 1), raster.width()), -block);
    IrValue lastInside = b.select(b.eq(raster.held(row), row), last, b.i32(-1));
    IrValue pixels = memory.element(raster.pixels(), b.mul(row, raster.width()), bytes);
    IrValue ahead = memory.element(pixels, b.mul(raster.width(), ROWS_AHEAD), bytes);
    b.flow()
        .count(
            b.i32(0),
            count,
            block,
            x -> {
              IrValue column = b.add(left, x);
              IrValue target = memory.element(planes, x, Integer.BYTES);
              for (int line = 0; line < block * bytes; line += Memory.CACHE_LINE) {
                memory.prefetch(memory.offset(memory.element(ahead, column, bytes), line));
              }
              b.flow()
                  .either(
                      b.and(b.le(first, column), b.le(column, lastInside)),
                      Flow.Odds.MOSTLY,
                      () ->
                          store(
                              IntStream.range(0, block / width)
                                  .mapToObj(
                                      i ->
                                          texels.loadRun(
                                              pixels, b.add(column, (double) i * width), width))
                                  .toList(),
                              target),
                      () -> gather(column, row, target));
            });
  }

  private void gather(IrValue left, IrValue row, IrValue target) {
    var fetch = new Fetch(b, primitives, texels, window.sampler(), raster);
    b.flow()
        .count(
            b.i32(0),
            b.i32(block),
            width,
            x -> {
              IrValue columns =
                  bounded(
                      b.add(b.add(left, x), b.vectors().laneNumbers(width)), WindowTable.BOUNDS);
              store(
                  fetch.square(columns, row, 1, b.truth(true)),
                  memory.element(target, x, Integer.BYTES));
            });
  }

  private IrValue bounded(IrValue index, int bounds) {
    return b.min(b.max(index, table.apply(bounds)), table.apply(bounds + 1));
  }

  private void store(List<Texel> pieces, IrValue target) {
    if (window.combination() != Operation.Window.Combination.SUM) {
      store(pieces, target, Texel::words);
      return;
    }
    b.flow()
        .either(
            b.eq(table.apply(WindowTable.MIXED), b.i32(0)),
            Flow.Odds.UNKNOWN,
            () ->
                store(
                    pieces,
                    target,
                    texel -> spoiled(texel, texels.levels(texel).subList(0, ALPHA))),
            () ->
                store(
                    pieces, target, texel -> spoiled(texel, List.of(mixed(texels.levels(texel))))));
  }

  private void store(List<Texel> pieces, IrValue target, Function<Texel, List<IrValue>> planes) {
    for (int i = 0; i < pieces.size(); i++) {
      long word = (long) i * width;
      for (IrValue plane : planes.apply(pieces.get(i))) {
        memory.store(plane, memory.offset(target, word * Integer.BYTES));
        word += WindowTable.ROW_WORDS;
      }
    }
  }

  private IrValue mixed(List<IrValue> levels) {
    IrValue sum = b.mul(levels.getFirst(), weight(0));
    for (int c = 1; c < ALPHA; c++) {
      sum = primitives.mulAdd(levels.get(c), weight(c), sum);
    }
    return sum;
  }

  private IrValue weight(int channel) {
    return b.reinterpret(table.apply(WindowTable.MIX + channel), IrType.F32);
  }

  /** The planes, with NaN for a pixel that the table does not provide for. */
  private List<IrValue> spoiled(Texel texel, List<IrValue> planes) {
    IrValue opaque = table.apply(WindowTable.OPAQUE);
    IrValue unfit;
    if (texels.format == PixelFormat.F32) {
      List<IrValue> levels = texels.levels(texel);
      unfit = b.and(b.ne(levels.get(ALPHA), b.f32(1)), b.ne(opaque, b.i32(0)));
      for (IrValue level : levels.subList(0, ALPHA)) {
        unfit = b.or(unfit, b.not(b.le(primitives.abs(level), b.f32(WindowTable.FLOAT_RANGE))));
      }
    } else {
      unfit = b.lt(texels.fields(texel).get(ALPHA), b.mul(opaque, texels.fullLevel()));
    }
    IrValue ones = b.select(unfit, b.i32(-1), b.i32(0));
    return planes.stream().map(plane -> b.or(b.reinterpret(plane, ones.type()), ones)).toList();
  }
}
