package dev.moire.internal.render;

import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.stage.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The calling thread and as many more as make up a count. */
record ThreadTeam(int threads, Cancellation cancellation) implements Workers {
  /** No task is running when this returns or throws. */
  @Override
  public void run(int count, Task task) {
    var next = new AtomicLong();
    var failure = new AtomicReference<@Nullable Throwable>();
    IntConsumer work =
        worker -> {
          try {
            for (long index = next.getAndIncrement();
                index < count;
                index = next.getAndIncrement()) {
              cancellation.check();
              task.run((int) index, worker);
            }
          } catch (Throwable thrown) {
            failure.compareAndSet(null, thrown);
            next.set(count);
          }
        };
    List<CompletableFuture<Integer>> others = new ArrayList<>();
    for (int i = 1; i < Math.min(threads, count); i++) {
      int worker = i;
      others.add(
          Threads.start(
              () -> {
                work.accept(worker);
                return worker;
              }));
    }
    work.accept(0);
    others.forEach(Threads::join);
    Throwable thrown = failure.get();
    if (thrown != null) {
      throw Threads.unchecked(thrown);
    }
  }
}
