package dev.moire.internal.gui.model;

import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * All that the user makes in the editor, as one immutable value: what a file holds, and what undo
 * goes back to. Every step has a name, by which the editor knows it. The time on show is not in it.
 *
 * @param seconds how long {@code t} takes from 0 to 1, unless the photo is a clip
 * @param origins by step, where each script came from that has been edited since
 */
public record Project(
    Document document,
    ImageSource photo,
    float seconds,
    Map<String, ScriptOrigin> origins,
    List<Snapshot> snapshots) {
  public static final float USUAL_SECONDS = 4;
  public static final float MAX_SECONDS = 3600;

  /** An earlier document that is kept for comparing. */
  public record Snapshot(String name, Document document) {}

  public Project {
    if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
      throw new IllegalArgumentException(
          "The duration must be more than 0 and at most 3600 seconds");
    }
    origins = Map.copyOf(origins);
    snapshots = List.copyOf(snapshots);
  }

  public static Project of(Document document, ImageSource photo) {
    return new Project(document, photo, USUAL_SECONDS, Map.of(), List.of());
  }

  public static String nameOf(Step step) {
    return step.name().orElseThrow();
  }

  public List<Step> steps() {
    return document.steps();
  }

  public List<String> names() {
    return steps().stream().map(Project::nameOf).toList();
  }

  public Optional<Step> find(String name) {
    return steps().stream().filter(step -> nameOf(step).equals(name)).findFirst();
  }

  public Step step(String name) {
    return find(name).orElseThrow();
  }

  /** Forgets the origins of scripts that the document no longer holds as text. */
  public Project withDocument(Document next) {
    Map<String, ScriptOrigin> kept = new HashMap<>(origins);
    kept.keySet()
        .retainAll(
            next.steps().stream()
                .filter(step -> step.filter() instanceof FilterRef.Inline)
                .flatMap(step -> step.name().stream())
                .collect(Collectors.toSet()));
    return new Project(next, photo, seconds, kept, snapshots);
  }

  public Project withStep(String name, UnaryOperator<Step> change) {
    return withDocument(
        document.withSteps(
            steps().stream()
                .map(step -> nameOf(step).equals(name) ? change.apply(step) : step)
                .toList()));
  }

  /** Gives a step a text that started from an origin. */
  public Project withScript(String name, ScriptOrigin origin, String text) {
    Map<String, ScriptOrigin> next = new HashMap<>(origins);
    if (origin.ref() instanceof FilterRef.Inline) {
      next.remove(name);
    } else {
      next.put(name, origin);
    }
    return new Project(document, photo, seconds, next, snapshots)
        .withStep(name, step -> step.withFilter(origin.refTo(text)));
  }

  /** Gives a step of this project the origin that a step has in another. */
  public Project withOriginOf(String name, Project other, String otherName) {
    Map<String, ScriptOrigin> next = new HashMap<>(origins);
    Optional.ofNullable(other.origins.get(otherName)).ifPresent(origin -> next.put(name, origin));
    return new Project(document, photo, seconds, next, snapshots);
  }

  public Project withSetup(UnaryOperator<Setup> change) {
    return withDocument(document.withSetup(change.apply(document.setup())));
  }

  public Project withPhoto(ImageSource next) {
    return new Project(document, next, seconds, origins, snapshots);
  }

  public Project withSeconds(float next) {
    return new Project(document, photo, next, origins, snapshots);
  }

  public Project withSnapshots(List<Snapshot> next) {
    return new Project(document, photo, seconds, origins, next);
  }
}
