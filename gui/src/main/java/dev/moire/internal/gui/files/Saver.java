package dev.moire.internal.gui.files;

import dev.moire.internal.document.Binder;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.Job;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Photo;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.store.CompositionFile;
import dev.moire.internal.gui.store.ProjectFile;
import dev.moire.internal.job.ShellCommand;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Knows the file of the project and whether the project differs from it, and saves it. */
public final class Saver {
  static final ButtonType ELSEWHERE = new ButtonType("Save as…", ButtonBar.ButtonData.YES);
  static final ButtonType OVERWRITE = new ButtonType("Overwrite", ButtonBar.ButtonData.NO);
  private static final ButtonType SAVE = new ButtonType("Save", ButtonBar.ButtonData.YES);
  private static final ButtonType DISCARD = new ButtonType("Don't save", ButtonBar.ButtonData.NO);
  private static final ButtonType AS_DOCUMENT =
      new ButtonType("Save as a document…", ButtonBar.ButtonData.YES);
  private static final ButtonType WIRES_ONLY =
      new ButtonType("Save the wires only", ButtonBar.ButtonData.NO);

  private final EditorContext context;
  private final EditorModel model;
  private final ScriptSaver scripts;
  private final ReadOnlyObjectWrapper<Optional<Path>> file =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final ReadOnlyBooleanWrapper modified = new ReadOnlyBooleanWrapper();

  /** Empty if no file holds any version of the project, as after a recovery. */
  private Optional<Project> saved;

  private long savedAt;

  public Saver(EditorContext context) {
    this.context = context;
    model = context.model();
    scripts = new ScriptSaver(context);
    saved = Optional.of(model.project());
    model.onChange(this::compare);
  }

  private void compare() {
    modified.set(!saved.equals(Optional.of(model.project())));
  }

  public ScriptSaver scripts() {
    return scripts;
  }

  /** Empty until the project is saved. */
  public ReadOnlyObjectProperty<Optional<Path>> file() {
    return file.getReadOnlyProperty();
  }

  public ReadOnlyBooleanProperty modified() {
    return modified.getReadOnlyProperty();
  }

  public String title() {
    return file.get().map(path -> String.valueOf(path.getFileName())).orElse("Untitled");
  }

  /** Notes that the project as it is now has nothing to save. */
  public void markSaved(Optional<Path> in) {
    belongTo(in, Optional.of(model.project()));
  }

  /** Notes that the project is newer than its file. */
  void markRecovered(Optional<Path> in) {
    belongTo(in, Optional.empty());
  }

  private void belongTo(Optional<Path> in, Optional<Project> content) {
    saved = content;
    savedAt = in.map(path -> path.toFile().lastModified()).orElse(0L);
    file.set(in.map(path -> path.toAbsolutePath().normalize()));
    compare();
  }

  /** Asks about unsaved changes before the project goes. Returns whether it may. */
  public boolean mayDiscard() {
    if (!modified.get()) {
      return true;
    }
    ButtonType answer =
        context
            .dialogs()
            .ask(
                "Save the changes to " + title() + "?",
                "They will be lost if you don't.",
                SAVE,
                DISCARD,
                ButtonType.CANCEL);
    return answer.equals(DISCARD)
        || (answer.equals(SAVE) && scripts.saveEdited() && (!modified.get() || saveProject()));
  }

  /**
   * Saves the edited scripts that have files, and the project. One who only works on a script is
   * asked for no further file.
   */
  public void save() {
    boolean onlyScripts = file.get().isEmpty() && !scripts.edited().isEmpty();
    if (scripts.saveEdited() && !onlyScripts) {
      saveProject();
    }
  }

  /** Returns whether a file now holds the project. */
  boolean saveProject() {
    if (file.get().isEmpty()) {
      return saveAs();
    }
    Path target = file.get().orElseThrow();
    if (!Files.exists(target) || target.toFile().lastModified() == savedAt) {
      return write(target);
    }
    ButtonType answer = askAboutChange(context, title());
    return answer.equals(OVERWRITE) ? write(target) : answer.equals(ELSEWHERE) && saveAs();
  }

  static ButtonType askAboutChange(EditorContext context, String title) {
    return context
        .dialogs()
        .ask(
            title + " has changed on disk",
            "Another program has written to it since you opened it.",
            ELSEWHERE,
            OVERWRITE,
            ButtonType.CANCEL);
  }

  public boolean saveAs() {
    return context
        .chooseTarget("Save the document", FileKind.DOCUMENT, usualName() + ".json")
        .filter(this::write)
        .isPresent();
  }

  public void saveAsComposition() {
    context
        .chooseTarget("Save as a MathMap composition", FileKind.COMPOSITION, usualName() + ".mmc")
        .ifPresent(this::write);
  }

  private String usualName() {
    return file.get()
        .map(EditorContext::stem)
        .orElseGet(() -> context.photoPrefix() + context.stackName());
  }

  private boolean write(Path target) {
    if (CompositionFile.isComposition(target)) {
      return writeComposition(target);
    }
    Project project = model.project();
    Project runnable =
        project
            .withDocument(model.runnable(project.document()))
            .withSetup(setup -> setup.withTime(model.time().get()));
    boolean written = context.save(target, () -> ProjectFile.of(runnable).write(target));
    if (written) {
      markSaved(Optional.of(target));
    }
    return written;
  }

  private boolean writeComposition(Path target) {
    Optional<String> loss = CompositionFile.loss(model.project(), model.wiring());
    if (loss.isPresent()) {
      ButtonType answer =
          context
              .dialogs()
              .ask(
                  "A composition cannot hold " + loss.get(),
                  "MathMap's format has only filters and wires. A document holds everything.",
                  AS_DOCUMENT,
                  WIRES_ONLY,
                  ButtonType.CANCEL);
      if (!answer.equals(WIRES_ONLY)) {
        return answer.equals(AS_DOCUMENT) && saveAs();
      }
    }
    boolean written =
        context.save(
            target,
            () ->
                EditorContext.writeText(
                    target, CompositionFile.text(model.wiring(), target, model.library())));
    if (written && loss.isEmpty()) {
      markSaved(Optional.of(target));
    } else if (written && file.get().equals(Optional.of(target))) {
      belongTo(file.get(), Optional.empty());
    }
    return written;
  }

  /** Copies the command that filters the photo, or a folder if the photo is no file. */
  public void copyCommand() {
    Optional<Job> job = context.agreedJob();
    if (job.isEmpty()) {
      return;
    }
    Path input = model.input().get().flatMap(Photo::file).orElse(Path.of("photos"));
    Path output = input.resolveSibling("filtered");
    List<Path> folders = model.library().folders();
    Document document = model.runnable(job.get().document().document());
    if (ShellCommand.canSpell(document)) {
      copy(
          ShellCommand.batch(
              Binder.bind(document, job.get().document().filters()),
              folders,
              List.of(input),
              output));
    } else if ((file.get().isPresent() && !modified.get()) || saveProject()) {
      file.get()
          .filter(path -> !CompositionFile.isComposition(path))
          .ifPresent(preset -> copy(ShellCommand.batch(preset, folders, List.of(input), output)));
    }
  }

  private void copy(String command) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, command));
    context.notice().set("Copied the moire batch command");
  }
}
