package dev.moire.internal.render;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.moire.internal.codegen.HostCalls;
import dev.moire.internal.codegen.Records;
import dev.moire.internal.codegen.Status;
import dev.moire.internal.codegen.ThreadField;
import dev.moire.internal.llvm.Memory;
import dev.moire.internal.program.Binding;
import dev.moire.internal.program.Limits;
import dev.moire.internal.program.Printed;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.SiteReader;
import dev.moire.internal.program.StatisticQuery;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.slice.Slices;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.stage.Strip;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleSupplier;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** One run of a kernel over an output: the memory that it reads, its slices in order, its fate. */
public final class Run implements AutoCloseable {
  /** An output of this size would leave the cache before anyone reads it. */
  private static final long STREAMED_BYTES = 32L << 20;

  private final Kernel kernel;
  private final Program program;
  private final Binding binding;
  private final RenderControl control;
  private final Stages stages;
  private final RunMemory scratch;
  private final MemorySegment status;
  private final RasterTable rasters;
  private final StageFeed feed;

  /** One for each thread. */
  private final List<MemorySegment> contexts = new ArrayList<>();

  private volatile @Nullable Throwable failure;

  private Run(
      Kernel kernel, Binding binding, RenderControl control, Stages stages, RunMemory scratch) {
    this.kernel = kernel;
    this.program = kernel.slices.program();
    this.binding = binding;
    this.control = control;
    this.stages = stages;
    this.scratch = scratch;
    this.status = scratch.words(1);
    this.rasters = new RasterTable(binding, kernel.rasterCapacity, scratch);
    this.feed = new StageFeed(kernel, binding, rasters, stages);
  }

  /** Fills the output. The caller is one of the {@link Threads}, and keeps the buffers alive. */
  public static void fill(
      Kernel kernel,
      Binding binding,
      Viewport viewport,
      Strip output,
      RenderControl control,
      Stages stages) {
    try (var scratch = new RunMemory();
        var run = new Run(kernel, binding, control, stages, scratch)) {
      Runnable stop = run::stop;
      control.cancellation().addListener(stop);
      try {
        run.fill(viewport, output);
      } finally {
        control.cancellation().removeListener(stop);
      }
    }
  }

  private void fill(Viewport viewport, Strip output) {
    control.progress().accept(0);
    int regions = Regions.of(kernel.plan, output.width(), output.rows()).count();
    int threads = kernel.plan.prints() ? 1 : Math.clamp(control.threads(), 1, regions);
    MemorySegment frame =
        scratch
            .words(kernel.slices.words(Rate.FRAME))
            .copyFrom(MemorySegment.ofArray(binding.inputs(viewport)));
    MemorySegment shared = sharedFields(frame, viewport, output);
    while (contexts.size() < threads) {
      addContext(shared);
    }
    feed.beforeFrame();
    run(Rate.FRAME, contexts.getFirst());
    feed.afterFrame(frame.toArray(JAVA_INT));
    // Only with whole steps are the rows of a strip exactly those of the output.
    boolean splits =
        feed.streams() && viewport.step() == 1 && viewport.top() == Math.rint(viewport.top());
    int stripRows = splits ? stages.stripRows(output.width()) : output.rows();
    for (int top = 0, rows; top < output.rows(); top += rows) {
      int left = output.rows() - top;
      rows = left < stripRows * 1.5 ? left : stripRows;
      fillStrip(viewport, output, top, rows);
    }
  }

  private void fillStrip(Viewport whole, Strip output, int top, int rows) {
    var viewport = new Viewport(whole.left(), whole.top() + top, whole.step());
    Strip strip = output.part(top, rows);
    feed.beforeStrip(viewport, strip);
    for (MemorySegment context : contexts) {
      point(context, ThreadField.OUTPUT, strip.memory());
      context.set(JAVA_INT, ThreadField.OUTPUT_HEIGHT.offset(), rows);
      context.set(JAVA_DOUBLE, ThreadField.TOP.offset(), viewport.top());
    }
    run(Rate.ROW, contexts.getFirst());
    if (top == 0) {
      run(Rate.COLUMN, contexts.getFirst());
    }
    Regions regions = Regions.of(kernel.plan, strip.width(), rows);
    int count = regions.count();
    var done = new AtomicInteger();
    new ThreadTeam(contexts.size(), control.cancellation())
        .run(
            count,
            (region, worker) -> {
              regions.select(region, contexts.get(worker));
              run(Rate.PIXEL, contexts.get(worker));
              report(() -> (top + (double) rows * done.incrementAndGet() / count) / output.rows());
            });
  }

  /** The share never falls, whichever thread reports it. */
  private synchronized void report(DoubleSupplier share) {
    try {
      control.progress().accept(share.getAsDouble());
    } catch (RuntimeException thrown) {
      fail(thrown);
      throw thrown;
    }
  }

