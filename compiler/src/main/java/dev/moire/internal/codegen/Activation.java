package dev.moire.internal.codegen;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.llvm.Memory;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Value;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One function while it is emitted: its context, and the row and columns that it is at. */
final class Activation {
  /** How many bytes ahead to fetch, to cover the latency of memory. */
  private static final int STREAM_LEAD = 2048;

  final Generator generator;
  final IrBuilder b;
  final IrValue context;

  /** How many calls are in progress. */
  final IrValue depth;

  private final Map<ThreadField, IrValue> pointers = new EnumMap<>(ThreadField.class);
  private final Map<Rate, IrValue> indices = new EnumMap<>(Rate.class);
  private final Map<Rate, IrValue> slots = new EnumMap<>(Rate.class);

  private final Map<Value, IrValue> fields = new HashMap<>();
  private final Map<Value, IrValue> ownRows = new HashMap<>();
  private List<IrValue> tile = List.of();

  Activation(Generator generator, IrBuilder b, IrValue context, IrValue depth) {
    this.generator = generator;
    this.b = b;
    this.context = context;
    this.depth = depth;
    // Loaded once, these stay out of every loop.
    for (ThreadField field : List.of(ThreadField.RASTERS, ThreadField.TABLES, ThreadField.STATUS)) {
      pointers.put(field, fixed(field));
    }
    slots.put(Rate.FRAME, fixed(ThreadField.FRAME_SLOTS));
  }

  int lanes() {
    return generator.plan.lanes();
  }

  /** A field that does not change while the function runs. */
  IrValue fixed(ThreadField field) {
    IrValue known = pointers.get(field);
    return known != null ? known : b.memory().loadFixed(field.type, address(field));
  }

  IrValue address(ThreadField field) {
    return b.memory().offset(context, field.offset());
  }

  /** Moves on to a row of the output, or to the vector of columns that starts at an index. */
  void moveTo(Rate axis, IrValue index) {
    IrValue table = fixed(axis == Rate.ROW ? ThreadField.ROW_SLOTS : ThreadField.COLUMN_SLOTS);
    indices.put(axis, index);
    slots.put(axis, b.memory().element(table, index, Integer.BYTES * generator.slices.words(axis)));
  }

  /** Moves on to the tile between two columns of the output. */
  void enterTile(IrValue left, IrValue right) {
    tile = List.of(left, right);
  }

  IrValue tileLeft() {
    return tile.getFirst();
  }

  IrValue tileRight() {
    return tile.getLast();
  }

  /** The I32 row, or first column, of the canvas, for an output of its whole pixels. */
  IrValue onCanvas(Rate axis) {
    return b.add(b.convert(origin(axis), IrType.I32), index(axis));
  }

  /** The row, or the first of the columns, of the output that the function is at. */
  IrValue index(Rate axis) {
    return requireNonNull(indices.get(axis));
  }

  /** The F32 row or columns of the canvas that the function is at. */
  IrValue position(Rate axis) {
    IrValue index =
        axis == Rate.ROW ? index(axis) : b.add(index(axis), b.vectors().laneNumbers(lanes()));
    return b.convert(
        b.add(origin(axis), b.mul(b.convert(index, IrType.F64), fixed(ThreadField.STEP))),
        IrType.F32);
  }

  /** The F64 place of the output's corner on the canvas. */
  IrValue origin(Rate axis) {
    return fixed(axis == Rate.ROW ? ThreadField.TOP : ThreadField.LEFT);
  }

  /** A BOOL is stored as an I32. */
  IrValue load(Value.Slot slot) {
    boolean bool = slot.kind() == Kind.BOOL;
    IrType type = (bool ? IrType.I32 : Generator.type(slot.kind())).times(lanes(slot));
    IrValue value = b.memory().loadFixed(type, address(slot));
    return bool ? b.ne(value, b.i32(0)) : value;
  }

  void store(Value.Slot slot, IrValue value) {
    IrValue stored = slot.kind() == Kind.BOOL ? b.convert(value, IrType.I32) : value;
    b.memory().store(b.widen(stored, lanes(slot)), address(slot));
  }

  /** Fetches the pixels that come after a vector: in the next tile, or further along the row. */
  void prefetchAhead(IrValue pixels, PixelFormat format, int count) {
    int bytes = format.bytesPerPixel();
    long ahead = lead(format);
    for (long line = 0; line < (long) count * bytes; line += Memory.CACHE_LINE) {
      b.memory().prefetch(b.memory().offset(pixels, ahead + line));
    }
  }

  /** Remembers where the current row of the output starts in the bitmap behind a handle. */
  void locateOwnRow(Value handle, IrValue pixels) {
    ownRows.put(handle, pixels);
  }

  Optional<IrValue> ownRow(Value handle) {
    return Optional.ofNullable(ownRows.get(handle));
  }

  /** How many bytes ahead {@link #prefetchAhead} fetches. */
  long lead(PixelFormat format) {
    return generator.plan.samples()
        ? (long) generator.plan.tileWidth() * format.bytesPerPixel()
        : STREAM_LEAD;
  }

  /** Remembers the stored bits of the channels of a pixel that was loaded. */
  void loaded(List<Value.Register> channels, List<IrValue> bits) {
    for (int c = 0; c < channels.size(); c++) {
      fields.put(channels.get(c), bits.get(c));
    }
  }

  IrValue bitsOf(Value channel) {
    return requireNonNull(fields.get(channel));
  }

  IrValue isRunning() {
    return b.eq(b.memory().loadShared(fixed(ThreadField.STATUS)), b.i32(Status.RUNNING.code()));
  }

  /** Stops the render. The code runs on to its next poll, so it must stay harmless until then. */
  void failIf(IrValue condition, Status status) {
    b.flow()
        .when(
            condition,
            Flow.Odds.SELDOM,
            () -> b.memory().storeSharedIfZero(b.i32(status.code()), fixed(ThreadField.STATUS)));
  }

  private int lanes(Value.Slot slot) {
    return slot.rate() == Rate.COLUMN ? lanes() : 0;
  }

  IrValue address(Value.Slot slot) {
    return b.memory()
        .offset(
            requireNonNull(slots.get(slot.rate())),
            (long) slot.index() * Integer.BYTES * Math.max(1, lanes(slot)));
  }
}
