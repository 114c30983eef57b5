package dev.moire.internal.jit;

import static org.bytedeco.llvm.global.LLVM.LLVMAssemblyFile;
import static org.bytedeco.llvm.global.LLVM.LLVMCodeGenLevelDefault;
import static org.bytedeco.llvm.global.LLVM.LLVMCodeGenLevelNone;
import static org.bytedeco.llvm.global.LLVM.LLVMCodeModelSmall;
import static org.bytedeco.llvm.global.LLVM.LLVMCreatePassBuilderOptions;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateTargetDataLayout;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateTargetMachine;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeMemoryBuffer;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposePassBuilderOptions;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeTargetData;
import static org.bytedeco.llvm.global.LLVM.LLVMGetBufferSize;
import static org.bytedeco.llvm.global.LLVM.LLVMGetBufferStart;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTargetFromTriple;
import static org.bytedeco.llvm.global.LLVM.LLVMObjectFile;
import static org.bytedeco.llvm.global.LLVM.LLVMRelocPIC;
import static org.bytedeco.llvm.global.LLVM.LLVMRunPasses;
import static org.bytedeco.llvm.global.LLVM.LLVMSetModuleDataLayout;
import static org.bytedeco.llvm.global.LLVM.LLVMSetTarget;
import static org.bytedeco.llvm.global.LLVM.LLVMTargetMachineEmitToMemoryBuffer;

import dev.moire.internal.llvm.IrModule;
import dev.moire.internal.llvm.Llvm;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.llvm.LLVM.LLVMMemoryBufferRef;
import org.bytedeco.llvm.LLVM.LLVMPassBuilderOptionsRef;
import org.bytedeco.llvm.LLVM.LLVMTargetDataRef;
import org.bytedeco.llvm.LLVM.LLVMTargetMachineRef;
import org.bytedeco.llvm.LLVM.LLVMTargetRef;

/** LLVM's passes and code generator for one target. It serves one thread. */
public final class Backend implements AutoCloseable {
  /** How hard to try. */
  public enum Effort {
    /**
     * The IR arrives as vector code and already optimised, so these passes give code as fast as
     * LLVM's standard pipeline does, in a tenth of the time.
     */
    FULL(
        "function(early-cse,instcombine<no-verify-fixpoint>,simplifycfg,adce)",
        LLVMCodeGenLevelDefault),
    /** For huge modules: the time is linear in their size, and the code several times slower. */
    LINEAR("function(dce)", LLVMCodeGenLevelNone);

    private final String passes;
    private final int level;

    Effort(String passes, int level) {
      this.passes = passes;
      this.level = level;
    }
  }

  /** Setting a machine up is a good part of a short compilation, so each is used again. */
  private static final Map<List<?>, Queue<LLVMTargetMachineRef>> IDLE = new ConcurrentHashMap<>();

  private final Target target;
  private final Effort effort;
  private final Queue<LLVMTargetMachineRef> idle;
  private final LLVMTargetMachineRef machine;

  public Backend(Target target, Effort effort) {
    this.target = target;
    this.effort = effort;
    this.idle = IDLE.computeIfAbsent(List.of(target, effort), _ -> new ConcurrentLinkedQueue<>());
    this.machine = Objects.requireNonNullElseGet(idle.poll(), () -> newMachine(target, effort));
  }

  private static LLVMTargetMachineRef newMachine(Target target, Effort effort) {
    var architecture = new LLVMTargetRef();
    var message = new BytePointer();
    try (var triple = new BytePointer(target.triple())) {
      if (LLVMGetTargetFromTriple(triple, architecture, message) != 0) {
        throw new IllegalStateException(Llvm.take(message));
      }
    }
    return LLVMCreateTargetMachine(
        architecture,
        target.triple(),
        target.name(),
        target.features(),
        effort.level,
        LLVMRelocPIC,
        LLVMCodeModelSmall);
  }

  /** Verifies a module and runs the passes over it. */
  public void optimise(IrModule module) {
    LLVMSetTarget(module.ref(), target.triple());
    LLVMTargetDataRef layout = LLVMCreateTargetDataLayout(machine);
    LLVMSetModuleDataLayout(module.ref(), layout);
    LLVMDisposeTargetData(layout);
    module.verify();
    LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
    try {
      Llvm.check(LLVMRunPasses(module.ref(), effort.passes, machine, options));
    } finally {
      LLVMDisposePassBuilderOptions(options);
    }
  }

  /** An optimised module as an object file. */
  public byte[] object(IrModule module) {
    return emit(module, LLVMObjectFile);
  }

  /** An optimised module as assembly. */
  public String assembly(IrModule module) {
    return new String(emit(module, LLVMAssemblyFile), StandardCharsets.UTF_8);
  }

  private byte[] emit(IrModule module, int fileType) {
    var message = new BytePointer();
    var buffer = new LLVMMemoryBufferRef();
    if (LLVMTargetMachineEmitToMemoryBuffer(machine, module.ref(), fileType, message, buffer)
        != 0) {
      throw new IllegalStateException(Llvm.take(message));
    }
    byte[] bytes = new byte[(int) LLVMGetBufferSize(buffer)];
    LLVMGetBufferStart(buffer).get(bytes);
    LLVMDisposeMemoryBuffer(buffer);
    return bytes;
  }

  @Override
  public void close() {
    idle.add(machine);
  }
}
