package dev.moire.internal.llvm;

import java.util.List;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import org.jspecify.annotations.Nullable;

/** A constant, a parameter or the result of an instruction. */
public final class IrValue {
  final LLVMValueRef ref;
  private final IrType type;

  /** For a mask that is the AND, OR or XOR of two others, LLVM's opcode and those. */
  record Logic(int opcode, IrValue first, IrValue second) {}

  final @Nullable Logic logic;

  IrValue(LLVMValueRef ref, IrType type) {
    this(ref, type, null);
  }

  IrValue(LLVMValueRef ref, IrType type, @Nullable Logic logic) {
    this.logic = logic;
    this.ref = ref;
    this.type = type;
  }

  public IrType type() {
    return type;
  }

  /** 0 for a scalar. */
  public int lanes() {
    return type.lanes();
  }

  public boolean isVector() {
    return type.isVector();
  }

  /** The lanes of the vectors among some values, or 0 if all are scalars. */
  public static int lanes(List<IrValue> values) {
    int lanes = 0;
    for (IrValue value : values) {
      lanes = Math.max(lanes, value.lanes());
    }
    return lanes;
  }
}
