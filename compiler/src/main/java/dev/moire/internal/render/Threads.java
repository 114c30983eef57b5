package dev.moire.internal.render;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.codegen.Generator;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.RenderException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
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
   * Does some work on one of these threads and waits for its end. The work's own switch follows
   * that of the caller, and is also thrown if the calling thread is interrupted.
   */
  public static <T> T call(Cancellation cancellation, Function<Cancellation, T> work) {
    var own = new Cancellation();
    Runnable follow = own::cancel;
    cancellation.addListener(follow);
    CompletableFuture<T> result = start(() -> work.apply(own));
    try {
      return result.get();
    } catch (InterruptedException interrupted) {
      own.cancel();
      Thread.currentThread().interrupt();
      return join(result);
    } catch (ExecutionException failure) {
      throw unchecked(requireNonNull(failure.getCause()));
    } finally {
      cancellation.removeListener(follow);
    }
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
