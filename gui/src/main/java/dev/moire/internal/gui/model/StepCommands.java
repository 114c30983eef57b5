package dev.moire.internal.gui.model;

import dev.moire.internal.document.BlendMode;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.DocumentException;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Mask;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Step;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The user's commands on steps and wires. Each is one step of the history. */
public final class StepCommands {
  private static final int MAX_NAME_LENGTH = 200;

  private final EditorModel model;

  /** The steps that were only tried. As long as they are untouched, the next try replaces them. */
  private List<Step> tried = List.of();

  public StepCommands(EditorModel model) {
    this.model = model;
  }

  /** Counts the steps as they are now as only tried. */
  public void markAllAsTried() {
    tried = model.project().steps();
  }

  /** Whether the next try would replace a step. */
  public boolean isTried(String name) {
    List<Step> steps = model.project().steps();
    return tried.contains(model.project().step(name))
        && Collections.indexOfSubList(steps, tried) >= 0;
  }

  /** Adds a filter after the selected step. */
  public void add(FilterRef filter) {
    add(single(filter), "", false);
  }

  /** Adds a filter in the place of the one that was last tried, or else after the selected step. */
  public void tryOut(FilterRef filter) {
    add(single(filter), "", true);
  }

  private Document single(FilterRef filter) {
    return Documents.named(Document.of(List.of(Step.of(filter)), Setup.DEFAULT), model.library());
  }

  /**
   * Adds the named steps of a look after the selected step.
   *
   * @param title of the look, or the empty string
   * @param onTrial whether they take the place of those that were last tried, and may be replaced
   *     in turn
   */
  public void add(Document look, String title, boolean onTrial) {
    Wiring wiring = model.wiring();
    int index = wiring.indexOf(model.selectedName()) + 1;
    boolean same =
        isTried(model.selectedName())
            && tried.stream()
                .map(Step::filter)
                .toList()
                .equals(look.steps().stream().map(Step::filter).toList());
    boolean replaces = isTried(model.selectedName()) && (onTrial || same);
    List<Step> gone =
        replaces
            ? tried
            : model.project().steps().equals(List.of(Documents.UNFILTERED))
                ? model.project().steps()
                : List.of();
    for (Step step : gone.reversed()) {
      index = wiring.indexOf(Project.nameOf(step));
      wiring = new Wiring(wiring.remove(Project.nameOf(step)), model::filterOf);
    }
    Set<String> taken =
        wiring.document().steps().stream()
            .map(Project::nameOf)
            .collect(Collectors.toCollection(HashSet::new));
    Map<String, String> names = new HashMap<>();
    look.steps()
        .forEach(
            step -> names.put(Project.nameOf(step), Documents.claim(Project.nameOf(step), taken)));
    Document renamed = Wiring.renamed(look, name -> names.getOrDefault(name, name));
    List<Step> added =
        renamed.steps().stream().map(step -> fitted(step).withPosition(Optional.empty())).toList();
    String last = renamed.output().orElse(Project.nameOf(added.getLast()));
    try {
      model.edit(
          "Add " + (title.isEmpty() ? Labels.of(last) : title),
          model.project().withDocument(wiring.insert(index, added, last)),
          last);
      tried = onTrial ? added : List.of();
    } catch (DocumentException e) {
      model.notice().set("Nothing was added: " + e.getMessage());
    }
  }

  private Step fitted(Step step) {
    return model
        .library()
        .filter(step.filter())
        .map(filter -> Documents.fitted(step, filter))
        .orElse(step);
  }

  private String freeName(String wanted) {
    return Documents.claim(wanted, new HashSet<>(model.project().names()));
  }

  /** Adds a node that is not wired to any other yet. */
  public void addLoose(FilterRef filter, Step.Position position) {
    String name = freeName(Documents.usualName(filter, model.library()));
    Step step = fitted(Step.of(filter).withName(name));
    // The other nodes stay where they are.
    Map<String, Step.Position> places = new HashMap<>(GraphLayout.of(model.wiring()));
    places.put(name, position);
    model.edit(
        "Add " + Labels.of(name),
        GraphLayout.placed(model.project().withDocument(model.wiring().addLoose(step)), places),
        name);
  }

