package dev.moire.internal.engine;

import dev.moire.internal.jit.Cpu;
import dev.moire.internal.render.StagePolicy;
import dev.moire.internal.scene.RenderException;
import java.util.Locale;
import java.util.Objects;

/**
 * How an engine compiles and stores. Only whether the CPU fuses multiplication with addition can
 * change a result, and then by its rounding.
 *
 * @param lanes a power of two up to 64, or 0 for the best for each program
 */
public record Tuning(Cpu cpu, int lanes, boolean slicing, StagePolicy stages) {
  public Tuning {
    if (lanes < 0 || lanes > 64 || Integer.bitCount(lanes) > 1) {
      throw new IllegalArgumentException("lanes must be a power of two up to 64, or 0");
    }
  }

  /** The best for this CPU, or for the one that the environment variable MOIRE_CPU names. */
  public static Tuning standard() {
    String name = Objects.requireNonNullElse(System.getenv("MOIRE_CPU"), "");
    Cpu cpu =
        switch (name.toLowerCase(Locale.ROOT)) {
          case "", "host" -> Cpu.HOST;
          case "avx2" -> Cpu.AVX2;
          case "sse2" -> Cpu.SSE2;
          case "aarch64" -> Cpu.AARCH64;
          default -> throw RenderException.limit("MOIRE_CPU must be host, avx2, sse2 or aarch64");
        };
    return new Tuning(cpu, 0, true, StagePolicy.STREAMING);
  }

  public Tuning withCpu(Cpu value) {
    return new Tuning(value, lanes, slicing, stages);
  }

  public Tuning withLanes(int value) {
    return new Tuning(cpu, value, slicing, stages);
  }

  public Tuning withSlicing(boolean value) {
    return new Tuning(cpu, lanes, value, stages);
  }

  public Tuning withStages(StagePolicy value) {
    return new Tuning(cpu, lanes, slicing, value);
  }
}
