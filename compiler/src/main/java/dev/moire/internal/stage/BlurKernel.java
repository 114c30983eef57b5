package dev.moire.internal.stage;

import dev.moire.internal.jit.Backend;
import dev.moire.internal.jit.CacheFolder;
import dev.moire.internal.jit.Cpu;
import dev.moire.internal.jit.MachineCode;
import dev.moire.internal.jit.Target;
import dev.moire.internal.llvm.IrFunction;
import dev.moire.internal.llvm.IrModule;
import dev.moire.internal.llvm.IrType;
import java.lang.foreign.Arena;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The machine code of the blur. Threads may share it; each function is compiled on first use. */
public final class BlurKernel implements AutoCloseable {
  /** The functions, which {@link RowBlurCode} and {@link ColumnBlurCode} describe. */
  enum Pass {
    SAMPLED_ROWS,
    RECURSIVE_ROWS,
    SAMPLED_COLUMNS,
    ADVANCE_COLUMNS,
    RECURSIVE_COLUMNS
  }

  private static final String ENTRY = "blur";

  private record Compiled(MachineCode code, MachineCode.Entry entry) {}

  private final Cpu cpu;
  private final Map<Pass, Compiled> compiled = new ConcurrentHashMap<>();

  public BlurKernel(Cpu cpu) {
    this.cpu = cpu;
  }

  Target target() {
    return Target.of(cpu);
  }

  /** Runs a function on the bytes of its rows from {@code start} up to {@code end}. */
  void run(Pass pass, BlurArguments arguments, long start, long end) {
    Compiled code = compiled.computeIfAbsent(pass, this::compile);
    try (Arena arena = Arena.ofConfined()) {
      code.entry.call(arguments.forPart(arena, start, end));
    }
  }

  private Compiled compile(Pass pass) {
    byte[] object = CacheFolder.standard().shared(target() + ENTRY + pass, () -> object(pass));
    var code = new MachineCode(List.of(object));
    return new Compiled(code, code.entry(ENTRY));
  }

  private byte[] object(Pass pass) {
    try (var backend = new Backend(target(), Backend.Effort.FULL);
        var module = new IrModule(ENTRY)) {
      module.define(
          module.declare(ENTRY, IrFunction.Use.ENTRY, List.of(IrType.PTR), List.of()),
          (b, parameters) -> {
            var arguments = new BlurArguments.Reader(b, parameters.getFirst());
            switch (pass) {
              case SAMPLED_ROWS -> new RowBlurCode(arguments, target()).sampled();
              case RECURSIVE_ROWS -> new RowBlurCode(arguments, target()).recursive();
              case SAMPLED_COLUMNS -> new ColumnBlurCode(arguments, target()).sampled();
              case ADVANCE_COLUMNS -> new ColumnBlurCode(arguments, target()).advance();
              case RECURSIVE_COLUMNS -> new ColumnBlurCode(arguments, target()).recursive();
            }
            return List.of();
          });
      backend.optimise(module);
      return backend.object(module);
    }
  }

  /** No blur may be running. */
  @Override
  public void close() {
    compiled.values().forEach(each -> each.code.close());
    compiled.clear();
  }
}
