package dev.moire.internal.gui.widget;

import dev.moire.internal.job.Failures;
import dev.moire.internal.scene.Cancellation;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;

/**
 * A background thread on which only the newest task matters: submitting one cancels the one before,
 * and a cancelled task's result is never delivered. Its methods belong to the UI thread.
 */
public final class LatestTask implements AutoCloseable {
  private final ExecutorService executor;
  private final boolean ownsThread;
  private boolean closed;
  private Cancellation newest = new Cancellation();

  public LatestTask(String name) {
    executor = Tasks.thread(name);
    ownsThread = true;
  }

  /** One of several on a thread, which stays when this is closed. */
  public LatestTask(ExecutorService shared) {
    executor = shared;
    ownsThread = false;
  }

  /**
   * Runs a task and gives its result, or the message of its failure, to the UI thread. A task runs
   * even if it is already cancelled, so that it can release what it holds.
   */
  public <T> void submit(
      Function<Cancellation, T> task, Consumer<T> onResult, Consumer<String> onFailure) {
    if (closed || executor.isShutdown()) {
      return;
    }
    cancel();
    Cancellation mine = new Cancellation();
    newest = mine;
    executor.execute(
        () -> {
          try {
            T result = task.apply(mine);
            deliver(mine, () -> onResult.accept(result));
          } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            deliver(mine, () -> onFailure.accept(Failures.describe(e)));
          }
        });
  }

  public void cancel() {
    newest.cancel();
  }

  private static void deliver(Cancellation cancellation, Runnable action) {
    Platform.runLater(
        () -> {
          if (!cancellation.isCancelled()) {
            action.run();
          }
        });
  }

  /** Closes, with a last action on the background thread. */
  public void closeWith(Runnable cleanUp) {
    executor.execute(cleanUp);
    close();
  }

  @Override
  public void close() {
    cancel();
    closed = true;
    if (ownsThread) {
      executor.shutdown();
    }
  }
}
