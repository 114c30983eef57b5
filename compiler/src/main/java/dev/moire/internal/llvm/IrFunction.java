package dev.moire.internal.llvm;

import java.util.List;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/** A function of a module, which may be called before it has a body. */
public final class IrFunction {
  /** Who calls a function. */
  public enum Use {
    /** The host, by C's convention. */
    ENTRY,
    /** Other modules of the same target. */
    SHARED,
    /** The module itself. */
    INTERNAL
  }

  final LLVMValueRef ref;
  final LLVMTypeRef type;
  final List<IrType> parameters;
  final List<IrType> results;

  IrFunction(LLVMValueRef ref, LLVMTypeRef type, List<IrType> parameters, List<IrType> results) {
    this.ref = ref;
    this.type = type;
    this.parameters = parameters;
    this.results = results;
  }
}
