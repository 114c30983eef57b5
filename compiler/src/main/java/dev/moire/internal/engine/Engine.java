package dev.moire.internal.engine;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.tree.Filter;
import java.time.Duration;
import java.util.Map;

/**
 * Compiles and renders frames. It keeps recent kernels and the results of native filters, so a
 * frame that differs only in values, size or time compiles nothing. Threads may share an engine,
 * and it may be closed during a render. Failures are {@link RenderException}s.
 */
public final class Engine implements AutoCloseable {
  public Engine() {}

  /** Starts loading LLVM on another thread, for a process that will soon render. */
  public static void preload() {}

  /** Fills the output with a part of the frame, compiling first if need be. */
  public void render(Frame frame, Viewport viewport, PixelBuffer output, RenderControl control) {
    throw new UnsupportedOperationException();
  }

  /** Prints a stage of the frame's compilation, for 8-bit output. */
  public String explain(Frame frame, Listing listing) {
    throw new UnsupportedOperationException();
  }

  /** Interprets one pixel. */
  public Inspection inspect(Frame frame, int column, int row, Cancellation cancellation) {
    throw new UnsupportedOperationException();
  }

  /** For each line (from 1) of the filter's source that computes something, how often it runs. */
  public static Map<Integer, Rate> rates(Filter filter) {
    throw new UnsupportedOperationException();
  }

  /** How many kernels this engine has compiled, and how long that took in all. */
  public Statistics statistics() {
    throw new UnsupportedOperationException();
  }

  /** Forgets the results of native filters, so that the next render computes them afresh. */
  public void forgetMaps() {}

  @Override
  public void close() {}

  /** Running totals of an engine's compilations. */
  public record Statistics(int compilations, Duration compileTime) {}
}
