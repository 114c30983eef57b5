package dev.moire.internal.gui.files;

import dev.moire.internal.document.DocumentException;
import dev.moire.internal.document.Job;
import dev.moire.internal.document.Step;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.model.Documents;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.LibraryModel;
import dev.moire.internal.gui.model.Photo;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.model.StepCommands;
import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.gui.store.Preferences;
import dev.moire.internal.gui.widget.Dialogs;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.write.OutputFile;
import dev.moire.internal.job.Failures;
import dev.moire.internal.job.JobException;
import dev.moire.internal.tree.Filter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;

/** What every command works with. The config folder holds what the editor keeps between runs. */
public record EditorContext(
    EditorModel model,
    StepCommands steps,
    Engine engine,
    Dialogs dialogs,
    FilePicker picker,
    Preferences preferences,
    Path config) {
  /** More would make a name that no file system takes. */
  private static final int MAX_NAMED_FILTERS = 8;

  public LibraryModel library() {
    return model.library();
  }

  public StringProperty notice() {
    return model.notice();
  }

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
          notice().set("Saved " + file.getFileName());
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
  boolean mayReplace(Path file) {
    return !Files.exists(file)
        || dialogs.confirm(
            "Replace " + file.getFileName() + "?", "A file of this name exists.", "Replace");
  }

  boolean isNoInput(Path target) {
    Stream<Path> photo = model.input().get().flatMap(Photo::file).stream();
    for (Path input :
        Stream.concat(photo, model.project().steps().stream().flatMap(Documents::filesOf))
            .toList()) {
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
                ? agreesToLastGood()
                : dialogs.confirm("The picture is incomplete", problem, "Use that picture"));
    return agreed ? model.job().get() : Optional.empty();
  }

  /** Whether the user accepts the last good version of the scripts that have errors. */
  private boolean agreesToLastGood() {
    Optional<StepScript> broken = enabledScripts().filter(StepScript::hasErrors).findFirst();
    return broken.isEmpty()
        || dialogs.confirm(
            broken.get().title() + " has errors",
            "The picture is that of the last version without errors.",
            "Use that picture");
  }

  /** The names of the filters that are switched on, as part of a file's name. */
  String stackName() {
    return enabledScripts()
        .flatMap(script -> script.filter().stream())
        .limit(MAX_NAMED_FILTERS)
        .map(Filter::name)
        .reduce((first, second) -> first + "-" + second)
        .orElse("unfiltered");
  }

  private Stream<StepScript> enabledScripts() {
    return model.project().steps().stream()
        .filter(Step::enabled)
        .map(step -> model.script(Project.nameOf(step)));
  }

  /** The photo's name without its extension and with a dash, to start a file's name with. */
  String photoPrefix() {
    return model.input().get().flatMap(Photo::file).map(file -> stem(file) + "-").orElse("");
  }

  static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
  }

  /** Replaces a file in one step, or throws a {@link JobException}. */
  static void writeText(Path file, String text) {
    try (OutputFile out = OutputFile.beside(file)) {
      out.stream().write(text.getBytes(StandardCharsets.UTF_8));
      out.commit();
    } catch (IOException e) {
      throw JobException.about(file, e);
    }
  }

  /** Makes a folder if need be, or throws a {@link JobException}. */
  static Path folder(Path folder) {
    try {
      return Files.createDirectories(folder);
    } catch (IOException e) {
      throw JobException.about(folder, e);
    }
  }
}
