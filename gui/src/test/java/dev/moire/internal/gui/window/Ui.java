package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.gui.preview.PreviewPane;
import dev.moire.internal.gui.preview.Quality;
import dev.moire.internal.scene.Frame;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.testfx.util.WaitForAsyncUtils;

/** Runs code on the UI thread, and waits for what it does. */
final class Ui {
  private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("ui.patience", 60));

  static {
    Platform.startup(() -> {});
    Platform.setImplicitExit(false);
  }

  private Ui() {}

  static <T> T get(Supplier<T> question) {
    return CompletableFuture.supplyAsync(question, Platform::runLater)
        .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
        .join();
  }

  static void run(Runnable action) {
    get(
        () -> {
          action.run();
          return true;
        });
  }

  /** Waits until assertions hold, which run on the UI thread. */
  static void eventually(Runnable assertions) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (true) {
      try {
        run(assertions);
        return;
      } catch (CompletionException e) {
        if (!(e.getCause() instanceof AssertionError failure)) {
          throw e;
        } else if (System.nanoTime() > deadline) {
          throw failure;
        }
        WaitForAsyncUtils.sleep(25, TimeUnit.MILLISECONDS);
      }
    }
  }

  /** Waits until the preview shows the last pass of the document as it is now. */
  static void settle(Editor editor) {
    eventually(
        () -> {
          for (StepScript script : editor.model().stack().get()) {
            assertThat(script.checked().get().source().text()).isEqualTo(script.text().get());
          }
          assertThat(editor.model().viewedJob().get()).isPresent();
          assertThat(editor.model().isSeeking()).isFalse();
          Frame frame = editor.model().viewedJob().get().orElseThrow().still();
          assertThat(editor.preview().shown().get())
              .as("the preview (%s)", editor.preview().failure().get())
              .contains(new PreviewPane.Shown(frame, Quality.EXACT));
          assertThat(editor.preview().busy().get()).isFalse();
        });
  }
}