  private void run(Rate rate, MemorySegment context) {
    kernel.run(rate, context);
    int code = status.get(JAVA_INT, 0);
    if (code == Status.TOO_DEEP.code()) {
      throw Limits.tooDeep();
    }
    if (code == Status.TOO_MANY_RECORDS.code()) {
      throw Limits.tooManyRecords();
    }
    if (code != Status.RUNNING.code()) {
      Throwable cause = failure;
      throw cause != null ? Threads.unchecked(cause) : RenderException.cancelled();
    }
  }

  private MemorySegment sharedFields(MemorySegment frame, Viewport viewport, Strip output) {
    Slices slices = kernel.slices;
    MemorySegment context = scratch.words(ThreadField.BYTES / Integer.BYTES);
    float[] tables = binding.tables();
    long paddedWidth = (long) output.width() + kernel.plan.lanes();
    point(context, ThreadField.FRAME_SLOTS, frame);
    point(
        context,
        ThreadField.ROW_SLOTS,
        scratch.words((long) slices.words(Rate.ROW) * output.rows()));
    point(
        context, ThreadField.COLUMN_SLOTS, scratch.words(slices.words(Rate.COLUMN) * paddedWidth));
    point(context, ThreadField.RASTERS, rasters.memory());
    point(
        context,
        ThreadField.TABLES,
        scratch.words(tables.length).copyFrom(MemorySegment.ofArray(tables)));
    point(context, ThreadField.STATUS, status);

    context.set(JAVA_INT, ThreadField.TABLE_WORDS.offset(), tables.length);
    context.set(JAVA_INT, ThreadField.OUTPUT_WIDTH.offset(), output.width());

    boolean streams =
        output.memory().byteSize() >= STREAMED_BYTES
            && output.buffer().rowBytes() % Memory.CACHE_LINE == 0;
    context.set(JAVA_INT, ThreadField.OUTPUT_STREAMS.offset(), streams ? 1 : 0);
    context.set(JAVA_DOUBLE, ThreadField.LEFT.offset(), viewport.left());
    context.set(JAVA_DOUBLE, ThreadField.TOP.offset(), viewport.top());
    context.set(JAVA_DOUBLE, ThreadField.STEP.offset(), viewport.step());
    return context;
  }

  private void addContext(MemorySegment shared) {
    MemorySegment context = scratch.words(ThreadField.BYTES / Integer.BYTES).copyFrom(shared);
    MemorySegment records =
        scratch.words(kernel.plan.allocates() ? Records.words(kernel.plan.lanes()) : 0);
    MemorySegment messages = scratch.words(kernel.plan.messageWords());
    point(context, ThreadField.RECORDS, records);
    point(context, ThreadField.MESSAGES, messages);
    point(context, ThreadField.WINDOWS, scratch.words(kernel.plan.windowWords()));
    contexts.add(context);
    if (callsBack()) {
      Upcalls.connect(
          context,
          (site, words) -> {
            try {
              // Once a run is stopped its values mean nothing.
              return status.get(JAVA_INT, 0) == Status.RUNNING.code()
                  ? answer(site, words, messages, records)
                  : 0;
            } catch (Throwable thrown) {
              fail(thrown);
              return 0;
            }
          });
    }
  }

  private int answer(int site, int words, MemorySegment messages, MemorySegment records) {
    MemorySegment message =
        messages.asSlice((long) HostCalls.messageStart(program, site) * Integer.BYTES);
    if (site == program.sites().size()) {
      control.printer().accept(Printed.line(words, i -> message.getAtIndex(JAVA_INT, i)));
      return 0;
    }
    var reader =
        new SiteReader(
            program,
            binding,
            (handle, field) ->
                records.getAtIndex(JAVA_INT, Records.word(handle, field, kernel.plan.lanes())));
    IntUnaryOperator operands = i -> message.getAtIndex(JAVA_INT, 1L + i);
    Program.Site asked = program.sites().get(site);
    int handle =
        reader
            .query(asked, operands)
            .map(query -> StatisticQuery.encode(feed.statistic(query)))
            .orElseGet(() -> feed.handleOf(asked, reader.read(asked, operands)));
    message.set(JAVA_INT, 0, reader.readRecords() ? 0 : handle);
    return handle;
  }

  private boolean callsBack() {
    return kernel.plan.messageWords() > 0;
  }

  private synchronized void fail(Throwable thrown) {
    if (failure == null) {
      failure = thrown;
    }
    stop();
  }

  private void stop() {
    status.set(JAVA_INT, 0, Status.STOPPED.code());
  }

  private static void point(MemorySegment context, ThreadField field, MemorySegment target) {
    context.set(ADDRESS, field.offset(), target);
  }

  @Override
  public void close() {
    feed.close();
    if (callsBack()) {
      contexts.forEach(Upcalls::disconnect);
    }
  }
}
