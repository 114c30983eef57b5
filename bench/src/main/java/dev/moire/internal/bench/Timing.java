package dev.moire.internal.bench;

import dev.moire.internal.scene.RenderException;
import java.util.List;
import java.util.function.Supplier;

/** What came of timing one program on one filter. */
sealed interface Timing {
  /** The median of some runs. */
  record Timed(double seconds, int runs) implements Timing {
    double nanosAPixel(int side) {
      return seconds * 1e9 / side / side;
    }
  }

  /** It did not run, or gave the wrong picture. */
  record Failed(String reason) implements Timing {}

  static Timing of(Supplier<List<Double>> measurement) {
    try {
      List<Double> times = measurement.get();
      return new Timed(Statistics.median(times), times.size());
    } catch (BenchmarkException | RenderException e) {
      return new Failed(String.valueOf(e.getMessage()));
    }
  }
}
