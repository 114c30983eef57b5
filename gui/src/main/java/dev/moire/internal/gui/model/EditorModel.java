package dev.moire.internal.gui.model;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.Job;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Step;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.job.Timeline;
import dev.moire.internal.job.TimelineRequest;
import dev.moire.internal.param.Setting;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.beans.property.FloatProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleFloatProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/**
 * The project that is being edited, with its history, and all that follows from it: the script of
 * each step, the open images and the job to render. Every change goes through {@link #edit}.
 */
public final class EditorModel implements AutoCloseable {
  private final LibraryModel library;
  private final History history;
  private final LiveJobs jobs;
  private final Map<String, StepScript> scripts = new HashMap<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private final StringProperty notice = new SimpleStringProperty("");
  private final ReadOnlyObjectWrapper<List<StepScript>> stack =
      new ReadOnlyObjectWrapper<>(List.of());
  private final ObjectProperty<StepScript> selected = new SimpleObjectProperty<>();
  private final FloatProperty time = new SimpleFloatProperty();
  private final ObjectProperty<Viewing> viewing = new SimpleObjectProperty<>(new Viewing.Output());

  private final ReadOnlyStringWrapper problem = new ReadOnlyStringWrapper("");
  private final List<Path> offeredFiles = new ArrayList<>();
  private boolean updating;

  /** The time of the project's setup becomes the time on show. */
  public EditorModel(Project first, LibraryModel library, Engine engine) {
    this.library = library;
    jobs = new LiveJobs(engine, this::filterOf, this::render, notice::set);
    history = new History(opened(first));
    time.set(first.document().setup().time());
    update();
    time.subscribe((_, _) -> render());
    viewing.subscribe((_, _) -> render());
    selected.subscribe(
        (_, _) -> {
          if (!updating) {
            tellListeners();
          }
        });
  }

  private static History.State opened(Project project) {
    return new History.State(
        "Open", project.withSetup(setup -> setup.withTime(0)), project.names().getFirst());
  }

  /**
   * Runs an action now, and after each change of the project, the time, the selection or what is
   * shown.
   */
  public void onChange(Runnable action) {
    listeners.add(action);
    action.run();
  }

  public Project project() {
    return history.present().project();
  }

  public History history() {
    return history;
  }

  public LibraryModel library() {
    return library;
  }

  /** The images that are offered by name wherever one is chosen, such as GIMP's other layers. */
  public List<Path> offeredFiles() {
    return offeredFiles;
  }

  public ImageStore images() {
    return jobs.images;
  }

  /** The status bar's line about what was last done, or refused. */
  public StringProperty notice() {
    return notice;
  }

  /** The script of each step, in order. There is always one. */
  public ReadOnlyObjectProperty<List<StepScript>> stack() {
    return stack.getReadOnlyProperty();
  }

  public StepScript script(String step) {
    return requireNonNull(scripts.get(step), step);
  }

  /** That of the step whose controls are shown. */
  public ObjectProperty<StepScript> selected() {
    return selected;
  }

  public String selectedName() {
    return selected.get().name();
  }

  public Step selectedStep() {
    return project().step(selectedName());
  }

  /** The {@code t} on show. Changing it is no edit. */
  public FloatProperty time() {
    return time;
  }

  public ObjectProperty<Viewing> viewing() {
    return viewing;
  }

  /** The project's photo, or a sample if that cannot be opened; empty until one is decoded. */
  public ReadOnlyObjectProperty<Optional<Photo>> input() {
    return jobs.input.getReadOnlyProperty();
  }

  /** The frames of the job's first clip, if it has one. */
  public Optional<Timeline> clipTimeline() {
    return jobs.output.get().flatMap(TimelineRequest.WHOLE::timeline);
  }

  /** How long {@code t} takes from 0 to 1. */
  public double seconds() {
    return clipTimeline()
        .map(timeline -> timeline.times().duration())
        .orElse((double) project().seconds());
  }

