package dev.moire.internal.render;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.codegen.Plan;
import dev.moire.internal.jit.MachineCode;
import dev.moire.internal.slice.Slices;
import dev.moire.internal.ssa.Rate;
import java.lang.foreign.MemorySegment;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The machine code of a program, with what the renderer has to know to run it. */
public final class Kernel implements AutoCloseable {
  final Slices slices;
  final Plan plan;
  private final MachineCode code;
  private final Map<Rate, MachineCode.Entry> entries = new EnumMap<>(Rate.class);

  public Kernel(Slices slices, Plan plan, List<byte[]> objects) {
    this.slices = slices;
    this.plan = plan;
    this.code = new MachineCode(objects);
    for (Rate rate : Rate.values()) {
      entries.put(rate, code.entry(Slices.name(rate)));
    }
  }

  void run(Rate rate, MemorySegment context) {
    requireNonNull(entries.get(rate)).call(context);
  }

  /** It may not be running. */
  @Override
  public void close() {
    code.close();
  }
}
