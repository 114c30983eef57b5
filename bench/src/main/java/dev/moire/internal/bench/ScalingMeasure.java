package dev.moire.internal.bench;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.scene.Picture;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** How Moire's render time changes with the number of threads and of pixels. */
final class ScalingMeasure {
  private static final Goal THREADS =
      new Goal("Two threads against one, compute-bound filters", "1.8x");
  private static final Goal PIXELS = new Goal("Ten times the pixels", "time a pixel within 1.3x");

  private static final List<Workload> COMPUTE_BOUND =
      List.of(Workload.DROSTE, Workload.MANDELBROT, Workload.CLOUDS);

  /** One that streams, two that gather and one that reads nothing. */
  private static final List<Workload> MEMORY_PATTERNS =
      List.of(Workload.INVERT, Workload.TWIRL, Workload.PLANET, Workload.MANDELBROT);

  private final Workspace workspace;
  private final Level level;
  private final int side;

  ScalingMeasure(Workspace workspace, Level level, int side) {
    this.workspace = workspace;
    this.level = level;
    this.side = side;
  }

  Verdict threads() {
    if (Runtime.getRuntime().availableProcessors() < 2) {
      return THREADS.skip("needs two cores");
    }
    return THREADS
        .at(level)
        .judge(
            () -> {
              Map<Workload, Double> gains =
                  quotients(costs(COMPUTE_BOUND, side, 1), costs(COMPUTE_BOUND, side, 2));
              return new Goal.Finding(list(gains), Collections.min(gains.values()) >= 1.8);
            });
  }

  Verdict pixels() {
    int largeSide = (int) Math.round(side * Math.sqrt(10));
    return PIXELS
        .at(level)
        .judge(
            () -> {
              Map<Workload, Double> growth =
                  quotients(costs(MEMORY_PATTERNS, largeSide, 1), costs(MEMORY_PATTERNS, side, 1));
              return new Goal.Finding(list(growth), Collections.max(growth.values()) <= 1.3);
            });
  }

  /** Seconds a pixel, with an input as large as the canvas. */
  private Map<Workload, Double> costs(List<Workload> workloads, int size, int threads) {
    Map<Workload, Double> costs = new EnumMap<>(Workload.class);
    try (MoireRenderer renderer = new MoireRenderer(level);
        PixelBuffer input = workspace.scene(size, size, 0);
        PixelBuffer output = PixelBuffer.allocate(size, size, PixelFormat.U8)) {
      for (Workload workload : workloads) {
        Picture picture = workspace.picture(workload, List.of(input));
        costs.put(
            workload, Statistics.median(renderer.time(picture, output, threads)) / size / size);
      }
    }
    return costs;
  }

  private static Map<Workload, Double> quotients(
      Map<Workload, Double> above, Map<Workload, Double> below) {
    Map<Workload, Double> quotients = new EnumMap<>(above);
    below.forEach((workload, divisor) -> quotients.merge(workload, divisor, (p, q) -> p / q));
    return quotients;
  }

  private static String list(Map<Workload, Double> ratios) {
    return ratios.entrySet().stream()
        .map(entry -> entry.getKey() + " " + Figures.ratio(entry.getValue()))
        .collect(Collectors.joining(", "));
  }
}
