package dev.moire.internal.jit;

import static org.bytedeco.llvm.global.LLVM.LLVMGetDefaultTargetTriple;
import static org.bytedeco.llvm.global.LLVM.LLVMGetHostCPUFeatures;
import static org.bytedeco.llvm.global.LLVM.LLVMGetHostCPUName;

import dev.moire.internal.llvm.Llvm;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What code generation has to know of a CPU.
 *
 * @param floats how many fit a vector register
 * @param fuses whether it multiplies and adds with one rounding
 * @param rounds whether it has instructions for floor and the like
 */
public record Target(
    String triple, String name, String features, int floats, boolean fuses, boolean rounds) {
  private static final Map<Cpu, Target> KNOWN = new ConcurrentHashMap<>();

  public static Target of(Cpu cpu) {
    return KNOWN.computeIfAbsent(cpu, Target::describe);
  }

  /**
   * The lanes of a mask that one register holds: AVX-512 has registers with a bit for each of 64.
   */
  public int maskLanes() {
    return floats == 16 ? Long.SIZE : floats;
  }

  public boolean isX86() {
    return triple.startsWith("x86_64");
  }

  /** Whether this machine can run the code. */
  public boolean runsHere() {
    Target host = of(Cpu.HOST);
    return triple.equals(host.triple) && floats <= host.floats && (host.fuses || !fuses);
  }

  private static Target describe(Cpu cpu) {
    Llvm.load();
    String host = Llvm.take(LLVMGetDefaultTargetTriple());
    boolean intel = host.startsWith("x86_64");
    String x86 = intel ? host : "x86_64-unknown-linux-gnu";
    return switch (cpu) {
      case AVX2 -> new Target(x86, "x86-64-v3", "", 8, true, true);
      case SSE2 -> new Target(x86, "x86-64", "", 4, false, false);
      case AARCH64 ->
          new Target(intel ? "aarch64-unknown-linux-gnu" : host, "generic", "+neon", 4, true, true);
      case HOST -> {
        String features = Llvm.take(LLVMGetHostCPUFeatures());
        List<String> has = List.of(features.split(",", -1));
        int floats = has.contains("+avx512bw") ? 16 : has.contains("+avx2") ? 8 : 4;
        yield new Target(
            host,
            Llvm.take(LLVMGetHostCPUName()),
            features,
            floats,
            !intel || has.contains("+fma"),
            !intel || has.contains("+sse4.1"));
      }
    };
  }
}
