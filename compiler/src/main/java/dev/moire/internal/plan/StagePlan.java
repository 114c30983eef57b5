package dev.moire.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.plan.Summary.Trait;
import dev.moire.internal.program.Limits;
import dev.moire.internal.scene.Canvas;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.Schedule;
import dev.moire.internal.scene.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A frame cut into stages. It depends on the frame's filters and sizes, and not on their values.
 */
public final class StagePlan {
  private final Frame given;
  private final PlannedSteps graph;

  /** What each step's readers are given in its place. */
  private final Map<PlannedStep, Picture> planned = new HashMap<>();

  private final List<Frame> kernels = new ArrayList<>();

  private StagePlan(Frame frame) {
    this.given = frame;
    this.graph = new PlannedSteps(frame);
    Canvases.assign(graph.steps());
    if (frame.settings().schedule() == Schedule.PLANNED) {
      Storage.decide(graph.steps());
    }
    Map<PlannedStep, Long> terms = new HashMap<>();
    Set<PlannedStep> timed = new HashSet<>();
    for (PlannedStep step : graph.steps()) {
      List<PlannedStep> fused =
          step.inputs.stream()
              .map(PlannedStep.Link::source)
              .filter(source -> !source.isStored())
              .toList();
      terms.put(
          step, 1 + fused.stream().mapToLong(source -> requireNonNull(terms.get(source))).sum());
      if (requireNonNull(terms.get(step)) > Limits.FUSED_STEPS) {
        throw Limits.tooMuchFusion();
      }
      if (step.has(Trait.CHANGES_WITH_TIME) || fused.stream().anyMatch(timed::contains)) {
        timed.add(step);
      }
      plan(step, timed.contains(step));
    }
  }

  /** Planning recurses, so the caller needs the stack of one of the engine's threads. */
  public static StagePlan of(Frame frame) {
    return new StagePlan(frame);
  }

  /** The frame of each kernel, after those that it reads. The last one is the output's. */
  public static List<Frame> kernels(Frame frame) {
    boolean hasSteps = frame.picture().walk().stream().anyMatch(PlannedSteps::isStep);
    return hasSteps || Rescaling.mayApply(frame)
        ? List.copyOf(new StagePlan(frame).kernels)
        : List.of(frame);
  }

  /** Whether a render computes any stage, for a stored step or because a script asks for one. */
  public boolean hasStages() {
    return graph.steps().stream()
        .anyMatch(
            step -> step.isStored() || step.has(Trait.MAKES_STAGES) || !step.resized.isEmpty());
  }

  /** Whether any step has a trait. */
  public boolean has(Trait trait) {
    return graph.steps().stream().anyMatch(step -> step.has(trait));
  }

  /** The stages, what is stored, and why. */
  public String print() {
    return new PlanPrinter(graph.steps()).print();
  }

  /** A stage that does not change with time is the same stage in every frame. */
  private void plan(PlannedStep step, boolean changesWithTime) {
    Picture content = Rescaling.apply(given, step, substituted(step, step.content));
    if (step.readers.isEmpty()) {
      kernels.add(given.withPicture(content));
    } else if (step.isStored()) {
      kernels.add(
          new Frame(
              content,
              step.canvas.width(),
              step.canvas.height(),
              changesWithTime ? step.time.orElse(given.time()) : 0,
              changesWithTime ? given.number() : 0,
              given.settings()));
      planned.put(step, new Picture.Stored(Stage.of(new Stage.Kernel(kernels.getLast()))));
    } else {
      planned.put(
          step,
          new Picture.Layer(
              content, Optional.of(changesWithTime ? step.time.orElse(given.time()) : 0)));
    }
  }

  /** Filtering the images of a step that only moves them is the same as filtering the step. */
  private boolean mayBeShrunk(PlannedStep step) {
    return given.settings().sampling() == Sampling.AUTO
        && given.settings().schedule() == Schedule.PLANNED
        && !step.isStored()
        && !step.summaries.stream().allMatch(summary -> summary.has(Trait.ONLY_MOVES))
        && step.readers.stream()
            .anyMatch(link -> link.reading().range().compareTo(Reading.Range.OWN_PIXEL) > 0);
  }

  private Picture substituted(PlannedStep reader, Picture picture) {
    Optional<PlannedStep> source = graph.stepOf(picture);
    if (source.isEmpty()) {
      return picture.withParts(part -> substituted(reader, part));
    }
    Picture result = requireNonNull(planned.get(source.get()));
    if (mayBeShrunk(source.get())) {
      result = new Picture.Shrinkable(result, source.get().drawsOutside());
    }
    Canvas canvas = source.get().canvas;
    return source.get().isStored() || canvas.equals(reader.canvas)
        ? result
        : new Picture.OnCanvas(result, canvas);
  }
}
