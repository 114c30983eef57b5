package dev.moire.internal.codegen;

import dev.moire.internal.llvm.IrType;

/** The fields of the block of memory that each slice is given. Every thread has its own. */
public enum ThreadField {
  /** The words of the frame's slots. */
  FRAME_SLOTS(IrType.PTR),
  /** The words of each row of the output in turn. */
  ROW_SLOTS(IrType.PTR),
  /** For each vector of columns of the output in turn, a vector for each word. */
  COLUMN_SLOTS(IrType.PTR),
  /** A {@link Raster} for each index; those not in use hold one transparent F32 pixel. */
  RASTERS(IrType.PTR),
  /** The floats of the curves and gradients, and how many there are. */
  TABLES(IrType.PTR),
  TABLE_WORDS(IrType.I32),
  /** The I32 {@link Status} of the render, which all threads share. */
  STATUS(IrType.PTR),
  OUTPUT(IrType.PTR),
  OUTPUT_WIDTH(IrType.I32),
  OUTPUT_HEIGHT(IrType.I32),
  /** 1 if the output is too large for the cache and each of its rows starts a cache line. */
  OUTPUT_STREAMS(IrType.I32),
  /** The viewport. */
  LEFT(IrType.F64),
  TOP(IrType.F64),
  STEP(IrType.F64),
  /** The part of the output to fill. Its left edge is a multiple of the lane count. */
  REGION_LEFT(IrType.I32),
  REGION_TOP(IrType.I32),
  REGION_RIGHT(IrType.I32),
  REGION_BOTTOM(IrType.I32),
  /** The thread's {@link Records}, and how many vectors of them are in use. */
  RECORDS(IrType.PTR),
  RECORDS_USED(IrType.I32),
  /** The thread's scratch memory for each {@link WindowCode} in turn. */
  WINDOWS(IrType.PTR),
  /** The lowest stack pointer at which a procedure may start. */
  STACK_LIMIT(IrType.I64),
  /** The function and the thread's memory for {@link HostCalls}. */
  HOST(IrType.PTR),
  MESSAGES(IrType.PTR);

  public static final int BYTES = values().length * Long.BYTES;

  @SuppressWarnings("ImmutableEnumChecker") // It is a record of an enum and an int.
  final IrType type;

  ThreadField(IrType type) {
    this.type = type;
  }

  @SuppressWarnings("EnumOrdinal") // Both sides of this layout are compiled together.
  public long offset() {
    return (long) ordinal() * Long.BYTES;
  }
}