  /** Whether a clip is not yet at the time on show. */
  public boolean isSeeking() {
    return jobs.clips.isDecoding();
  }

  /**
   * What an export renders, with its clips at their first frames; empty while an image is awaited.
   */
  public ReadOnlyObjectProperty<Optional<Job>> job() {
    return jobs.output.getReadOnlyProperty();
  }

  /** What the preview renders. */
  public ReadOnlyObjectProperty<Optional<Job>> viewedJob() {
    return jobs.viewed.getReadOnlyProperty();
  }

  /** What keeps a step or all of them out of the picture, or the empty string. */
  public ReadOnlyStringProperty problem() {
    return problem.getReadOnlyProperty();
  }

  public Setup setup() {
    return project().document().setup();
  }

  public Wiring wiring() {
    return new Wiring(project().document(), this::filterOf);
  }

  /** The last good filter of a step of the project, or the filter of any other step. */
  public Optional<Filter> filterOf(Step step) {
    StepScript script = scripts.get(step.name().orElse(""));
    return script != null && script.origin().refTo(script.text().get()).equals(step.filter())
        ? script.filter()
        : library.filter(step.filter());
  }

  /** Why a step cannot be in the picture. */
  public Optional<String> lack(Step step) {
    StepScript script = script(Project.nameOf(step));
    return script.filter().isEmpty()
        ? script.origin().problem().or(() -> Optional.of("its script has errors"))
        : jobs.builder.missingFile(step).map(file -> file.getFileName() + " cannot be opened");
  }

  /**
   * Makes one step of the history. A change that throws an {@link IllegalArgumentException} is
   * refused with its message.
   */
  public void edit(String label, UnaryOperator<Project> change) {
    edit(label, Optional.empty(), change, selectedName());
  }

  /** As {@link #edit}, but edits of one subject join up until the gesture ends. */
  public void adjust(String label, Object subject, UnaryOperator<Project> change) {
    edit(label, Optional.of(subject), change, selectedName());
  }

  /** As {@link #edit}, and selects a step of the new project. */
  public void edit(String label, Project next, String selection) {
    edit(label, Optional.empty(), _ -> next, selection);
  }

  private void edit(
      String label, Optional<Object> subject, UnaryOperator<Project> change, String selection) {
    try {
      Project next = change.apply(project());
      if (next.equals(project())) {
        return;
      }
      history.record(new History.State(label, next, selection), subject);
    } catch (IllegalArgumentException e) {
      notice.set(e.getMessage());
      tellListeners();
      return;
    }
    update();
  }

  public Setting get(ValueRef value) {
    return value.at(project(), time.get());
  }

  /** Sets a value or, if it has keys, the key at the time on show. */
  public void set(ValueRef value, Setting setting) {
    adjust(value.title(), value, project -> value.set(project, time.get(), setting));
  }

  public void undo() {
    goTo(history.position().get() - 1);
  }

  public void redo() {
    goTo(history.position().get() + 1);
  }

  /** Goes to a state of the history. An undo selects the step that it changes, if that stays. */
  public void goTo(int position) {
    History.State left = history.present();
    boolean isUndo = position == history.position().get() - 1;
    history.moveTo(position);
    update(
        isUndo && project().find(left.selected()).isPresent()
            ? left.selected()
            : history.present().selected());
  }

  /** Starts afresh, with a history of this project alone. */
  public void open(Project project) {
    updating = true;
    history.restart(opened(project));
    time.set(project.document().setup().time());
    viewing.set(new Viewing.Output());
    update();
  }

  /** Reads the scripts and the missing images again. Returns the steps whose text that changed. */
  public List<StepScript> reload() {
    Map<StepScript, String> texts =
        stack.get().stream()
            .collect(Collectors.toMap(script -> script, script -> script.text().get()));
    library.rereadFiles();
    jobs.images.forgetMissing();
    update(selectedName());
    return stack.get().stream()
        .filter(script -> !script.text().get().equals(texts.get(script)))
        .toList();
  }

