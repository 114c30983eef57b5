package dev.moire.internal.render;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.program.Limits;
import dev.moire.internal.program.StatisticQuery;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.scene.Stage;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.stage.Blur;
import dev.moire.internal.stage.BlurKernel;
import dev.moire.internal.stage.Distribution;
import dev.moire.internal.stage.Reducer;
import dev.moire.internal.stage.Resize;
import dev.moire.internal.stage.RowFilter;
import dev.moire.internal.stage.RowSource;
import dev.moire.internal.stage.SpectralFilters;
import dev.moire.internal.stage.Strip;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The stages of one render as one reader sees them: the output's kernel, or a stage. Asking for
 * rows computes them, and through that the rows that they need of earlier stages.
 */
public final class Stages implements AutoCloseable {
  /** Renders a part of a frame, which may read stages in its turn. */
  @FunctionalInterface
  public interface Painter {
    void paint(Frame frame, Viewport viewport, Strip output, RenderControl control, Stages stages);
  }

  /** Stands for the kernel that makes a render's output. */
  private static final Object OUTPUT = new Object();

  private final StageCache cache;
  private final Painter painter;
  private final RenderControl control;
  private final StageReaders readers;

  /** The stage that reads, if it is not the output. */
  private final @Nullable StageBuffer owner;

  /** How many scripts are waiting, each for a stage that it asked for as it ran. */
  private final int nesting;

  public Stages(StageCache cache, Painter painter, RenderControl control) {
    this.cache = cache;
    this.painter = painter;
    this.control = control.withProgress(_ -> {});
    this.readers = new StageReaders(cache);
    this.owner = null;
    this.nesting = 0;
  }

  private Stages(Stages outer, StageBuffer owner) {
    this.cache = outer.cache;
    this.painter = outer.painter;
    this.control = outer.control;
    this.readers = outer.readers;
    this.owner = owner;
    boolean named = outer.owner != null && outer.owner.stage.inputs().contains(owner.stage);
    this.nesting = outer.nesting + (named ? 0 : 1);
    if (nesting > Limits.NATIVE_DEPTH) {
      throw Limits.nativeTooDeep();
    }
  }

  /** The whole of a stage, which stays alive until this reader is complete. */
  public PixelBuffer pixels(Stage stage) {
    if (!(stage.work() instanceof Stage.Level)) {
      readers.countUrgent(stage);
    }
    try (Band band = whole(stage)) {
      return band.pixels();
    }
  }

  /** A statistic, which is computed now unless its stage has been. */
  public float statistic(StatisticQuery query) {
    StageBuffer buffer = expect(query.stage());
    buffer.lock(control.cancellation());
    try {
      Distribution known = buffer.distribution;
      if (known == null) {
        known = new Stages(this, buffer).reduce((Stage.Reduction) query.stage().work());
        buffer.distribution = known;
        readers.finishLater(query.stage());
      }
      return known.get(query.statistic(), query.channel(), query.share());
    } catch (ImageException noMemory) {
      throw RenderException.limit("a statistic failed: " + noMemory.getMessage());
    } finally {
      buffer.unlock();
    }
  }

  private Distribution reduce(Stage.Reduction work) {
    cache.begin();
    Frame frame = work.image();
    PixelFormat format =
        frame.picture() instanceof Picture.Raster raster ? raster.format() : PixelFormat.F32;
    var reducer =
        new Reducer(
            format,
            frame.width(),
            work.ranks(),
            new ThreadTeam(control.threads(), control.cancellation()));
    switch (frame.picture()) {
      case Picture.Bitmap(PixelBuffer pixels) -> reducer.add(Strip.of(pixels));
      case Picture.Stored(Stage stage) -> {
        try (Band band = whole(stage)) {
          reducer.add(new Strip(band.pixels(), 0, frame.height()));
        }
      }
      default -> {
        int rows = Math.min(stripRows(frame.width()), frame.height());
        try (PixelBuffer buffer = PixelBuffer.allocate(frame.width(), rows, PixelFormat.F32)) {
          for (int top = 0; top < frame.height(); top += rows) {
            var strip = new Strip(buffer, 0, Math.min(rows, frame.height() - top));
            source(frame).fill(top, strip);
            reducer.add(strip);
          }
        }
      }
    }
    return reducer.finish();
  }

  int stripRows(int width) {
    return cache.policy.stripRows(width);
  }

  /** Says that this reader is going to read a stage. */
  StageBuffer expect(Stage stage) {
    if (owner != null) {
      owner.remember(stage);
    }
    return readers.add(key(), stage);
  }

  /** Says that it needs no row above this one any more. */
  void mark(Stage stage, int row) {
    expect(stage).mark(key(), row);
  }

  /** Whether any rows of a stage cost as much as all of them. */
  boolean comesWhole(Stage stage) {
    return comesWhole(expect(stage));
  }

  Band whole(Stage stage) {
    return rows(stage, new RowRange(0, stage.canvas().height()));
  }

