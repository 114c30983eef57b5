package dev.moire.internal.gui.files;

import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.Job;
import dev.moire.internal.gui.model.Origin;
import dev.moire.internal.gui.model.Photo;
import dev.moire.internal.gui.model.Slot;
import dev.moire.internal.imaging.write.OutputFile;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.job.ShellCommand;
import dev.moire.internal.syntax.Design;
import dev.moire.internal.syntax.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;

/** Saves scripts and presets, and sees to it that no text is lost, in the editor or on disk. */
public record Saver(EditorContext context) {
  private static final ButtonType SAVE = new ButtonType("Save", ButtonBar.ButtonData.YES);
  private static final ButtonType DISCARD = new ButtonType("Don't save", ButtonBar.ButtonData.NO);
  private static final ButtonType ELSEWHERE = new ButtonType("Save as…", ButtonBar.ButtonData.YES);
  private static final ButtonType OVERWRITE = new ButtonType("Overwrite", ButtonBar.ButtonData.NO);

  /** Asks about the unsaved text of slots that are to go. Returns whether they may. */
  public boolean settle(List<Slot> slots) {
    for (Slot slot : slots) {
      if (slot.modified().getValue()) {
        context.model().selected().set(slot);
        ButtonType answer =
            context
                .dialogs()
                .ask(
                    "Save the changes to " + slot.title() + "?",
                    "They will be lost if you don't.",
                    SAVE,
                    DISCARD,
                    ButtonType.CANCEL);
        if (!answer.equals(DISCARD) && !(answer.equals(SAVE) && save(slot))) {
          return false;
        }
      }
    }
    return true;
  }

  /** Returns whether the script was saved. */
  public boolean save(Slot slot) {
    Optional<Path> file = slot.origin().get().file();
    if (file.isEmpty()) {
      return saveAs(slot);
    }
    if (!Files.exists(file.get()) || onDisk(slot).equals(Optional.of(slot.origin().get()))) {
      return write(slot, file.get());
    }
    ButtonType answer =
        context
            .dialogs()
            .ask(
                slot.title() + " has changed on disk",
                "Another program has written to it since you opened it.",
                ELSEWHERE,
                OVERWRITE,
                ButtonType.CANCEL);
    return answer.equals(OVERWRITE)
        ? write(slot, file.get())
        : answer.equals(ELSEWHERE) && saveAs(slot);
  }

  public boolean saveAs(Slot slot) {
    boolean composition = Design.isComposition(new Source("", slot.text().get()));
    String extension = slot.origin().get().file().isPresent() ? "" : composition ? ".mmc" : ".mm";
    return context
        .chooseTarget("Save script", FileKind.SCRIPT, slot.title() + extension)
        .filter(file -> write(slot, file))
        .isPresent();
  }

  private boolean write(Slot slot, Path file) {
    String text = slot.text().get();
    return context.save(
        file,
        () -> {
          try (OutputFile out = OutputFile.beside(file)) {
            out.stream().write(text.getBytes(StandardCharsets.UTF_8));
            out.commit();
          } catch (IOException e) {
            throw JobException.about(file, e);
          }
          context.shelf().refresh();
          Path absolute = file.toAbsolutePath();
          slot.origin()
              .set(new Origin(new FilterRef.File(absolute), new Source(absolute.toString(), text)));
        });
  }

  /** Takes over what other programs wrote to the files of scripts that have no unsaved text. */
  public void followDisk() {
    for (Slot slot : context.model().stack().get()) {
      onDisk(slot)
          .filter(now -> !slot.modified().getValue() && !now.equals(slot.origin().get()))
          .ifPresent(
              now -> {
                slot.origin().set(now);
                slot.text().set(now.source().text());
                context.notice().set("Reloaded " + slot.title() + ", which changed on disk");
              });
    }
  }

  /** Empty if the slot has no file, or it cannot be read. */
  private Optional<Origin> onDisk(Slot slot) {
    try {
      return slot.origin()
          .get()
          .file()
          .map(file -> Origin.of(new FilterRef.File(file), context.shelf().catalogue()));
    } catch (JobException _) {
      return Optional.empty();
    }
  }

  /** A step that is missing or has never passed the checker is saved as it is. */
  public void savePreset() {
    if (context.agreesTo(slot -> slot.filter().isPresent())) {
      context
          .chooseTarget("Save preset", FileKind.PRESET, context.stackName() + ".json")
          .ifPresent(
              file -> context.save(file, () -> PresetFile.write(context.model().document(), file)));
    }
  }

  /** Copies the command that filters the input, or a folder if the input is no file. */
  public void copyCommand() {
    Optional<Job> job = context.agreedJob();
    if (job.isEmpty()) {
      return;
    }
    Path input = context.model().input().get().flatMap(Photo::file).orElse(Path.of("photos"));
    var content = new ClipboardContent();
    content.putString(
        ShellCommand.batch(
            job.get().document(),
            context.shelf().folders(),
            List.of(input),
            input.resolveSibling("filtered")));
    Clipboard.getSystemClipboard().setContent(content);
    context.notice().set("Copied the moire batch command");
  }
}
