package dev.moire.internal.stage;

/** Shares numbered tasks among the threads of a render. */
public interface Workers {
  int threads();

  /**
   * Runs the tasks 0 to {@code count - 1} and waits for them. It stops between tasks, with a {@link
   * RenderException}, if the render is cancelled, so a task should take a few milliseconds at most.
   */
  void run(int count, Task task);

  /** A piece of work; no two run at once with the same worker, a number below {@link #threads}. */
  @FunctionalInterface
  interface Task {
    void run(int index, int worker);
  }
}
