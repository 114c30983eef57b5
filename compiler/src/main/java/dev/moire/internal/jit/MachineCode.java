package dev.moire.internal.jit;

import static org.bytedeco.llvm.global.LLVM.LLVMCreateMemoryBufferWithMemoryRangeCopy;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcCreateLLJIT;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcCreateLLJITBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcDisposeLLJIT;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcLLJITAddObjectFile;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcLLJITGetMainJITDylib;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcLLJITLookup;

import dev.moire.internal.llvm.Llvm;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.llvm.LLVM.LLVMMemoryBufferRef;
import org.bytedeco.llvm.LLVM.LLVMOrcLLJITRef;

/**
 * Object files, linked into this process by an ORC JIT of their own, so that closing it gives all
 * of its memory back. No entry may be running then.
 */
public final class MachineCode implements AutoCloseable {
  /** A function of the type {@code void (ptr)}. */
  public record Entry(MemorySegment address) {
    private static final MethodHandle CALL =
        Linker.nativeLinker().downcallHandle(FunctionDescriptor.ofVoid(ValueLayout.JAVA_LONG));

    public void call(MemorySegment argument) {
      try {
        CALL.invokeExact(address, argument.address());
      } catch (Throwable impossible) {
        throw new IllegalStateException(impossible);
      }
    }
  }

  private final LLVMOrcLLJITRef jit = newJit();

  public MachineCode(List<byte[]> objects) {
    objects.forEach(this::add);
  }

  private void add(byte[] object) {
    try (var bytes = new BytePointer(object);
        var name = new BytePointer("kernel")) {
      LLVMMemoryBufferRef buffer =
          LLVMCreateMemoryBufferWithMemoryRangeCopy(bytes, object.length, name);
      Llvm.check(LLVMOrcLLJITAddObjectFile(jit, LLVMOrcLLJITGetMainJITDylib(jit), buffer));
    }
  }

  public Entry entry(String name) {
    long[] address = new long[1];
    Llvm.check(LLVMOrcLLJITLookup(jit, address, name));
    return new Entry(MemorySegment.ofAddress(address[0]));
  }

  @Override
  public void close() {
    Llvm.check(LLVMOrcDisposeLLJIT(jit));
  }

  private static LLVMOrcLLJITRef newJit() {
    Llvm.load();
    var jit = new LLVMOrcLLJITRef();
    Llvm.check(LLVMOrcCreateLLJIT(jit, LLVMOrcCreateLLJITBuilder()));
    return jit;
  }
}
