package dev.moire.internal.stage;

import dev.moire.internal.jit.Target;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.llvm.Memory;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The LLVM IR of a {@link Resize}. Each function takes an array of 64-bit words. */
final class ResizeCode {
  static final int PIXEL_BYTES = 4 * Float.BYTES;

  /** This many rows share each weight that is loaded, and hide the latency of each other's sums. */
  static final int ROWS = 8;

  /** The word with the number of pixels to write in each row. */
  static final int PIXELS = 0;

  /** The word with the number of taps of a pixel. */
  static final int TAPS = 1;

  /** The word with the address of the taps' weights. */
  static final int WEIGHTS = 2;

  /** The word with the address of the taps' columns, as I32, or of their rows' addresses. */
  static final int PLACES = 3;

  /** The first word with the address of a row to write. */
  static final int TARGETS = 4;

  /** The first word with the address of a row to read, for {@link #rows}. */
  static final int SOURCES = TARGETS + ROWS;

  static final int ROW_WORDS = SOURCES + ROWS;

  private static final IrType PIXEL = IrType.F32.times(4);

  /** How many registers of sums the pass down the columns has. */
  private static final int REGISTERS = 8;

  private final IrBuilder b;
  private final Memory memory;
  private final IrValue words;
  private final IrValue pixels;
  private final IrValue taps;
  private final IrValue weights;
  private final IrValue places;

  ResizeCode(IrBuilder b, IrValue words) {
    this.b = b;
    this.memory = b.memory();
    this.words = words;
    pixels = word(IrType.I64, PIXELS);
    taps = word(IrType.I64, TAPS);
    weights = word(IrType.PTR, WEIGHTS);
    places = word(IrType.PTR, PLACES);
  }

  /** Resizes {@link #ROWS} rows along their length. A vector holds one pixel. */
  void rows() {
    List<IrValue> sources =
        IntStream.range(0, ROWS).mapToObj(i -> word(IrType.PTR, SOURCES + i)).toList();
    List<IrValue> targets =
        IntStream.range(0, ROWS).mapToObj(i -> word(IrType.PTR, TARGETS + i)).toList();
    b.flow()
        .count(
            b.i64(0),
            pixels,
            1,
            pixel -> {
              List<IrValue> sums = weighedAlongRows(sources, b.mul(pixel, taps));
              for (int i = 0; i < ROWS; i++) {
                memory.store(sums.get(i), memory.element(targets.get(i), pixel, PIXEL_BYTES));
              }
            });
  }

  private List<IrValue> weighedAlongRows(List<IrValue> sources, IrValue firstTap) {
    return b.flow()
        .repeat(
            taps,
            Collections.nCopies(ROWS, b.zero(PIXEL)),
            (i, sums) -> {
              IrValue tap = b.add(firstTap, i);
              IrValue column =
                  b.convert(
                      memory.load(IrType.I32, memory.element(places, tap, Integer.BYTES)),
                      IrType.I64);
              IrValue weight = weight(tap);
              return IntStream.range(0, ROWS)
                  .mapToObj(
                      row ->
                          added(
                              sums.get(row),
                              weight,
                              memory.element(sources.get(row), column, PIXEL_BYTES)))
                  .toList();
            });
  }

  /** Makes one row as a weighted sum of others: many pixels at a time, and the rest singly. */
  void columns(Target target) {
    int block = REGISTERS * target.floats() / 4;
    IrValue inBlocks = b.and(pixels, b.i64(-block));
    IrValue result = word(IrType.PTR, TARGETS);
    b.flow()
        .count(
            b.i64(0),
            inBlocks,
            block,
            pixel -> weighColumns(result, pixel, IrType.F32.times(4 * block)));
    b.flow().count(inBlocks, pixels, 1, pixel -> weighColumns(result, pixel, PIXEL));
  }

  private void weighColumns(IrValue result, IrValue pixel, IrType type) {
    List<IrValue> total =
        b.flow()
            .repeat(
                taps,
                List.of(b.zero(type)),
                (tap, sum) -> {
                  IrValue row = memory.load(IrType.PTR, memory.element(places, tap, Long.BYTES));
                  return List.of(
                      added(sum.getFirst(), weight(tap), memory.element(row, pixel, PIXEL_BYTES)));
                });
    memory.store(total.getFirst(), memory.element(result, pixel, PIXEL_BYTES));
  }

  private IrValue added(IrValue sum, IrValue weight, IrValue address) {
    return b.intrinsic(
        "llvm.fmuladd", b.widen(weight, sum.type().lanes()), memory.load(sum.type(), address), sum);
  }

  private IrValue weight(IrValue tap) {
    return memory.load(IrType.F32, memory.element(weights, tap, Float.BYTES));
  }

  private IrValue word(IrType type, int index) {
    return memory.load(type, memory.offset(words, (long) index * Long.BYTES));
  }
}
