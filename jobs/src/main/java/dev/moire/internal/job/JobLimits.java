package dev.moire.internal.job;

import dev.moire.internal.document.Job;
import dev.moire.internal.imaging.clip.MediaDecoder;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.render.Threads;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * How far a job may go.
 *
 * @param maxPixels of each input and of the canvas
 * @param timeout for decoding, compiling, rendering and writing one output
 */
public record JobLimits(long maxPixels, Optional<Duration> timeout) {
  public static final JobLimits DEFAULT =
      new JobLimits(ImageDecoder.DEFAULT_MAX_PIXELS, Optional.empty());

  public ImageDecoder decoder() {
    return new ImageDecoder(maxPixels);
  }

  /** A decoder of clips too. */
  public MediaDecoder media() {
    return new MediaDecoder(decoder());
  }

  /** Refuses a canvas that is too large, or else runs work on the job under the timeout. */
  public void enforce(Job job, RenderControl control, Consumer<RenderControl> work) {
    check(job);
    timed(control, work);
  }

  /** Refuses a canvas that is too large. */
  public void check(Job job) {
    if (job.canvas().pixels() > maxPixels) {
      throw JobException.failure(
          "a canvas of "
              + job.canvas()
              + " has more than "
              + maxPixels
              + " pixels; --max-pixels raises the limit");
    }
  }

  /**
   * Decodes an image for work that is {@link #timed}. A decoder does not watch the switch, so it is
   * interrupted and left to end on a thread of its own.
   */
  public DecodedImage decode(Supplier<DecodedImage> decoding, RenderControl control) {
    if (timeout.isEmpty()) {
      return decoding.get();
    }
    var thread = new CompletableFuture<Thread>();
    CompletableFuture<DecodedImage> picture =
        CompletableFuture.supplyAsync(
            decoding,
            task -> thread.complete(Thread.ofPlatform().daemon().name("moire-decode").start(task)));
    try {
      return Threads.join(picture, control.cancellation());
    } catch (RenderException cancelled) {
      thread.join().interrupt();
      var _ = picture.thenAccept(DecodedImage::close);
      throw cancelled;
    }
  }

  /** Runs work under the timeout. */
  public void timed(RenderControl control, Consumer<RenderControl> work) {
    if (timeout.isEmpty()) {
      work.accept(control);
    } else {
      within(timeout.get(), control, work);
    }
  }

  private static void within(Duration time, RenderControl control, Consumer<RenderControl> work) {
    var timed = new Cancellation();
    Runnable cancel = timed::cancel;
    control.cancellation().addListener(cancel);
    Thread timer =
        Thread.ofPlatform()
            .daemon()
            .name("moire-timeout")
            .start(
                () -> {
                  try {
                    Thread.sleep(time);
                    timed.cancel();
                  } catch (InterruptedException _) {
                    // The work has ended in time.
                  }
                });
    try {
      work.accept(control.withCancellation(timed));
    } catch (RenderException e) {
      control.cancellation().check();
      if (e.reason() != RenderException.Reason.CANCELLED) {
        throw e;
      }
      throw JobException.failure(
          "the render timed out after " + SettingText.format(time.toNanos() / 1e9f) + " s");
    } finally {
      timer.interrupt();
      control.cancellation().removeListener(cancel);
    }
  }
}
