package dev.moire.internal.plan;

import dev.moire.internal.plan.Summary.Trait;
import dev.moire.internal.scene.Canvas;
import dev.moire.internal.scene.Picture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes a plan as {@code explain --stage plan} shows it. */
final class PlanPrinter {
  private final List<PlannedStep> steps;
  private final Map<PlannedStep, Integer> numbers = new HashMap<>();
  private final StringBuilder text = new StringBuilder();

  PlanPrinter(List<PlannedStep> steps) {
    this.steps = steps;
  }

  String print() {
    for (PlannedStep step : steps) {
      if (step.isStored() || step.readers.isEmpty()) {
        numbers.put(step, numbers.size() + 1);
        text.append(
            "stage %d, %s: %s\n"
                .formatted(
                    numbers.size(),
                    step.canvas,
                    step.storedBecause.map(why -> "stored, because " + why).orElse("the output")));
        describe(step, step.canvas, "", new HashSet<>());
      }
    }
    return text.toString();
  }

  /** The steps of one kernel, in the order in which they apply. */
  private void describe(PlannedStep step, Canvas canvas, String role, Set<PlannedStep> seen) {
    for (PlannedStep.Link link : step.inputs) {
      if (!link.source().isStored() && seen.add(link.source())) {
        describe(link.source(), canvas, " (fused)", seen);
      }
    }
    List<String> facts = new ArrayList<>();
    if (!step.canvas.equals(canvas)) {
      facts.add("has a canvas of " + step.canvas);
    }
    List<Picture> images = step.content.parts();
    Iterator<PlannedStep.Link> links = step.inputs.iterator();
    for (int i = 0; i < images.size() && step.summaries.size() == 1; i++) {
      String source = PlannedSteps.isStep(images.get(i)) ? name(links.next().source()) : "an image";
      facts.add("reads " + source + " " + step.summaries.getFirst().readings().get(i));
    }
    step.resized.forEach(size -> facts.add("has an image of " + size + " resized for it"));
    if (step.has(Trait.MAKES_STAGES)) {
      facts.add("makes stages of its own");
    }
    text.append("  ")
        .append(step.name())
        .append(role)
        .append(facts.isEmpty() ? "" : ": ")
        .append(String.join("; ", facts))
        .append('\n');
  }

  private String name(PlannedStep source) {
    return source.isStored() ? "stage " + numbers.get(source) : source.name();
  }
}
