package dev.moire.internal.stage;

import dev.moire.internal.jit.Backend;
import dev.moire.internal.jit.CacheFolder;
import dev.moire.internal.jit.Cpu;
import dev.moire.internal.jit.MachineCode;
import dev.moire.internal.jit.Target;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrFunction;
import dev.moire.internal.llvm.IrModule;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The machine code of the passes of native filters. Threads may share it; each is compiled on first
 * use.
 */
public final class PassCache implements AutoCloseable {
  /** Writes the body of a function that takes the address of its arguments. */
  @FunctionalInterface
  interface Emitter {
    void emit(IrBuilder b, IrValue arguments, Target target);
  }

  private static final String ENTRY = "pass";

  private record Compiled(MachineCode code, MachineCode.Entry entry) {}

  private final Cpu cpu;
  private final Map<String, Compiled> compiled = new ConcurrentHashMap<>();

  public PassCache(Cpu cpu) {
    this.cpu = cpu;
  }

  Target target() {
    return Target.of(cpu);
  }

  /** Runs a pass, whose name stands for its emitter's code. */
  void run(String name, Emitter emitter, MemorySegment arguments) {
    compiled.computeIfAbsent(name, _ -> compile(name, emitter)).entry.call(arguments);
  }

  private Compiled compile(String name, Emitter emitter) {
    byte[] object = CacheFolder.standard().shared(target() + name, () -> object(emitter));
    var code = new MachineCode(List.of(object));
    return new Compiled(code, code.entry(ENTRY));
  }

  private byte[] object(Emitter emitter) {
    try (var backend = new Backend(target(), Backend.Effort.FULL);
        var module = new IrModule(ENTRY)) {
      module.define(
          module.declare(ENTRY, IrFunction.Use.ENTRY, List.of(IrType.PTR), List.of()),
          (b, parameters) -> {
            emitter.emit(b, parameters.getFirst(), target());
            return List.of();
          });
      backend.optimise(module);
      return backend.object(module);
    }
  }

  /** No pass may be running. */
  @Override
  public void close() {
    compiled.values().forEach(each -> each.code.close());
    compiled.clear();
  }
}
