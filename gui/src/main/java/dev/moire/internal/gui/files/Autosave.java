package dev.moire.internal.gui.files;

import dev.moire.internal.gui.store.Recovery;
import dev.moire.internal.gui.store.Snapshot;
import dev.moire.internal.gui.widget.Tasks;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.job.JobException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;

/** Keeps a copy of unsaved text on disk, at most a second old, and offers it after a crash. */
public final class Autosave implements AutoCloseable {
  private static final ButtonType RECOVER = new ButtonType("Recover", ButtonBar.ButtonData.YES);
  private static final ButtonType DISCARD = new ButtonType("Discard", ButtonBar.ButtonData.OTHER);

  private final EditorContext context;
  private final Recovery recovery;
  private final ExecutorService writer = Tasks.thread("autosave");
  private final PauseTransition delay = new PauseTransition(javafx.util.Duration.seconds(1));

  public Autosave(EditorContext context, Path configFolder) {
    this.context = context;
    recovery = new Recovery(configFolder);
    delay.setOnFinished(_ -> save());
  }

  /** Offers what a crash left, and from then on follows the document. */
  public void start(Opener opener) {
    recovery.adopt().filter(this::isWanted).ifPresent(opener::restore);
    context.model().onChange(delay::play);
    save();
  }

  private boolean isWanted(Snapshot snapshot) {
    return !context
        .dialogs()
        .ask("Recover your unsaved script?", "Moire ended before it was saved.", RECOVER, DISCARD)
        .equals(DISCARD);
  }

  private void save() {
    boolean allSaved = context.model().unsaved().isEmpty();
    Snapshot snapshot = Snapshot.of(context.model());
    if (writer.isShutdown()) {
      return;
    }
    writer.execute(
        () -> {
          try {
            if (allSaved) {
              recovery.discard();
            } else {
              recovery.write(snapshot);
            }
          } catch (IOException | JobException e) {
            String notice =
                "Cannot keep a copy for recovery: "
                    + (e instanceof IOException cause
                        ? ImageException.describe(cause)
                        : e.getMessage());
            Platform.runLater(() -> context.notice().set(notice));
          }
        });
  }

  /** Forgets the copy: the user has been asked about everything unsaved. */
  @Override
  public void close() {
    delay.stop();
    writer.close();
    try {
      recovery.discard();
    } catch (IOException _) {
      // The copy is offered at the next start, which does no harm.
    }
  }
}
