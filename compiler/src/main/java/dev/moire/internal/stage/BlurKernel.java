package dev.moire.internal.stage;

import dev.moire.internal.jit.Backend;
import dev.moire.internal.jit.Cpu;
import dev.moire.internal.jit.MachineCode;
import dev.moire.internal.jit.Target;
import dev.moire.internal.llvm.IrFunction;
import dev.moire.internal.llvm.IrModule;
import dev.moire.internal.llvm.IrType;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The machine code that blurs the lines of a panel. It fuses no multiplication with an addition, so
 * every CPU gives the same bits.
 */
final class BlurKernel implements AutoCloseable {
  private static final String ENTRY = "blur";

  private record Compiled(MachineCode code, MachineCode.Entry entry) {}

  private final Cpu cpu;

  /** Each kind of filter is compiled when it is first used. */
  private final Map<Class<? extends LineFilter>, Compiled> compiled = new ConcurrentHashMap<>();

  BlurKernel(Cpu cpu) {
    this.cpu = cpu;
  }

  /** The target may be the source. The scratch has {@link BlurCode#scratchBytes} bytes. */
  void run(
      LineFilter filter,
      MemorySegment coefficients,
      Panel panel,
      MemorySegment source,
      MemorySegment target,
      MemorySegment scratch) {
    Compiled code = compiled.computeIfAbsent(filter.getClass(), _ -> compile(filter));
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment fields = arena.allocate(ValueLayout.JAVA_LONG, BlurCode.Field.values().length);
      for (BlurCode.Field field : BlurCode.Field.values()) {
        long value =
            switch (field) {
              case SOURCE -> source.address() + panel.offset();
              case TARGET -> target.address() + panel.offset();
              case SCRATCH -> scratch.address();
              case COEFFICIENTS -> coefficients.address();
              case COEFFICIENT_COUNT -> coefficients.byteSize() / Float.BYTES;
              case LINES -> panel.lines();
              case LENGTH -> panel.length();
              case LINE_STRIDE -> panel.lineStride();
              case STEP_STRIDE -> panel.stepStride();
            };
        fields.set(ValueLayout.JAVA_LONG, field.offset(), value);
      }
      code.entry.call(fields);
    }
  }

  private Compiled compile(LineFilter kind) {
    try (var backend = new Backend(Target.of(cpu), Backend.Effort.FULL);
        var module = new IrModule(ENTRY)) {
      module.define(
          module.declare(ENTRY, IrFunction.Use.ENTRY, List.of(IrType.PTR), List.of()),
          (b, parameters) -> {
            new BlurCode(b, parameters.getFirst()).emit(kind);
            return List.of();
          });
      backend.optimise(module);
      var code = new MachineCode(List.of(backend.object(module)));
      return new Compiled(code, code.entry(ENTRY));
    }
  }

  @Override
  public void close() {
    compiled.values().forEach(each -> each.code.close());
    compiled.clear();
  }
}