  /**
   * Notes that a step's text is now in its file. In the history, each other version of it counts as
   * edited.
   */
  public void scriptSaved(StepScript script) {
    ScriptOrigin old = script.origin();
    var saved = new ScriptOrigin(old.ref(), new Source(old.source().name(), script.text().get()));
    String name = script.name();
    history.rewrite(
        project -> {
          Optional<FilterRef> filter = project.find(name).map(Step::filter);
          if (filter.orElse(null) instanceof FilterRef.Inline(String text)
              && old.equals(project.origins().get(name))) {
            return project.withScript(name, saved, text);
          }
          return filter.equals(Optional.of(old.ref()))
              ? project.withScript(name, saved, old.source().text())
              : project;
        });
    refreshLibrary();
  }

  /** Reads the library's folders again, and checks each script against them. */
  public void refreshLibrary() {
    library.refresh();
    scripts.values().forEach(StepScript::recheck);
    update(selectedName());
  }

  /**
   * A document of this editor as the command line takes it: with no value that its filter lacks.
   */
  public Document runnable(Document document) {
    return document.withSteps(
        document.steps().stream().map(step -> Documents.runnable(step, library)).toList());
  }

  /**
   * The job of another document, such as a snapshot's, at the time on show; empty if there is none.
   */
  public Optional<Job> jobOf(Document document, DecodedImage image) {
    return jobs.jobOf(document, image, time.get());
  }

  private void update() {
    update(history.present().selected());
  }

  private void update(String selection) {
    updating = true;
    Project project = project();
    List<StepScript> next = project.steps().stream().map(step -> follow(step, project)).toList();
    Set<StepScript> kept = Set.copyOf(next);
    scripts.values().stream().filter(script -> !kept.contains(script)).forEach(StepScript::close);
    scripts.values().retainAll(kept);
    if (viewing.get().subject().filter(step -> !scripts.containsKey(step)).isPresent()) {
      viewing.set(new Viewing.Output());
    }
    if (!next.equals(stack.get())) {
      stack.set(next);
    }
    selected.set(scripts.getOrDefault(selection, next.getFirst()));
    updating = false;
    render();
  }

  private StepScript follow(Step step, Project project) {
    String name = Project.nameOf(step);
    ScriptOrigin origin =
        Optional.ofNullable(project.origins().get(name))
            .orElseGet(() -> library.origin(step.filter()));
    String text =
        step.filter() instanceof FilterRef.Inline(String source)
            ? source.replaceAll("\r\n?", "\n")
            : origin.source().text();
    StepScript script =
        scripts.computeIfAbsent(
            name, _ -> new StepScript(name, origin, text, library, this::typed, this::render));
    script.follow(origin, text);
    return script;
  }

  private void typed(StepScript script) {
    adjust(
        Labels.of(script.name()) + ": script",
        script,
        project -> project.withScript(script.name(), script.origin(), script.text().get()));
  }

  /** Brings the jobs up to date, and tells the listeners. */
  private void render() {
    if (updating) {
      return;
    }
    Project project = project();
    problem.set(
        jobs.follow(project, viewing.get().of(wiring()), time.get())
            .or(() -> leftOut(project))
            .orElse(""));
    tellListeners();
    jobs.freeUnused();
  }

  private Optional<String> leftOut(Project project) {
    return project.steps().stream()
        .filter(Step::enabled)
        .flatMap(
            step ->
                lack(step)
                    .map(cause -> Labels.of(Project.nameOf(step)) + " is left out: " + cause)
                    .stream())
        .findFirst();
  }

  private void tellListeners() {
    List.copyOf(listeners).forEach(Runnable::run);
  }

  @Override
  public void close() {
    updating = true;
    scripts.values().forEach(StepScript::close);
    jobs.close();
  }
}
