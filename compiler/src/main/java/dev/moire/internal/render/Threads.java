package dev.moire.internal.render;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.codegen.Generator;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.RenderException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** The threads that compile and render. Scripts nest and recurse, so their stacks are large. */
public final class Threads {
  /** Address space, of which only the touched pages cost memory. */
  private static final long STACK_BYTES = 2 * Generator.STACK_BYTES;

  private static final ExecutorService POOL =
      Executors.newCachedThreadPool(
          Thread.ofPlatform().daemon().stackSize(STACK_BYTES).name("moire-", 1).factory());

  private Threads() {}

  public static <T> CompletableFuture<T> start(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, POOL);
  }

  /** Waits for some work, and throws what it threw. */
  public static <T> T join(CompletableFuture<T> work) {
    try {
      return work.join();
    } catch (CompletionException failure) {
      throw unchecked(requireNonNull(failure.getCause()));
    }
  }

  /** Waits for work that cannot be stopped, but only until the switch is thrown. */
  public static <T> T join(CompletableFuture<T> work, Cancellation cancellation) {
    CompletableFuture<T> wait = work.copy();
    Runnable giveUp = () -> wait.completeExceptionally(RenderException.cancelled());
    cancellation.addListener(giveUp);
    try {
      return join(wait);
    } finally {
      cancellation.removeListener(giveUp);
    }
  }

  /**
   * Does some work on one of these threads and waits for its end. An interrupt does not stop it.
   */
  public static <T> T call(Supplier<T> work) {
    return join(start(work));
  }

  static RuntimeException unchecked(Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    return failure instanceof RuntimeException unchecked
        ? unchecked
        : new IllegalStateException(failure);
  }
}
