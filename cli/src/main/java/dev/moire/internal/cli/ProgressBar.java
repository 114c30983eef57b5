package dev.moire.internal.cli;

import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;

/** Shows the share done and the time left on the status line, once a job has lasted a moment. */
final class ProgressBar implements DoubleConsumer {
  private static final int WIDTH = 30;
  private static final long DELAY = 300_000_000;
  private static final long INTERVAL = 100_000_000;

  private final Terminal terminal;
  private final LongSupplier nanoseconds;
  private final long start;
  private long nextDrawing = DELAY;

  ProgressBar(Terminal terminal, LongSupplier nanoseconds) {
    this.terminal = terminal;
    this.nanoseconds = nanoseconds;
    start = nanoseconds.getAsLong();
  }

  @Override
  public synchronized void accept(double share) {
    long elapsed = nanoseconds.getAsLong() - start;
    if (elapsed < nextDrawing || share <= 0) {
      return;
    }
    nextDrawing = elapsed + INTERVAL;
    int filled = (int) (share * WIDTH);
    long seconds = Math.round(elapsed / 1e9 * (1 - share) / share);
    terminal.status(
        String.format(
            Locale.ROOT,
            "[%s%s] %3d%%  %d:%02d left",
            "#".repeat(filled),
            "-".repeat(WIDTH - filled),
            (int) (share * 100),
            seconds / 60,
            seconds % 60));
  }
}
