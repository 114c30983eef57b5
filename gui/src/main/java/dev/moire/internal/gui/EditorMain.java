package dev.moire.internal.gui;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.catalogue.ConfigFolder;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.files.SystemPicker;
import dev.moire.internal.gui.window.Editor;
import dev.moire.internal.gui.window.Start;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javafx.application.Platform;
import javafx.stage.Stage;

/** What {@code moire gui} calls, by name, so that the command line need not know JavaFX. */
public final class EditorMain {
  private EditorMain() {}

  /** Takes what {@link Start#parse} reads, and returns when the window has been closed. */
  public static void main(String[] arguments) throws Throwable {
    Start start = Start.parse(List.of(arguments), ConfigFolder.locate());
    Engine.preload();
    var closed = new CompletableFuture<Boolean>();
    Display.start(
        () -> {
          try {
            var stage = new Stage();
            Editor.open(stage, start, preferences -> new SystemPicker(stage, preferences));
            // A later turn of the UI thread, so that the editor has finished closing.
            stage.showingProperty().subscribe(() -> Platform.runLater(() -> closed.complete(true)));
          } catch (RuntimeException | LinkageError e) {
            closed.completeExceptionally(e);
          }
        });
    Platform.setImplicitExit(false);
    try {
      closed.join();
    } catch (CompletionException e) {
      throw requireNonNull(e.getCause());
    } finally {
      Platform.exit();
    }
  }
}
