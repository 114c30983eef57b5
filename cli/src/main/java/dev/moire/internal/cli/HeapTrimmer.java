package dev.moire.internal.cli;

import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * Keeps the heap of a long job from growing with its number of files or frames. The serial
 * collector, which starts soonest, frees nothing that it has once promoted until the heap is at its
 * limit. That limit is most of the machine's memory, which the pixels outside the heap need.
 */
final class HeapTrimmer {
  /** A heap of up to this size is left alone, so a short job never pays for a collection. */
  static final long LEAST_BYTES = 64L << 20;

  private static final Duration PERIOD = Duration.ofMillis(50);

  private final LongSupplier usedBytes;
  private final Runnable collection;
  private long limit = LEAST_BYTES;

  HeapTrimmer(LongSupplier usedBytes, Runnable collection) {
    this.usedBytes = usedBytes;
    this.collection = collection;
  }

  /** Watches this process's heap until it ends. */
  static void start() {
    Runtime runtime = Runtime.getRuntime();
    var trimmer = new HeapTrimmer(() -> runtime.totalMemory() - runtime.freeMemory(), runtime::gc);
    Thread.ofPlatform().daemon().name("moire-heap").start(trimmer::watch);
  }

  private void watch() {
    try {
      while (true) {
        Thread.sleep(PERIOD);
        check();
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /** Collects once the heap has doubled, so the time is linear in what a job really keeps. */
  void check() {
    if (usedBytes.getAsLong() > limit) {
      collection.run();
      limit = Math.max(LEAST_BYTES, 2 * usedBytes.getAsLong());
    }
  }
}
