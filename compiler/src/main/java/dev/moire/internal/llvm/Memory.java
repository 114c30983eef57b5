package dev.moire.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMArrayType2;
import static org.bytedeco.llvm.global.LLVM.LLVMAtomicOrderingMonotonic;
import static org.bytedeco.llvm.global.LLVM.LLVMAtomicOrderingSequentiallyConsistent;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildAlloca;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildAtomicCmpXchg;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildFence;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildGEP2;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildLoad2;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildPtrToInt;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildStore;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEntryBasicBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInsertBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMInt8TypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderAtEnd;
import static org.bytedeco.llvm.global.LLVM.LLVMSetAlignment;
import static org.bytedeco.llvm.global.LLVM.LLVMSetOrdering;
import static org.bytedeco.llvm.global.LLVM.LLVMSetVolatile;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bytedeco.llvm.LLVM.LLVMBasicBlockRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/** Addresses, loads and stores. Memory is taken to be aligned to four bytes, and no more. */
public final class Memory {
  public static final int CACHE_LINE = 64;

  private static final int WORD = 4;

  private final IrBuilder b;
  private final Map<String, IrValue> shared = new HashMap<>();

  Memory(IrBuilder b) {
    this.b = b;
  }

  /** The address of an array's element; a vector of indices gives a vector of addresses. */
  public IrValue element(IrValue base, IrValue index, int elementBytes) {
    LLVMTypeRef element = LLVMArrayType2(LLVMInt8TypeInContext(b.module.context), elementBytes);
    return new IrValue(
        LLVMBuildGEP2(b.builder, element, base.ref, b.module.refs(List.of(index)), 1, ""),
        IrType.PTR.times(index.lanes()));
  }

  public IrValue offset(IrValue base, long bytes) {
    return element(base, b.i64(bytes), 1);
  }

  /** Loads from one address, or gathers a scalar type from a vector of them. */
  public IrValue load(IrType type, IrValue address) {
    if (address.isVector()) {
      IrType all = type.times(address.lanes());
      IrValue everyLane = b.widen(b.truth(true), address.lanes());
      return b.intrinsic(
          "llvm.masked.gather",
          all,
          List.of(all, address.type()),
          List.of(address, b.i32(WORD), everyLane, b.zero(all)));
    }
    LLVMValueRef load = LLVMBuildLoad2(b.builder, b.module.type(type), address.ref, "");
    LLVMSetAlignment(load, WORD);
    return new IrValue(load, type);
  }

  /** Loads what no store changes while the function runs, so that no store aliases it. */
  public IrValue loadFixed(IrType type, IrValue address) {
    IrValue value = load(type, address);
    if (!address.isVector()) {
      b.module.annotate(value.ref, "invariant.load", List.of());
    }
    return value;
  }

  /** Loads an I32 that other threads change. */
  public IrValue loadShared(IrValue address) {
    IrValue value = load(IrType.I32, address);
    LLVMSetOrdering(value.ref, LLVMAtomicOrderingMonotonic);
    LLVMSetVolatile(value.ref, 1);
    return value;
  }

  public void store(IrValue value, IrValue address) {
    LLVMSetAlignment(LLVMBuildStore(b.builder, value.ref, address.ref), WORD);
  }

  /** Replaces an I32 that other threads read, if it is 0. */
  public void storeSharedIfZero(IrValue value, IrValue address) {
    LLVMBuildAtomicCmpXchg(
        b.builder,
        address.ref,
        b.i32(0).ref,
        value.ref,
        LLVMAtomicOrderingMonotonic,
        LLVMAtomicOrderingMonotonic,
        0);
  }

  /** Room for a value in the function's stack frame. */
  public IrValue local(IrType type) {
    LLVMBasicBlockRef resumed = LLVMGetInsertBlock(b.builder);
    LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(b.function.ref);
    LLVMPositionBuilder(b.builder, entry, LLVMGetFirstInstruction(entry));
    LLVMValueRef room = LLVMBuildAlloca(b.builder, b.module.type(type), "");
    LLVMSetAlignment(room, CACHE_LINE);
    LLVMPositionBuilderAtEnd(b.builder, resumed);
    return new IrValue(room, IrType.PTR);
  }

  /** The same {@link #local} for every use of a name in this function. */
  public IrValue shared(String name, IrType type) {
    return shared.computeIfAbsent(name, _ -> local(type));
  }

  /** Stores past the cache, at an address aligned to the value's size or to a cache line. */
  public void stream(IrValue value, IrValue address) {
    LLVMValueRef store = LLVMBuildStore(b.builder, value.ref, address.ref);
    LLVMSetAlignment(store, Math.min(CACHE_LINE, value.lanes() * value.type().bits() / Byte.SIZE));
    b.module.annotate(store, "nontemporal", List.of(b.i32(1).ref));
  }

  /** Lets other threads see what has been streamed. */
  public void fence() {
    LLVMBuildFence(b.builder, LLVMAtomicOrderingSequentiallyConsistent, 0, "");
  }

  /** Starts to fetch a line into the cache. Any address is harmless. */
  public void prefetch(IrValue address) {
    b.intrinsic(
        "llvm.prefetch",
        IrType.I1,
        List.of(IrType.PTR),
        List.of(address, b.i32(0), b.i32(3), b.i32(1)));
  }

  /** The stack pointer, as an I64. */
  public IrValue stackPointer() {
    IrValue pointer = b.intrinsic("llvm.stacksave", IrType.PTR, List.of(IrType.PTR), List.of());
    return new IrValue(
        LLVMBuildPtrToInt(b.builder, pointer.ref, b.module.type(IrType.I64), ""), IrType.I64);
  }
}
