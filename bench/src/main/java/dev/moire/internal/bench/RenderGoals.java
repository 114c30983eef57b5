package dev.moire.internal.bench;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Holds the one-thread render times against their targets. */
final class RenderGoals {
  private static final Goal MATHMAP =
      new Goal("One thread against MathMap", "geometric mean 20x; none under 5x");
  private static final Goal HALIDE =
      new Goal("Against tuned Halide", "geometric mean 1.2x; none under 0.7x");
  private static final Goal GMIC = new Goal("Against G'MIC", "geometric mean 50x");
  private static final Goal MEMCPY = new Goal("Invert, 8-bit", "within 1.5x of memcpy");

  private final RenderTimes times;
  private final Level level;

  RenderGoals(RenderTimes times, Level level) {
    this.times = times;
    this.level = level;
  }

  List<Verdict> verdicts() {
    return List.of(
        against(Tool.MATHMAP, MATHMAP, RenderGoals::mathMap),
        against(Tool.HALIDE, HALIDE, RenderGoals::halide),
        against(Tool.GMIC, GMIC, RenderGoals::gmic),
        times.workloads().contains(Workload.INVERT)
            ? MEMCPY.at(level).judge(this::memcpy)
            : MEMCPY.at(level).skip("needs invert"));
  }

  private Verdict against(
      Tool peer, Goal goal, Function<Map<Workload, Double>, Goal.Finding> rule) {
    List<Workload> shared =
        times.workloads().stream()
            .filter(workload -> times.get(workload, peer, level).isPresent())
            .toList();
    return shared.isEmpty()
        ? goal.at(level).skip("needs " + peer.title())
        : goal.at(level).judge(() -> rule.apply(speedUps(peer, shared)));
  }

  private Map<Workload, Double> speedUps(Tool peer, List<Workload> workloads) {
    Map<Workload, Double> ratios = new EnumMap<>(Workload.class);
    for (Workload workload : workloads) {
      ratios.put(
          workload, times.speedUp(workload, peer, level).orElseThrow(() -> noTime(workload)));
    }
    return ratios;
  }

  private static BenchmarkException noTime(Workload workload) {
    return new BenchmarkException("no valid time for " + workload);
  }

  private static Goal.Finding mathMap(Map<Workload, Double> ratios) {
    return new Goal.Finding(
        summary(ratios),
        Statistics.geometricMean(ratios.values()) >= 20 && Collections.min(ratios.values()) >= 5);
  }

  private static Goal.Finding halide(Map<Workload, Double> ratios) {
    return new Goal.Finding(
        summary(ratios),
        Statistics.geometricMean(ratios.values()) >= 1.2
            && Collections.min(ratios.values()) >= 0.7);
  }

  private static Goal.Finding gmic(Map<Workload, Double> ratios) {
    return new Goal.Finding(summary(ratios), Statistics.geometricMean(ratios.values()) >= 50);
  }

  private static String summary(Map<Workload, Double> ratios) {
    Map.Entry<Workload, Double> least =
        Collections.min(ratios.entrySet(), Map.Entry.comparingByValue());
    return "mean of "
        + ratios.size()
        + ": "
        + Figures.ratio(Statistics.geometricMean(ratios.values()))
        + "; least: "
        + least.getKey()
        + " "
        + Figures.ratio(least.getValue());
  }

  private Goal.Finding memcpy() {
    if (times.get(Workload.INVERT, Tool.MOIRE, level).orElseThrow() instanceof Timing.Timed invert
        && times.memcpy() instanceof Timing.Timed copy) {
      double ratio = invert.seconds() / copy.seconds();
      return new Goal.Finding(Figures.ratio(ratio), ratio <= 1.5);
    }
    throw noTime(Workload.INVERT);
  }
}
