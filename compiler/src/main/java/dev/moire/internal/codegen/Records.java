package dev.moire.internal.codegen;

import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.program.Limits;
import java.util.List;

/**
 * The closures that are made at run time. A thread keeps them in an array of vectors, one for each
 * field, which is emptied for each vector of pixels. A handle is the index of the first field's
 * word in some lane, so lanes with equal handles have equal records.
 */
public final class Records {
  private final Activation at;
  private final IrBuilder b;

  Records(Activation at) {
    this.at = at;
    this.b = at.b;
  }

  /** The size of the array, in words. */
  public static int words(int lanes) {
    return Limits.RECORD_WORDS * lanes;
  }

  /** Where a field is, clamped as generated code clamps it. */
  public static int word(int handle, int field, int lanes) {
    return (handle + field * lanes) & (words(lanes) - 1);
  }

  /** No record has the handle 0. */
  void clear() {
    b.memory().store(b.i32(1), at.address(ThreadField.RECORDS_USED));
  }

  IrValue allocate(List<IrValue> fields, LaneMask mask) {
    IrValue used = b.memory().load(IrType.I32, at.address(ThreadField.RECORDS_USED));
    IrValue full = b.lt(b.i32(Limits.RECORD_WORDS - fields.size()), used);
    at.failIf(full, Status.TOO_MANY_RECORDS);
    IrValue first = b.select(full, b.i32(0), used);
    b.memory().store(b.add(first, fields.size()), at.address(ThreadField.RECORDS_USED));
    IrValue handle = b.mul(first, at.lanes());
    for (int i = 0; i < fields.size(); i++) {
      b.memory().store(b.widen(fields.get(i), at.lanes()), address(handle, i));
    }
    if (IrValue.lanes(fields) == 0) {
      return handle;
    }
    IrValue lane = b.vectors().laneNumbers(at.lanes());
    // A whole-image stage is asked once for each distinct handle, so equal records share one.
    return b.add(
        handle,
        at.generator.program.sites().isEmpty()
            ? lane
            : b.select(mask.likeFirst(fields), mask.first(lane), lane));
  }

  IrValue field(IrValue handle, int index, IrType type) {
    return b.memory().load(type, address(handle, index));
  }

  private IrValue address(IrValue handle, int field) {
    IrValue word = b.and(b.add(handle, (double) field * at.lanes()), b.i32(words(at.lanes()) - 1));
    return b.memory().element(at.fixed(ThreadField.RECORDS), word, Integer.BYTES);
  }
}
