package dev.moire.internal.stage;

import java.util.stream.IntStream;

/** Deals tasks to its workers in turn, and runs the workers side by side. */
record TestWorkers(int threads) implements Workers {
  @Override
  public void run(int count, Task task) {
    IntStream.range(0, threads)
        .parallel()
        .forEach(
            worker -> {
              for (int index = worker; index < count; index += threads) {
                task.run(index, worker);
              }
            });
  }
}
