package dev.moire.internal.bench;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;

/** Holds the one-thread render times against their targets. */
final class RenderGoals {
  private static final Goal MATHMAP =
      new Goal("One thread against MathMap", "geometric mean 20x; none under 5x");
  private static final Goal HALIDE =
      new Goal("Against tuned Halide", "1x on twirl, Mandelbrot and the geometric mean");
  private static final Goal GMIC = new Goal("Against G'MIC's `fill`", "geometric mean 50x");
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
    List<Workload> formulas =
        shared.stream().filter(workload -> runsTheFormula(peer, workload)).toList();
    if (formulas.isEmpty()) {
      return goal.at(level).skip("needs " + peer.title());
    }
    return goal.at(level)
        .judge(
            () -> {
              Goal.Finding finding = rule.apply(speedUps(peer, formulas));
              return formulas.equals(shared)
                  ? finding
                  : new Goal.Finding(
                      finding.result()
                          + ". With its own algorithms, "
                          + summary(speedUps(peer, shared)),
                      finding.reached());
            });
  }

  /**
   * The targets compare ways to run one formula. G'MIC's blur is a built-in command, and Halide's
   * two stencils are other algorithms than the scripts', so they get a mean of their own.
   */
  private static boolean runsTheFormula(Tool peer, Workload workload) {
    return switch (workload) {
      case BLUR -> peer == Tool.MATHMAP;
      case SOFTEN -> peer != Tool.HALIDE;
      default -> true;
    };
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
    StringJoiner result = new StringJoiner("; ");
    boolean reached = Statistics.geometricMean(ratios.values()) >= 1;
    for (Workload workload : List.of(Workload.TWIRL, Workload.MANDELBROT)) {
      Double ratio = ratios.get(workload);
      if (ratio != null) {
        result.add(workload + " " + Figures.ratio(ratio));
        reached &= ratio >= 1;
      }
    }
    return new Goal.Finding(result.add(summary(ratios)).toString(), reached);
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
    if (times.get(Workload.INVERT, Tool.MOIRE, level).orElseThrow() instanceof Outcome.Timed invert
        && times.memcpy() instanceof Outcome.Timed copy) {
      double ratio = invert.seconds() / copy.seconds();
      return new Goal.Finding(Figures.ratio(ratio), ratio <= 1.5);
    }
    throw noTime(Workload.INVERT);
  }
}
