package dev.moire.internal.cli;

import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;

/**
 * Shows the share done, the frames a second and the time left on the status line, once a job has
 * lasted a moment.
 */
final class ProgressBar implements DoubleConsumer {
  private static final int WIDTH = 30;
  private static final long DELAY = 300_000_000;
  private static final long INTERVAL = 100_000_000;

  private final Terminal terminal;
  private final LongSupplier nanoseconds;
  private final long start;
  private long nextDrawing = DELAY;
  private double share;
  private int frames;

  /** When the first frame was done; the time before it went into starting up. */
  private long firstFrame;

  ProgressBar(Terminal terminal, LongSupplier nanoseconds) {
    this.terminal = terminal;
    this.nanoseconds = nanoseconds;
    start = nanoseconds.getAsLong();
  }

  @Override
  public synchronized void accept(double value) {
    share = value;
    draw();
  }

  /** Hears how many frames of an animation are done. */
  synchronized void framesDone(int count) {
    frames = count;
    firstFrame = count == 1 ? nanoseconds.getAsLong() - start : firstFrame;
    draw();
  }

  private void draw() {
    if (!terminal.isScreen()) {
      return;
    }
    long elapsed = nanoseconds.getAsLong() - start;
    if (elapsed < nextDrawing || (share <= 0 && frames < 2)) {
      return;
    }
    nextDrawing = elapsed + INTERVAL;
    boolean paced = frames > 1 && elapsed > firstFrame;
    double rate = paced ? (frames - 1) * 1e9 / (elapsed - firstFrame) : 0;
    String pace =
        paced ? String.format(Locale.ROOT, "  frame %d  %.1f frames/s", frames, rate) : "";
    // A stream has no known end.
    terminal.status(share <= 0 ? pace.strip() : bar(paced ? frames / rate : elapsed / 1e9, pace));
  }

  private String bar(double secondsSoFar, String pace) {
    int filled = (int) (share * WIDTH);
    long seconds = Math.round(secondsSoFar * (1 - share) / share);
    return String.format(
        Locale.ROOT,
        "[%s%s] %3d%%%s  %d:%02d left",
        "#".repeat(filled),
        "-".repeat(WIDTH - filled),
        (int) (share * 100),
        pace,
        seconds / 60,
        seconds % 60);
  }
}