  /** Puts a copy of the selected step after it. */
  public void duplicate() {
    Step original = model.selectedStep();
    String name = freeName(model.selectedName());
    Wiring wiring = model.wiring();
    ImageRef workedOn = wiring.workedOn(model.selectedName());
    Step copy =
        wiring.images(model.selectedName()).entrySet().stream()
            .filter(wire -> wire.getValue().equals(workedOn))
            .findFirst()
            .map(wire -> original.without(wire.getKey()))
            .orElse(original)
            .withName(name)
            .withPosition(Optional.empty());
    Document next = wiring.insert(wiring.indexOf(model.selectedName()) + 1, List.of(copy), name);
    model.edit(
        "Duplicate " + Labels.of(model.selectedName()),
        model
            .project()
            .withDocument(next)
            .withOriginOf(name, model.project(), model.selectedName()),
        name);
  }

  public void remove(String name) {
    Wiring wiring = model.wiring();
    Document next = Documents.named(wiring.remove(name), model.library());
    String selection =
        Project.nameOf(
            next.steps().get(Math.clamp(wiring.indexOf(name), 0, next.steps().size() - 1)));
    model.edit("Remove " + Labels.of(name), model.project().withDocument(next), selection);
  }

  public void rename(String name, String typed) {
    String wanted = typed.strip();
    if (wanted.isEmpty() || wanted.equals(name) || wanted.equals(Labels.of(name))) {
      return;
    }
    if (wanted.length() > MAX_NAME_LENGTH) {
      model.notice().set("A name may have " + MAX_NAME_LENGTH + " characters at most");
      return;
    }
    String next = freeName(wanted);
    Project old = model.project();
    model.edit(
        "Rename " + Labels.of(name),
        old.withDocument(Wiring.renamed(old.document(), other -> other.equals(name) ? next : other))
            .withOriginOf(next, old, name),
        next);
  }

  /** Moves a step to a place in the stack. */
  public void move(String name, int index) {
    rewire("Move " + Labels.of(name), wiring -> wiring.move(name, index));
  }

  public void moveSelected(int distance) {
    move(model.selectedName(), model.wiring().indexOf(model.selectedName()) + distance);
  }

  public void toggle(String name) {
    boolean on = !model.project().step(name).enabled();
    model.edit(
        "Switch " + Labels.of(name) + (on ? " on" : " off"),
        project -> project.withStep(name, step -> step.withEnabled(on)));
  }

  public void connect(ImageRef source, Wiring.Port port) {
    rewire(
        "Wire " + Labels.of(source) + " to " + Labels.of(port.step()),
        wiring -> wiring.connect(source, port));
  }

  public void disconnect(Wiring.Port port) {
    rewire("Unwire " + Labels.of(port.step()), wiring -> wiring.disconnect(port));
  }

  public void makeOutput(String name) {
    rewire("Output " + Labels.of(name), wiring -> wiring.withOutput(name));
  }

  private void rewire(String label, Function<Wiring, Document> change) {
    model.edit(label, project -> project.withDocument(change.apply(model.wiring())));
  }

  public void setBlendMode(String name, BlendMode mode) {
    model.edit(
        Labels.of(name) + ": blend mode",
        project -> project.withStep(name, step -> step.composited(c -> c.withMode(mode))));
  }

  public void setMask(String name, Optional<Mask> mask) {
    model.edit(
        Labels.of(name) + (mask.isPresent() ? ": mask" : ": no mask"),
        project -> project.withStep(name, step -> step.composited(c -> c.withMask(mask))));
  }

  /** Keeps the document as it is, for comparing. */
  public Project.Snapshot takeSnapshot() {
    Set<String> taken =
        model.project().snapshots().stream()
            .map(Project.Snapshot::name)
            .collect(Collectors.toCollection(HashSet::new));
    var snapshot =
        new Project.Snapshot(Documents.claim("Snapshot 1", taken), model.project().document());
    model.edit(
        "Take " + snapshot.name(),
        project ->
            project.withSnapshots(
                Stream.concat(project.snapshots().stream(), Stream.of(snapshot)).toList()));
    return snapshot;
  }

  public void restore(Project.Snapshot snapshot) {
    model.edit(
        "Return to " + snapshot.name(), project -> project.withDocument(snapshot.document()));
  }

  public void discard(Project.Snapshot snapshot) {
    model.edit(
        "Delete " + snapshot.name(),
        project ->
            project.withSnapshots(
                project.snapshots().stream().filter(other -> !other.equals(snapshot)).toList()));
  }
}