  /** At least these rows of a stage. */
  Band rows(Stage stage, RowRange needed) {
    StageBuffer buffer = expect(stage);
    buffer.lock(control.cancellation());
    try {
      if (!buffer.rows().contains(needed)) {
        new Stages(this, buffer).extend(buffer, needed);
      }
      return buffer.lend();
    } catch (ImageException noMemory) {
      throw RenderException.limit(
          "a stored step or native filter failed: " + noMemory.getMessage());
    } finally {
      buffer.unlock();
    }
  }

  private boolean comesWhole(StageBuffer buffer) {
    return buffer.isWhole()
        || cache.policy.isWhole(buffer.stage)
        || (buffer.isRepeated() && buffer.stage.bytes() <= cache.policy.idleBytes());
  }

  /** A window only moves down, and holds at most half the rows. Anything else needs them all. */
  private void extend(StageBuffer buffer, RowRange needed) {
    Stage stage = buffer.stage;
    int height = stage.canvas().height();
    boolean goesBack = needed.top() < buffer.rows().top();
    if (goesBack) {
      buffer.drop();
    }
    int top = Math.clamp(buffer.firstNeeded(readers.of(stage)), buffer.rows().top(), needed.top());
    boolean whole =
        comesWhole(buffer)
            || (goesBack && needed.top() > 0)
            || 2L * (needed.bottom() - top) > height;
    if (whole && buffer.rows().top() > 0) {
      buffer.drop();
    }
    if (buffer.rows().count() == 0) {
      prepare(stage, new HashSet<>());
      cache.begin();
    }
    int step = stripRows(stage.canvas().width());
    if (buffer.filter == null) {
      buffer.filter = filterOf(stage);
    }
    if (buffer.filter != null) {
      step = buffer.filter.stripRows();
    }
    // New rows come in whole strips, whose ends are the same for every reader.
    int first = top <= buffer.rows().bottom() && buffer.rows().count() > 0 ? top : top - top % step;
    int bottom = (int) Math.min(height, Math.ceilDiv((long) needed.bottom(), step) * step);
    buffer.slide(
        whole ? new RowRange(0, height) : new RowRange(first, bottom),
        (row, strip) -> compute(buffer, row, strip));
    if (buffer.isWhole()) {
      readers.finish(stage);
    }
  }

  /**
   * Computes the whole stages that a stage is made from before it takes any memory, or the buffers
   * of a long chain would all be waiting at once.
   */
  private void prepare(Stage stage, Set<Stage> seen) {
    for (Stage input : stage.inputs()) {
      if (seen.add(input)) {
        StageBuffer buffer = expect(input);
        if (comesWhole(buffer)) {
          whole(input).close();
        } else if (buffer.rows().count() == 0) {
          new Stages(this, buffer).prepare(input, seen);
        }
      }
    }
  }

  private void compute(StageBuffer buffer, int top, Strip strip) {
    var team = new ThreadTeam(control.threads(), control.cancellation());
    switch (buffer.stage.work()) {
      case Stage.Kernel _, Stage.Level _ ->
          source(buffer.stage.work().frames().getFirst()).fill(top, strip);
      case Stage.Blur _, Stage.Resize _ ->
          requireNonNull(buffer.filter)
              .fill(top, strip, source(buffer.stage.work().frames().getFirst()), team);
      case Stage.Reduction _ -> throw new IllegalStateException("a reduction has no rows");
      case Stage.Fourier fourier -> transform(fourier, strip.buffer(), team);
    }
  }

  private @Nullable RowFilter filterOf(Stage stage) {
    int rows = stripRows(stage.work().frames().getFirst().width());
    return switch (stage.work()) {
      case Stage.Blur blur -> new Blur(new BlurKernel(cache.passes), blur, rows);
      case Stage.Resize resize -> new Resize(cache.passes, resize, rows);
      case Stage.Kernel _, Stage.Level _, Stage.Fourier _, Stage.Reduction _ -> null;
    };
  }

  private void transform(Stage.Fourier work, PixelBuffer result, ThreadTeam team) {
    if (SpectralFilters.scratchBytes(work.filter(), result.width(), result.height())
        > Runtime.getRuntime().maxMemory()) {
      throw RenderException.limit(
          "there is not enough memory for " + work.filter().spelling() + " at this size");
    }
    List<PixelBuffer> images = new ArrayList<>();
    try {
      for (Frame frame : work.frames()) {
        images.add(
            PixelBuffer.painted(
                frame.width(),
                frame.height(),
                PixelFormat.F32,
                image -> source(frame).fill(0, Strip.of(image))));
      }
      SpectralFilters.apply(work.filter(), images, work.switches(), result, team);
    } finally {
      images.forEach(PixelBuffer::close);
    }
  }

  private RowSource source(Frame frame) {
    return (top, strip) -> painter.paint(frame, Viewport.at(0, top), strip, control, this);
  }

  private Object key() {
    return owner == null ? OUTPUT : owner.stage;
  }

  /** Ends the render. */
  @Override
  public void close() {
    readers.close();
  }
}
