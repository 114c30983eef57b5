package dev.moire.internal.stage;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.jit.Target;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.llvm.Memory;
import java.util.List;
import java.util.stream.IntStream;

/** The LLVM IR of a {@link Resize}. Each function takes an array of 64-bit words. */
final class ResizeCode {
  static final int PIXEL_BYTES = 4 * Float.BYTES;

  /** A vector holds one pixel of each of this many rows, which share every weight. */
  static final int ROWS = 8;

  static final int COLUMN_BYTES = ROWS * PIXEL_BYTES;

  /** The word with the number of pixels to write in each row. */
  static final int PIXELS = 0;

  /** The word with the number of taps of a pixel. */
  static final int TAPS = 1;

  /** The word with the address of the taps' weights. */
  static final int WEIGHTS = 2;

  /**
   * The word with the address of each pixel's {@link Taps#starts start}, or of the addresses of the
   * taps' rows.
   */
  static final int PLACES = 3;

  /** The first word with the address of a row to write. */
  static final int TARGETS = 4;

  /** The first word with the address of a row to read, for {@link #rows}. */
  static final int SOURCES = TARGETS + ROWS;

  /** The words with the part of {@link Taps#line} that is read, and with room for its columns. */
  static final int LINE = SOURCES + ROWS;

  static final int LINE_LENGTH = LINE + 1;
  static final int SCRATCH = LINE + 2;
  static final int ROW_WORDS = LINE + 3;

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

  /**
   * Resizes {@link #ROWS} rows along their length: it copies their columns, and weighs the copy.
   */
  void rows(PixelFormat format) {
    List<IrValue> sources =
        IntStream.range(0, ROWS).mapToObj(i -> word(IrType.PTR, SOURCES + i)).toList();
    List<IrValue> targets =
        IntStream.range(0, ROWS).mapToObj(i -> word(IrType.PTR, TARGETS + i)).toList();
    IrValue line = word(IrType.PTR, LINE);
    IrValue scratch = word(IrType.PTR, SCRATCH);
    b.flow()
        .count(
            b.i64(0),
            word(IrType.I64, LINE_LENGTH),
            1,
            place ->
                memory.store(
                    column(sources, entry(line, place), format),
                    memory.element(scratch, place, COLUMN_BYTES)));
    IrValue origin = entry(places, b.i64(0));
    b.flow()
        .count(
            b.i64(0),
            pixels,
            1,
            pixel -> {
              IrValue run =
                  memory.element(scratch, b.sub(entry(places, pixel), origin), COLUMN_BYTES);
              IrValue sums = weighedRun(run, b.mul(pixel, taps));
              for (int row = 0; row < ROWS; row++) {
                int first = 4 * row;
                memory.store(
                    b.vectors().shuffle(sums, sums, 4, lane -> first + lane),
                    memory.element(targets.get(row), pixel, PIXEL_BYTES));
              }
            });
  }

  /** One pixel of each row. Bytes are scaled to 0..1 and weighted by their alpha. */
  private IrValue column(List<IrValue> sources, IrValue index, PixelFormat format) {
    IrType type = format == PixelFormat.U8 ? IrType.I32.times(1) : PIXEL;
    IrValue all =
        b.vectors()
            .concatenate(
                sources.stream()
                    .map(
                        row ->
                            memory.load(type, memory.element(row, index, format.bytesPerPixel())))
                    .toList());
    if (format != PixelFormat.U8) {
      return all;
    }
    IrValue channel = b.and(b.vectors().laneNumbers(4 * ROWS), b.i32(3));
    IrValue packed = b.vectors().shuffle(all, all, 4 * ROWS, lane -> lane / 4);
    IrValue levels =
        b.convert(b.and(b.ushr(packed, b.mul(channel, Byte.SIZE)), b.i32(0xff)), IrType.F32);
    IrValue alphas = b.vectors().shuffle(levels, levels, 4 * ROWS, lane -> lane | 3);
    return b.mul(
        b.mul(levels, b.select(b.eq(channel, b.i32(3)), b.f32(255), alphas)), 1.0 / (255 * 255));
  }

  private IrValue weighedRun(IrValue run, IrValue firstTap) {
    return b.flow()
        .repeat(
            taps,
            List.of(b.zero(IrType.F32.times(4 * ROWS))),
            (tap, sum) ->
                List.of(
                    added(
                        sum.getFirst(),
                        weight(b.add(firstTap, tap)),
                        memory.element(run, tap, COLUMN_BYTES))))
        .getFirst();
  }

  private IrValue entry(IrValue table, IrValue index) {
    return b.convert(
        memory.load(IrType.I32, memory.element(table, index, Integer.BYTES)), IrType.I64);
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
