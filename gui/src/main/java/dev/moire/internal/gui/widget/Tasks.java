package dev.moire.internal.gui.widget;

import dev.moire.internal.scene.Cancellation;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Work off the UI thread. */
public final class Tasks {
  /** Room for the compiler's recursion over the most deeply nested script that it accepts. */
  private static final long STACK_BYTES = 64L << 20;

  private Tasks() {}

  /** A queue served by one thread, which does not keep the process alive. */
  public static ExecutorService thread(String name) {
    return Executors.newSingleThreadExecutor(
        Thread.ofPlatform().name("moire-" + name).daemon().stackSize(STACK_BYTES).factory());
  }

  /** Throws the switch after a delay. */
  public static void cancelAfter(Duration delay, Cancellation cancellation) {
    CompletableFuture.delayedExecutor(delay.toNanos(), TimeUnit.NANOSECONDS, Runnable::run)
        .execute(cancellation::cancel);
  }

  /** Waits, and throws as {@link Cancellation#check} does as soon as the switch is thrown. */
  public static void pause(Duration delay, Cancellation cancellation) {
    var woken = new CompletableFuture<Boolean>();
    Runnable wake = () -> woken.complete(true);
    cancellation.addListener(wake);
    woken.completeOnTimeout(false, delay.toNanos(), TimeUnit.NANOSECONDS).join();
    cancellation.removeListener(wake);
    cancellation.check();
  }
}
