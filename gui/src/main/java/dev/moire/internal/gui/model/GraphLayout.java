package dev.moire.internal.gui.model;

import dev.moire.internal.document.Step;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Places the nodes of a graph, which flows from left to right. */
public final class GraphLayout {
  public static final float COLUMN = 176;
  private static final float ROW = 148;

  private GraphLayout() {}

  /** The place of each step: its own, or else a free one. */
  public static Map<String, Step.Position> of(Wiring wiring) {
    List<Step> steps = wiring.document().steps();
    Map<String, Step.Position> places = new HashMap<>();
    steps.forEach(step -> step.position().ifPresent(own -> places.put(Project.nameOf(step), own)));
    if (places.isEmpty()) {
      return tidy(wiring);
    }
    for (Step step : steps) {
      String name = Project.nameOf(step);
      if (!places.containsKey(name)) {
        Step.Position beside =
            wiring.sources(name).stream()
                .filter(places::containsKey)
                .map(places::get)
                .max(Comparator.comparingDouble(Step.Position::x))
                .map(source -> new Step.Position(source.x() + COLUMN, source.y()))
                .orElse(new Step.Position(0, 0));
        places.put(name, free(beside, places.values()));
      }
    }
    return places;
  }

  /**
   * Each step stands one column after the last that it reads, as level with those as there is room
   * for.
   */
  public static Map<String, Step.Position> tidy(Wiring wiring) {
    Map<String, Step.Position> places = new HashMap<>();
    for (Step step : wiring.tidied().steps()) {
      String name = Project.nameOf(step);
      List<Step.Position> sources =
          wiring.sources(name).stream().filter(places::containsKey).map(places::get).toList();
      float x = (float) sources.stream().mapToDouble(source -> source.x() + COLUMN).max().orElse(0);
      // Staying level with the nearest source keeps a branch out of the way of the wires that pass
      // it.
      float y =
          (float)
              sources.stream()
                  .filter(source -> source.x() + COLUMN == x)
                  .mapToDouble(Step.Position::y)
                  .min()
                  .orElse(0);
      places.put(name, free(new Step.Position(x, y), places.values()));
    }
    return places;
  }

  private static Step.Position free(Step.Position wanted, Collection<Step.Position> taken) {
    float y = wanted.y();
    for (Step.Position other :
        taken.stream()
            .filter(place -> Math.abs(place.x() - wanted.x()) < COLUMN * 0.9)
            .sorted(Comparator.comparingDouble(Step.Position::y))
            .toList()) {
      y = Math.abs(other.y() - y) < ROW * 0.9 ? other.y() + ROW : y;
    }
    return new Step.Position(wanted.x(), y);
  }

  /** The project with its steps at these places. One that has none is left to {@link #of}. */
  public static Project placed(Project project, Map<String, Step.Position> places) {
    return project.withDocument(
        project
            .document()
            .withSteps(
                project.steps().stream()
                    .map(
                        step ->
                            step.withPosition(
                                Optional.ofNullable(places.get(Project.nameOf(step)))))
                    .toList()));
  }
}
