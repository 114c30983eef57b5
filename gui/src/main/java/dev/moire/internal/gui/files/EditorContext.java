package dev.moire.internal.gui.files;

import dev.moire.internal.document.DocumentException;
import dev.moire.internal.document.Job;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.LibraryModel;
import dev.moire.internal.gui.model.Slot;
import dev.moire.internal.gui.store.Preferences;
import dev.moire.internal.gui.widget.Dialogs;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.job.Failures;
import dev.moire.internal.job.JobException;
import dev.moire.internal.tree.Filter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.property.StringProperty;

/**
 * What every file command works with.
 *
 * @param notice the status bar's line about what was last done
 */
public record EditorContext(
    EditorModel model,
    LibraryModel shelf,
    Engine engine,
    Dialogs dialogs,
    FilePicker picker,
    Preferences preferences,
    StringProperty notice) {
  /** More would make a name that no file system takes. */
  private static final int MAX_NAMED_FILTERS = 8;

  /** What a command gives, or nothing once the user has been shown why it failed. */
  <T> Optional<T> attempt(String heading, Supplier<T> command) {
    try {
      return Optional.of(command.get());
    } catch (JobException | ImageException | DocumentException e) {
      dialogs.error(heading, Failures.describe(e));
      return Optional.empty();
    }
  }

  /** Writes a file and lists it as recent. Returns whether that worked. */
  boolean save(Path file, Runnable writing) {
    Supplier<Path> command =
        () -> {
          writing.run();
          preferences.remember(file);
          notice.set("Saved " + file.getFileName());
          return file;
        };
    return attempt("Cannot save " + file.getFileName(), command).isPresent();
  }

  /** Asks for a file to write, gives it its extension, and never lets it be an open image. */
  Optional<Path> chooseTarget(String title, FileKind kind, String name) {
    return picker
        .save(title, kind, name)
        .flatMap(file -> kind.includes(file) ? Optional.of(file) : withExtension(file, kind))
        .filter(this::isNoInput);
  }

  private Optional<Path> withExtension(Path file, FileKind kind) {
    return Optional.of(file.resolveSibling(file.getFileName() + "." + kind.extensions().getFirst()))
        .filter(this::mayReplace);
  }

  /** Asks about a file that the chooser did not ask about. */
  private boolean mayReplace(Path file) {
    return !Files.exists(file)
        || dialogs.confirm(
            "Replace " + file.getFileName() + "?", "A file of this name exists.", "Replace");
  }

  boolean isNoInput(Path target) {
    for (Path input : model.imageFiles()) {
      try {
        if (Files.isSameFile(input, target)) {
          dialogs.error(
              target.getFileName() + " is an image that you are filtering",
              "Moire never overwrites an original. Choose another name.");
          return false;
        }
      } catch (IOException _) {
        // One of the two does not exist.
      }
    }
    return true;
  }

  /** The job on show, once the user knows if it is not that of the text. */
  Optional<Job> agreedJob() {
    String problem = model.problem().get();
    boolean agreed =
        model.job().get().isPresent()
            && (problem.isEmpty()
                ? agreesTo(_ -> true)
                : dialogs.confirm("The picture is incomplete", problem, "Use that picture"));
    return agreed ? model.job().get() : Optional.empty();
  }

  /** Whether the user accepts the last good version of those of some slots that have errors. */
  boolean agreesTo(Predicate<Slot> concerned) {
    Optional<Slot> broken =
        model.stack().get().stream()
            .filter(concerned)
            .filter(s -> s.isEnabled() && s.hasErrors())
            .findFirst();
    return broken.isEmpty()
        || dialogs.confirm(
            broken.get().title() + " has errors",
            "The picture is that of the last version without errors.",
            "Use that picture");
  }

  /** The names of the filters that are switched on, as part of a file's name. */
  String stackName() {
    return model.stack().get().stream()
        .filter(slot -> slot.isEnabled())
        .flatMap(slot -> slot.filter().stream())
        .limit(MAX_NAMED_FILTERS)
        .map(Filter::name)
        .reduce((first, second) -> first + "-" + second)
        .orElse("unfiltered");
  }
}
