package dev.moire.internal.engine;

import dev.moire.internal.program.Specification;
import dev.moire.internal.render.Kernel;
import dev.moire.internal.render.Threads;
import dev.moire.internal.scene.Cancellation;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** The most recently used kernels. One that is dropped lives on until its last render ends. */
final class KernelCache implements AutoCloseable {
  private static final int CAPACITY = 48;

  /** A kernel that is compiled or will be. The cache counts as one of its users. */
  private record Entry(CompletableFuture<Kernel> kernel, AtomicInteger users) {
    @SuppressWarnings("FutureReturnValueIgnored") // A kernel that failed has nothing to free.
    void release() {
      if (users.decrementAndGet() == 0) {
        kernel.thenAccept(Kernel::close);
      }
    }
  }

  /** How many kernels have been compiled, and how long that took in all. */
  record Totals(int compilations, Duration time) {}

  private final Pipeline pipeline;

  /** The least recently used comes first. */
  private final SequencedMap<Specification, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);

  private Totals totals = new Totals(0, Duration.ZERO);

  KernelCache(Pipeline pipeline) {
    this.pipeline = pipeline;
  }

  /** Lends a kernel out. A compilation cannot be stopped, but the wait for it can. */
  void use(Specification specification, Cancellation cancellation, Consumer<Kernel> user) {
    Entry entry = acquire(specification);
    try {
      user.accept(Threads.join(entry.kernel, cancellation));
    } finally {
      entry.release();
    }
  }

  synchronized Totals totals() {
    return totals;
  }

  private synchronized Entry acquire(Specification specification) {
    Entry entry =
        entries.computeIfAbsent(
            specification,
            _ -> new Entry(Threads.start(() -> compile(specification)), new AtomicInteger(1)));
    entry.users.incrementAndGet();
    if (entries.size() > CAPACITY) {
      entries.pollFirstEntry().getValue().release();
    }
    return entry;
  }

  private Kernel compile(Specification specification) {
    long start = System.nanoTime();
    Kernel kernel = pipeline.compile(specification);
    synchronized (this) {
      totals =
          new Totals(totals.compilations() + 1, totals.time().plusNanos(System.nanoTime() - start));
    }
    return kernel;
  }

  @Override
  public synchronized void close() {
    entries.values().forEach(Entry::release);
    entries.clear();
  }
}
