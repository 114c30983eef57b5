package dev.moire.internal.scene;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * How a caller steers and watches a render. None of it changes a pixel.
 *
 * @param progress told the share done, in 0..1, from any thread; first 0, once compiling is over
 * @param printer given each line of {@code print}, in pixel order, without its line end
 */
public record RenderControl(
    int threads, Cancellation cancellation, DoubleConsumer progress, Consumer<String> printer) {
  /** All cores, a switch of its own, and nobody listening. */
  public static RenderControl standard() {
    return new RenderControl(
        Runtime.getRuntime().availableProcessors(), new Cancellation(), _ -> {}, _ -> {});
  }

  public RenderControl withThreads(int value) {
    return new RenderControl(value, cancellation, progress, printer);
  }

  public RenderControl withCancellation(Cancellation value) {
    return new RenderControl(threads, value, progress, printer);
  }

  public RenderControl withProgress(DoubleConsumer value) {
    return new RenderControl(threads, cancellation, value, printer);
  }

  public RenderControl withPrinter(Consumer<String> value) {
    return new RenderControl(threads, cancellation, progress, value);
  }
}
