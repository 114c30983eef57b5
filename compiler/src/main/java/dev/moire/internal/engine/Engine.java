package dev.moire.internal.engine;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.jit.QuickLoad;
import dev.moire.internal.program.Binding;
import dev.moire.internal.render.MapCache;
import dev.moire.internal.render.Maps;
import dev.moire.internal.render.Run;
import dev.moire.internal.render.Threads;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.tree.Filter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Compiles and renders frames. It keeps recent kernels and the results of native filters, so a
 * frame that differs only in values, size or time compiles nothing. Threads may share an engine,
 * and it may be closed during a render, which then runs to its end. Failures are {@link
 * RenderException}s.
 */
public final class Engine implements AutoCloseable {
  /** Running totals of an engine's compilations. */
  public record Statistics(int compilations, Duration compileTime) {}

  private final Pipeline pipeline;
  private final KernelCache kernels;
  private final MapCache maps;
  private int running;
  private boolean closed;

  public Engine() {
    this(Tuning.standard());
  }

  public Engine(Tuning tuning) {
    this.pipeline = new Pipeline(tuning);
    this.kernels = new KernelCache(pipeline);
    this.maps = new MapCache(tuning.cpu());
  }

  /** Starts loading LLVM on another thread, for a process of Moire's own that will soon render. */
  public static void preload() {
    Thread.ofPlatform().daemon().start(QuickLoad::load);
  }

  /** For each line (from 1) of the filter's source that computes something, how often it runs. */
  public static Map<Integer, Rate> rates(Filter filter) {
    return Threads.join(Threads.start(() -> LineRates.of(filter)));
  }

  /** Fills the output with a part of the frame, compiling first if need be. */
  public void render(Frame frame, Viewport viewport, PixelBuffer output, RenderControl control) {
    var binding = new Binding(frame);
    List<PixelBuffer> buffers = new ArrayList<>(binding.rasters());
    buffers.add(output);
    work(
        buffers,
        control,
        (own, held) -> {
          fill(binding, viewport, output, own, held);
          return output;
        });
  }

  /** Prints a stage of the frame's compilation, for 8-bit output. */
  public String explain(Frame frame, Listing listing) {
    return Threads.join(
        Threads.start(
            () -> pipeline.explain(new Binding(frame).specification(PixelFormat.U8), listing)));
  }

  /** Interprets one pixel. */
  public Inspection inspect(Frame frame, int column, int row, Cancellation cancellation) {
    var binding = new Binding(frame);
    return work(
        binding.rasters(),
        RenderControl.standard().withCancellation(cancellation),
        (own, held) -> new Inspector(held, own.cancellation()).inspect(binding, column, row));
  }

  /** How many kernels this engine has compiled, and how long that took in all. */
  public Statistics statistics() {
    return kernels.statistics();
  }

  /** Forgets the results of native filters, so that the next render computes them afresh. */
  public void forgetMaps() {
    maps.clear();
  }

  @Override
  public synchronized void close() {
    closed = true;
    freeIfIdle();
  }

  private void fill(
      Binding binding, Viewport viewport, PixelBuffer output, RenderControl control, Maps held) {
    if (output.width() > 0 && output.height() > 0) {
      kernels.use(
          binding.specification(viewport, output.format(), output.width(), output.height()),
          control.cancellation(),
          kernel -> Run.fill(kernel, binding, viewport, output, control, held));
    }
  }

  private void paint(Frame frame, PixelBuffer output, RenderControl control, Maps held) {
    fill(new Binding(frame), Viewport.ORIGIN, output, control, held);
  }

  /** Does some work on a thread of the engine's, while the engine and some buffers stay alive. */
  private <T> T work(
      List<PixelBuffer> buffers, RenderControl control, BiFunction<RenderControl, Maps, T> work) {
    List<PixelBuffer> retained = new ArrayList<>();
    enter();
    try {
      for (PixelBuffer buffer : buffers) {
        buffer.retain();
        retained.add(buffer);
      }
      return Threads.call(
          control.cancellation(),
          cancellation -> {
            cancellation.check();
            RenderControl own = control.withCancellation(cancellation);
            try (var held = new Maps(maps, this::paint, own)) {
              return work.apply(own, held);
            }
          });
    } finally {
      retained.forEach(PixelBuffer::release);
      leave();
    }
  }

  private synchronized void enter() {
    if (closed) {
      throw new IllegalStateException("the engine is closed");
    }
    running++;
  }

  private synchronized void leave() {
    running--;
    freeIfIdle();
  }

  private void freeIfIdle() {
    if (closed && running == 0) {
      kernels.close();
      maps.close();
    }
  }
}
