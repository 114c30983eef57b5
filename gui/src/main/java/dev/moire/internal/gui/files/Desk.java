package dev.moire.internal.gui.files;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.model.Document;
import dev.moire.internal.gui.model.Shelf;
import dev.moire.internal.gui.model.Slot;
import dev.moire.internal.gui.store.Preferences;
import dev.moire.internal.gui.widget.Dialogs;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.job.Failures;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.Shot;
import dev.moire.internal.tree.Filter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.StringProperty;

/**
 * What every file command works with.
 *
 * @param notice the status bar's line about what was last done
 */
public record Desk(
    Document document,
    Shelf shelf,
    Engine engine,
    Dialogs dialogs,
    FilePicker picker,
    Preferences preferences,
    StringProperty notice) {
  /** What a command gives, or nothing once the user has been shown why it failed. */
  <T> Optional<T> attempt(String heading, Supplier<T> command) {
    try {
      return Optional.of(command.get());
    } catch (JobException | ImageException e) {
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
    for (Path input : document.imageFiles()) {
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

  /** The shot on show, once the user knows if it is not that of the text. */
  Optional<Shot> agreedShot() {
    Optional<Slot> broken =
        document.stack().get().stream().filter(s -> s.enabled().get() && s.hasErrors()).findFirst();
    boolean agreed =
        broken.isEmpty()
            || dialogs.confirm(
                broken.get().title() + " has errors",
                "The picture is that of the last version without errors.",
                "Use that picture");
    return document.shot().get().filter(_ -> agreed);
  }

  /** The names of the filters that are switched on, as part of a file's name. */
  String stackName() {
    return document.stack().get().stream()
        .filter(slot -> slot.enabled().get())
        .flatMap(slot -> slot.filter().stream())
        .map(Filter::name)
        .reduce((first, second) -> first + "-" + second)
        .orElse("unfiltered");
  }
}
