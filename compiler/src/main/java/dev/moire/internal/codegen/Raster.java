package dev.moire.internal.codegen;

import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;

/** The description of a bitmap or float map, as generated code reads it. */
public final class Raster {
  public static final int BYTES = 64;

  /** The offsets of a pointer, two I32, and the edge colour as one pixel of the raster's format. */
  public static final int PIXELS = 0;

  public static final int WIDTH = 8;
  public static final int HEIGHT = 12;
  public static final int EDGE_COLOUR = 16;

  /**
   * The offsets of two I32. Only the rows from the top up to, but without, the bottom are in
   * memory. The pointer to the pixels is where row 0 would be.
   */
  public static final int TOP = 32;

  public static final int BOTTOM = 36;

  private final IrBuilder b;
  private final IrValue address;
  private final boolean fixed;

  /** The description of a bitmap is fixed; that of a float map is written while slices run. */
  Raster(IrBuilder b, IrValue address, boolean fixed) {
    this.b = b;
    this.address = address;
    this.fixed = fixed;
  }

  boolean isFixed() {
    return fixed;
  }

  IrValue address() {
    return address;
  }

  IrValue pixels() {
    return field(IrType.PTR, PIXELS);
  }

  IrValue width() {
    return field(IrType.I32, WIDTH);
  }

  IrValue height() {
    return field(IrType.I32, HEIGHT);
  }

  IrValue top() {
    return field(IrType.I32, TOP);
  }

  IrValue heldRows() {
    return b.sub(field(IrType.I32, BOTTOM), top());
  }

  /** The nearest I32 row that is in memory. */
  IrValue held(IrValue row) {
    return b.max(b.min(row, b.add(field(IrType.I32, BOTTOM), -1)), top());
  }

  /** Whether the rows of all taps are in memory. */
  IrValue holds(Location down, int taps) {
    return fromTop(down).isInside(b, taps, heldRows());
  }

  Location fromTop(Location down) {
    return new Location(b.sub(down.first(), b.convert(top(), IrType.F32)), down.fraction());
  }

  IrValue edgeWord(int word) {
    return field(IrType.I32, EDGE_COLOUR + word * Integer.BYTES);
  }

  private IrValue field(IrType type, int offset) {
    IrValue field = b.memory().offset(address, offset);
    return fixed ? b.memory().loadFixed(type, field) : b.memory().load(type, field);
  }
}
