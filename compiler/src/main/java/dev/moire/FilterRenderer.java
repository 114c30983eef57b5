package dev.moire;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.scene.Viewport;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** One filter's engine, with the API's promises about closing, progress and exceptions. */
final class FilterRenderer implements AutoCloseable {
  private final Engine engine = new Engine();
  private final Cancellation closed = new Cancellation();

  /** A new buffer that holds the whole frame. */
  PixelBuffer render(Frame frame, PixelFormat format, RenderControl control) {
    return run(
        control,
        (_, own) ->
            PixelBuffer.painted(
                frame.width(),
                frame.height(),
                format,
                output -> {
                  engine.render(frame, Viewport.ORIGIN, output, own);
                  own.progress().accept(1);
                  own.cancellation().check();
                }));
  }

  <T> T run(RenderControl control, BiFunction<Engine, RenderControl, T> work) {
    if (closed.isCancelled()) {
      throw new IllegalStateException("the filter is closed");
    }
    var stop = new Cancellation();
    var progress = new Progress(control.progress(), stop);
    RenderControl own = control.withCancellation(stop).withProgress(progress);
    Runnable cancel = stop::cancel;
    closed.addListener(cancel);
    control.cancellation().addListener(cancel);
    try {
      return work.apply(engine, own);
    } catch (RenderException | ImageException e) {
      progress.rethrow();
      throw stop.isCancelled()
          ? new CancellationException("the render was cancelled")
          : new LimitException(e);
    } finally {
      control.cancellation().removeListener(cancel);
      closed.removeListener(cancel);
    }
  }

  @Override
  public void close() {
    closed.cancel();
    engine.close();
  }

  /** Tells a listener of rising shares, one at a time, and stops the render if it throws. */
  private static final class Progress implements DoubleConsumer {
    private final DoubleConsumer listener;
    private final Cancellation stop;
    private double reported;
    private @Nullable RuntimeException failure;

    Progress(DoubleConsumer listener, Cancellation stop) {
      this.listener = listener;
      this.stop = stop;
    }

    @Override
    public synchronized void accept(double share) {
      if (share > reported && !stop.isCancelled()) {
        reported = share;
        try {
          listener.accept(share);
        } catch (RuntimeException e) {
          failure = e;
          stop.cancel();
        }
      }
    }

    synchronized void rethrow() {
      if (failure != null) {
        throw failure;
      }
    }
  }
}
