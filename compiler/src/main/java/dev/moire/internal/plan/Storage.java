package dev.moire.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.plan.Reading.Range;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Decides which steps are stored, so that a graph costs about the sum of its steps. */
final class Storage {
  /**
   * The weight that one kernel may have. A heavier one gets fewer registers for each value and
   * takes LLVM more than linear time, which costs more than a stored stage does.
   */
  private static final int KERNEL_WEIGHT = 900;

  /**
   * The same where a warp reads the step, as in a chain of two projections. Stored, that step would
   * be held whole and resampled once more, so a heavier kernel is still the cheaper way.
   */
  private static final int WARPED_KERNEL_WEIGHT = 2 * KERNEL_WEIGHT;

  /** Each step counts at least this much, which bounds how many one kernel has. */
  private static final int LEAST_WEIGHT = 50;

  private Storage() {}

  /** The steps come after those that they read, and have their canvases. */
  static void decide(List<PlannedStep> steps) {
    // The fused steps that are evaluated away from the pixels of their kernel's output.
    Set<PlannedStep> moved = new HashSet<>();
    for (PlannedStep step : steps.reversed()) {
      Reading reading =
          step.readers.stream().map(PlannedStep.Link::reading).reduce(Reading.NONE, Reading::and);
      boolean isMoved =
          step.readers.stream()
              .anyMatch(
                  link ->
                      link.reading().range().compareTo(Range.OWN_PIXEL) > 0
                          || !link.reader().canvas.equals(step.canvas)
                          || moved.contains(link.reader()));
      if (step.summaries.isEmpty() || reading.range() == Range.NOTHING) {
        continue;
      }
      if (step.readers.size() > 1) {
        step.storedBecause = Optional.of("it has " + step.readers.size() + " readers");
      } else if (reading.many()) {
        step.storedBecause =
            Optional.of(step.readers.getFirst().reader().name() + " reads it " + reading);
      } else if (isMoved && step.gathers()) {
        step.storedBecause =
            Optional.of("it takes many samples, which are cheaper along its own rows");
      } else if (isMoved) {
        moved.add(step);
      }
    }
    limitKernels(steps);
  }

  /** It cuts from the first step on, so that changing a later step moves no earlier cut. */
  private static void limitKernels(List<PlannedStep> steps) {
    Map<PlannedStep, Integer> weights = new HashMap<>();
    for (PlannedStep step : steps) {
      int weight = Math.max(LEAST_WEIGHT, step.weight());
      for (PlannedStep.Link link : step.inputs) {
        PlannedStep source = link.source();
        int added = source.isStored() ? 0 : requireNonNull(weights.get(source));
        int most = link.reading().range() == Range.ANYWHERE ? WARPED_KERNEL_WEIGHT : KERNEL_WEIGHT;
        if (added > 0 && weight + added > most && !source.summaries.isEmpty()) {
          source.storedBecause = Optional.of("one kernel would be too large");
        } else {
          weight += added;
        }
      }
      weights.put(step, weight);
    }
  }
}
