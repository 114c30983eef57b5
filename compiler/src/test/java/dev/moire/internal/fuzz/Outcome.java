package dev.moire.internal.fuzz;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.tree.Filter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** How a render ended. */
sealed interface Outcome {
  /** Two are equal if all bits are, but that any NaN equals any other. */
  record Rendered(List<Rgba> pixels, List<String> printed) implements Outcome {}

  /** It reached a stated limit, or ran out of time. */
  record Stopped(RenderException.Reason reason, String message) implements Outcome {}

  record Threw(Throwable thrown) implements Outcome {}

  /** One way to fill a buffer. */
  @FunctionalInterface
  interface Renderer {
    void render(Frame frame, Viewport viewport, PixelBuffer output, RenderControl control);
  }

  static Outcome of(Filter filter, Conditions conditions, Duration patience, Renderer renderer) {
    List<PixelBuffer> bitmaps = conditions.bitmaps().stream().map(Swatch::paint).toList();
    List<String> printed = Collections.synchronizedList(new ArrayList<>());
    RenderControl control =
        RenderControl.standard().withThreads(conditions.threads()).withPrinter(printed::add);
    CompletableFuture.delayedExecutor(patience.toMillis(), TimeUnit.MILLISECONDS)
        .execute(control.cancellation()::cancel);
    int width = conditions.output().width();
    int height = conditions.output().height();
    // Memory is reused, and what the last render left in it must not pass for this one's work.
    var litter = new Swatch(width, height, conditions.format(), Swatch.Contents.TRANSLUCENT, 0);
    try (PixelBuffer output = litter.paint()) {
      renderer.render(conditions.frame(filter, bitmaps), conditions.viewport(), output, control);
      return new Rendered(
          IntStream.range(0, width * height)
              .mapToObj(i -> output.get(i % width, i / width))
              .toList(),
          printed);
    } catch (RenderException stop) {
      return new Stopped(stop.reason(), String.valueOf(stop.getMessage()));
    } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
      return new Threw(thrown);
    } finally {
      bitmaps.forEach(PixelBuffer::close);
    }
  }
}
