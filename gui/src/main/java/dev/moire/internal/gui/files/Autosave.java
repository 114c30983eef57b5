package dev.moire.internal.gui.files;

import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.store.ProjectFile;
import dev.moire.internal.gui.store.Recovery;
import dev.moire.internal.gui.widget.Tasks;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.job.JobException;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;

/**
 * Keeps a copy of the project on disk while it has unsaved changes, and offers it after a crash.
 */
public final class Autosave implements AutoCloseable {
  private static final ButtonType RECOVER = new ButtonType("Recover", ButtonBar.ButtonData.YES);
  private static final ButtonType DISCARD = new ButtonType("Discard", ButtonBar.ButtonData.OTHER);

  /** A drag is written no more often than this. */
  private static final Duration BETWEEN_COPIES = Duration.ofMillis(150);

  private final EditorContext context;
  private final Saver saver;
  private final Recovery recovery;
  private final ExecutorService writer = Tasks.thread("autosave");

  /** What should be on disk, until the writer takes it. */
  private final Queue<Optional<ProjectFile>> due = new ConcurrentLinkedQueue<>();

  private Optional<Project> copied = Optional.empty();

  public Autosave(EditorContext context, Saver saver) {
    this.context = context;
    this.saver = saver;
    recovery = new Recovery(context.config());
  }

  /** Offers what a crash left, and from then on follows the project. */
  public void start() {
    recovery.adopt().ifPresent(this::offer);
    saver.modified().subscribe((_, _) -> follow());
    context.model().onChange(this::follow);
  }

  private void offer(ProjectFile copy) {
    String steps =
        copy.project().names().stream().limit(6).map(Labels::of).collect(Collectors.joining(", "));
    if (context
        .dialogs()
        .ask(
            "Recover your unsaved work?",
            "Moire ended before it was saved: "
                + steps
                + " on "
                + copy.project().photo().title()
                + ".",
            RECOVER,
            DISCARD)
        .equals(DISCARD)) {
      write(Optional.empty());
    } else {
      context.model().open(copy.project());
      saver.markRecovered(copy.saved());
    }
  }

  private void follow() {
    Optional<Project> unsaved =
        Optional.of(context.model().project()).filter(_ -> saver.modified().get());
    if (!unsaved.equals(copied) && !writer.isShutdown()) {
      copied = unsaved;
      float time = context.model().time().get();
      due.clear();
      due.add(
          unsaved.map(
              project ->
                  new ProjectFile(
                      project.withSetup(setup -> setup.withTime(time)), true, saver.file().get())));
      writer.execute(this::writeDue);
    }
  }

  private void writeDue() {
    for (Optional<ProjectFile> copy : Stream.ofNullable(due.poll()).toList()) {
      write(copy);
      LockSupport.parkNanos(writer.isShutdown() ? 0 : BETWEEN_COPIES.toNanos());
    }
  }

  private void write(Optional<ProjectFile> copy) {
    try {
      if (copy.isPresent()) {
        recovery.write(copy.get());
      } else {
        recovery.discard();
      }
    } catch (IOException | JobException e) {
      String notice =
          "Cannot keep a copy for recovery: "
              + (e instanceof IOException cause ? ImageException.describe(cause) : e.getMessage());
      Platform.runLater(() -> context.notice().set(notice));
    }
  }

  /** Forgets the copy: the user has been asked about everything unsaved. */
  @Override
  public void close() {
    due.clear();
    writer.close();
    write(Optional.empty());
  }
}
