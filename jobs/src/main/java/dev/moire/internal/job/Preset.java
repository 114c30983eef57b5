package dev.moire.internal.job;

import java.util.List;

/** Filters, their values and the render settings: all that decides a picture but its inputs. */
public record Preset(List<Step> steps, Setup setup) {
  public Preset {
    steps = List.copyOf(steps);
  }

  /** The steps that make the picture. */
  public List<Step> enabledSteps() {
    return steps.stream().filter(Step::enabled).toList();
  }
}
