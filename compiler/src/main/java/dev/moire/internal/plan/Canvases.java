package dev.moire.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.plan.Summary.Trait;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Gives each step its canvas. Where the output's size is not the input's, one step of a chain makes
 * the change: it and those after it have the output's canvas, and those before it keep the size of
 * their image. That step is the last projection, if there is one. If not, it is the first step that
 * could tell the difference.
 */
final class Canvases {
  /** What the steps before one do, along any path to it. */
  private record History(boolean projects, boolean moves, boolean colourOnly) {
    static final History EMPTY = new History(false, false, true);

    History and(History other) {
      return new History(
          projects || other.projects, moves || other.moves, colourOnly && other.colourOnly);
    }
  }

  private final Map<PlannedStep, History> histories = new HashMap<>();

  private Canvases() {}

  /** The steps come after those that they read. */
  static void assign(List<PlannedStep> steps) {
    var canvases = new Canvases();
    steps.forEach(canvases::recordHistory);
    steps.reversed().stream().skip(1).forEachOrdered(canvases::assign);
  }

  private void recordHistory(PlannedStep step) {
    History history = History.EMPTY;
    for (PlannedStep.Link link : step.inputs) {
      PlannedStep before = link.source();
      if (before.imageSize.equals(step.imageSize)) {
        history =
            history
                .and(requireNonNull(histories.get(before)))
                .and(
                    new History(
                        before.has(Trait.PROJECTS), before.readsAnywhere(), before.isColourOnly()));
      }
    }
    histories.put(step, history);
  }

  /** A step that is made from nothing, or only passed on, has its reader's canvas. */
  private void assign(PlannedStep step) {
    boolean keepsItsSize =
        step.readers.stream()
            .map(PlannedStep.Link::reader)
            .anyMatch(
                reader ->
                    !reader.imageSize.equals(step.imageSize)
                        || reader.imageSize.equals(Optional.of(reader.canvas))
                        || changesCanvas(reader));
    step.canvas =
        step.ownCanvas
            .or(() -> step.imageSize.filter(_ -> keepsItsSize))
            .orElse(step.readers.getFirst().reader().canvas);
  }

  private boolean changesCanvas(PlannedStep step) {
    History before = requireNonNull(histories.get(step));
    if (step.has(Trait.PROJECTS) || before.projects) {
      return step.has(Trait.PROJECTS);
    }
    // A plain change of scale is cheapest when it is made first.
    boolean matters =
        step.has(Trait.COUNTS_PIXELS) || step.imageSize.filter(step.canvas::hasShapeOf).isEmpty();
    boolean measuresAndMoves = step.readsAnywhere() && step.has(Trait.MEASURES_IMAGES);
    return matters
        && ((measuresAndMoves && !before.moves) || (before.colourOnly && !step.isColourOnly()));
  }
}
