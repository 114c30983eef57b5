package dev.moire.internal.stage;

import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/**
 * The block of 64-bit words that a function of the blur is given: these fields, then the filter's
 * coefficients, one to a word, and then any number of addresses.
 */
final class BlurArguments {
  /** The fields. Each function reads only those that it names in its description. */
  enum Field {
    /** The number of pixels in a row. */
    WIDTH,
    /** The {@link LineFilter#reach}, or for rows that do not wrap and a recursive filter, 0. */
    REACH,
    /** 1 if the rows wrap. */
    WRAPS,
    /** The reach, modulo the width. */
    WRAPPED_REACH,
    /** The part of each row to work on, in bytes. */
    START,
    END,
    /** How many rows there are in a group. */
    ROWS,
    /** How many groups below it are looked at. */
    SUMMARIES,
    /** The address of scratch memory, or of the state of a sweep. */
    STATE,
    /** The address of the row at which a sweep is at rest when it starts, or 0 to go on. */
    REST;

    @SuppressWarnings("EnumOrdinal") // Both sides of this layout are compiled together.
    int index() {
      return ordinal();
    }
  }

  static final int PIXEL_BYTES = 4 * Float.BYTES;

  private static final int COEFFICIENTS = Field.values().length;

  /** There is room for the longest sampled filter. */
  private static final int ADDRESSES = COEFFICIENTS + 32;

  private final long[] words;

  BlurArguments(float[] coefficients, long[] addresses) {
    words = new long[ADDRESSES + addresses.length];
    for (int i = 0; i < coefficients.length; i++) {
      words[COEFFICIENTS + i] = Float.floatToRawIntBits(coefficients[i]);
    }
    System.arraycopy(addresses, 0, words, ADDRESSES, addresses.length);
  }

  BlurArguments with(Field field, long value) {
    words[field.index()] = value;
    return this;
  }

  /** A copy in native memory, for one part of the rows. */
  MemorySegment forPart(Arena arena, long start, long end) {
    MemorySegment block = arena.allocateFrom(ValueLayout.JAVA_LONG, words);
    block.setAtIndex(ValueLayout.JAVA_LONG, Field.START.index(), start);
    block.setAtIndex(ValueLayout.JAVA_LONG, Field.END.index(), end);
    return block;
  }

  /** The block as generated code reads it. */
  record Reader(IrBuilder b, IrValue block) {
    IrValue number(Field field) {
      return word(IrType.I64, b.i64(field.index()));
    }

    IrValue pointer(Field field) {
      return word(IrType.PTR, b.i64(field.index()));
    }

    IrValue coefficient(IrValue index) {
      return b.reinterpret(
          b.convert(word(IrType.I64, b.add(index, COEFFICIENTS)), IrType.I32), IrType.F32);
    }

    IrValue address(IrValue index) {
      return word(IrType.PTR, b.add(index, ADDRESSES));
    }

    private IrValue word(IrType type, IrValue index) {
      return b.memory().loadFixed(type, b.memory().element(block, index, Long.BYTES));
    }
  }
}
