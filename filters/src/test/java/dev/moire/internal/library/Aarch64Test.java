package dev.moire.internal.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.engine.Tuning;
import dev.moire.internal.jit.Cpu;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class Aarch64Test {
  private static final Raster INPUT = Raster.noise(48, 32, 1);

  @ParameterizedTest
  @MethodSource("dev.moire.internal.library.EveryFilterTest#names")
  void everyFilterCompilesToVectorCode(String name) {
    try (var arm = new Engine(Tuning.standard().withCpu(Cpu.AARCH64))) {
      assertThat(Trial.of(name).on(INPUT, INPUT).assembly(arm))
          .containsPattern("\\bv\\d+\\.(4s|16b|2d)");
    }
  }
}
