package dev.moire.internal.engine;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.jit.QuickLoad;
import dev.moire.internal.plan.StagePlan;
import dev.moire.internal.plan.Summary;
import dev.moire.internal.program.Binding;
import dev.moire.internal.render.Run;
import dev.moire.internal.render.StageCache;
import dev.moire.internal.render.Stages;
import dev.moire.internal.render.Threads;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.stage.Strip;
import dev.moire.internal.tree.Filter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiFunction;

/**
 * Plans, compiles and renders frames. It keeps recent kernels and stages, so a frame that differs
 * only in values, size or time compiles nothing. Threads may share an engine, and it may be closed
 * during a render, which then runs to its end. Failures are {@link RenderException}s.
 */
public final class Engine implements AutoCloseable {
  /**
   * Running totals of an engine's work.
   *
   * @param stages how often the computing of a stage has begun
   * @param stageBytes how much memory the stages take now
   */
  public record Statistics(int compilations, Duration compileTime, int stages, long stageBytes) {}

  private final Pipeline pipeline;
  private final KernelCache kernels;
  private final StageCache stages;
  private int running;
  private boolean closed;

  public Engine() {
    this(Tuning.standard());
  }

  public Engine(Tuning tuning) {
    this.pipeline = new Pipeline(tuning);
    this.kernels = new KernelCache(pipeline);
    this.stages = new StageCache(tuning.cpu(), tuning.stages());
  }

  /** Starts loading LLVM on another thread, for a process of Moire's own that will soon render. */
  public static void preload() {
    Thread.ofPlatform().daemon().start(QuickLoad::load);
  }

  /** For each line (from 1) of the filter's source that computes something, how often it runs. */
  public static Map<Integer, Rate> rates(Filter filter) {
    return Threads.call(() -> LineRates.of(filter));
  }

  /** What the planner makes of a frame. */
  public static StagePlan plan(Frame frame) {
    return Threads.call(() -> StagePlan.of(frame));
  }

  /** What a filter does, whatever its values. */
  public static Summary summary(Filter filter) {
    return Threads.call(() -> Summary.of(filter));
  }

  /** Fills the output with a part of the frame, compiling first if need be. */
  public void render(Frame frame, Viewport viewport, PixelBuffer output, RenderControl control) {
    List<PixelBuffer> buffers = new ArrayList<>(frame.sources());
    buffers.add(output);
    work(
        buffers,
        control,
        (own, held) -> {
          paint(StagePlan.kernels(frame).getLast(), viewport, Strip.of(output), own, held);
          return output;
        });
  }

  /** Prints the frame's plan, or a stage of the compilation of each kernel, for 8-bit output. */
  public String explain(Frame frame, Listing listing) {
    return Threads.call(
        () ->
            listing == Listing.PLAN
                ? StagePlan.of(frame).print()
                : list(StagePlan.kernels(frame), listing));
  }

  /** Interprets one pixel. */
  public Inspection inspect(Frame frame, int column, int row, Cancellation cancellation) {
    return work(
        List.copyOf(frame.sources()),
        RenderControl.standard().withCancellation(cancellation),
        (own, held) ->
            new PixelTracer(held, own.cancellation())
                .inspect(StagePlan.kernels(frame), column, row));
  }

  public Statistics statistics() {
    KernelCache.Totals totals = kernels.totals();
    return new Statistics(totals.compilations(), totals.time(), stages.begun(), stages.bytes());
  }

  /** Forgets all stages, so that the next render computes them afresh. */
  public void forgetStages() {
    stages.clear();
  }

  @Override
  public synchronized void close() {
    closed = true;
    freeIfIdle();
  }

  private String list(List<Frame> frames, Listing listing) {
    var text = new StringJoiner("\n");
    for (int i = 0; i < frames.size(); i++) {
      PixelFormat format = i == frames.size() - 1 ? PixelFormat.U8 : PixelFormat.F32;
      if (frames.size() > 1) {
        text.add("; stage " + (i + 1));
      }
      text.add(pipeline.explain(new Binding(frames.get(i)).specification(format), listing));
    }
    return text.toString();
  }

  /** Renders a frame that has been planned. */
  private void paint(
      Frame frame, Viewport viewport, Strip output, RenderControl control, Stages held) {
    if (frame.settings().antialiasing() instanceof Antialiasing.Adaptive) {
      new AdaptiveSupersampling(this::run).paint(frame, viewport, output, control, held);
    } else {
      run(frame, viewport, output, control, held);
    }
  }

  private void run(
      Frame frame, Viewport viewport, Strip output, RenderControl control, Stages held) {
    if (output.width() > 0 && output.rows() > 0) {
      var binding = new Binding(frame);
      kernels.use(
          binding.specification(viewport, output.buffer().format(), output.width(), output.rows()),
          control.cancellation(),
          kernel -> Run.fill(kernel, binding, viewport, output, control, held));
    }
  }

  /** Does some work on a thread of the engine's, while the engine and some buffers stay alive. */
  private <T> T work(
      List<PixelBuffer> buffers, RenderControl control, BiFunction<RenderControl, Stages, T> work) {
    List<PixelBuffer> retained = new ArrayList<>();
    enter();
    try {
      for (PixelBuffer buffer : buffers) {
        buffer.retain();
        retained.add(buffer);
      }
      return Threads.call(
          () -> {
            control.cancellation().check();
            try (var held = new Stages(stages, this::paint, control)) {
              return work.apply(control, held);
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
      stages.close();
    }
  }
}
