package dev.moire.internal.bench;

import dev.moire.internal.engine.Tuning;
import dev.moire.internal.jit.Cpu;
import java.util.Locale;

/** The instructions that Moire and Halide may use. */
enum Level {
  HOST(Cpu.HOST),
  AVX2(Cpu.AVX2),
  SSE2(Cpu.SSE2);

  private final Cpu cpu;

  Level(Cpu cpu) {
    this.cpu = cpu;
  }

  Tuning tuning() {
    return Tuning.standard().withCpu(cpu);
  }

  /** What follows a heading to say that the instructions were limited. */
  String suffix() {
    return this == HOST ? "" : " (" + name() + ")";
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
