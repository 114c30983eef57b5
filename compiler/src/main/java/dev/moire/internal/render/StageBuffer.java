package dev.moire.internal.render;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.scene.Stage;
import dev.moire.internal.stage.Distribution;
import dev.moire.internal.stage.RowFilter;
import dev.moire.internal.stage.RowSource;
import dev.moire.internal.stage.Strip;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * What there is in memory of one stage: nothing, the whole of it, or a window of rows that slides
 * down as its readers do. Whoever reads or changes the window holds the lock.
 */
final class StageBuffer {
  /** How many of the stages that its script asks for a stage keeps alive between renders. */
  private static final int REMEMBERED_READS = 16;

  final Stage stage;

  /** How many renders are using it. The cache guards this. */
  int pins;

  /** The blur or resize that is making the window's rows, if the stage is one. */
  @Nullable RowFilter filter;

  /** The result, if the stage is a reduction. It outlives {@link #drop}. */
  volatile @Nullable Distribution distribution;

  private final Lock lock = new ReentrantLock();
  private final Set<Stage> askedFor = ConcurrentHashMap.newKeySet();

  /** The first row that each reader is still going to need. */
  private final Map<Object, Integer> marks = new ConcurrentHashMap<>();

  private final AtomicInteger lent = new AtomicInteger();
  private @Nullable PixelBuffer pixels;
  private RowRange rows = new RowRange(0, 0);
  private volatile boolean whole;
  private volatile boolean dropped;
  private volatile boolean repeated;
  private volatile long bytes;

  StageBuffer(Stage stage) {
    this.stage = stage;
  }

  /** If another render is computing the stage, this waits for it. */
  void lock(Cancellation cancellation) {
    try {
      while (!lock.tryLock(10, TimeUnit.MILLISECONDS)) {
        cancellation.check();
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw RenderException.cancelled();
    }
  }

  void unlock() {
    lock.unlock();
  }

  boolean isWhole() {
    return whole;
  }

  /** Whether it is wanted again after its rows were thrown away, and so is worth keeping. */
  boolean isRepeated() {
    return whole ? repeated : dropped;
  }

  long bytes() {
    Distribution known = distribution;
    return known == null ? bytes : known.bytes();
  }

  RowRange rows() {
    return rows;
  }

  /** The stages that computing this one is known to read. */
  Set<Stage> reads() {
    Set<Stage> all = new LinkedHashSet<>(stage.inputs());
    all.addAll(askedFor);
    return all;
  }

  void remember(Stage read) {
    if (askedFor.size() < REMEMBERED_READS && !stage.inputs().contains(read)) {
      askedFor.add(read);
    }
  }

  void mark(Object reader, int row) {
    marks.put(reader, row);
  }

  /** The first row that any of some readers will need. One that has not said may need them all. */
  int firstNeeded(Collection<Object> readers) {
    return readers.stream()
        .mapToInt(reader -> marks.getOrDefault(reader, rows.top()))
        .min()
        .orElse(rows.top());
  }

  Band lend() {
    PixelBuffer held = requireNonNull(pixels);
    held.retain();
    lent.incrementAndGet();
    return new Band(
        held,
        rows,
        () -> {
          lent.decrementAndGet();
          held.release();
        });
  }

  /**
   * Moves the window down to some rows, which start no higher than it does. If the source fails,
   * the window is left empty.
   */
  void slide(RowRange wanted, RowSource source) {
    int kept = Math.max(0, rows.bottom() - wanted.top());
    try {
      if (pixels == null || wanted.bottom() - rows.top() > pixels.height() || kept == 0) {
        move(wanted, kept);
      }
      PixelBuffer window = requireNonNull(pixels);
      source.fill(rows.bottom(), new Strip(window, rows.count(), wanted.bottom() - rows.bottom()));
      rows = new RowRange(rows.top(), wanted.bottom());
      whole = rows.count() == stage.canvas().height();
      bytes = window.pixels().byteSize() + (filter == null ? 0 : filter.bytes());
    } catch (Throwable failure) {
      empty();
      throw failure;
    }
    if (rows.bottom() == stage.canvas().height()) {
      endFilter();
    }
    if (whole) {
      repeated = dropped;
      askedFor.clear();
      marks.clear();
    }
  }

  /** Starts the window at the wanted rows. Spare room saves moving a tall overlap each time. */
  private void move(RowRange wanted, int kept) {
    PixelBuffer old = pixels;
    PixelBuffer window = old;
    if (window == null || window.height() < wanted.count() || lent.get() > 0) {
      int spare = kept > 2 * (wanted.count() - kept) ? kept / 2 : 0;
      int capacity = Math.min(wanted.count() + spare, stage.canvas().height() - wanted.top());
      window = PixelBuffer.allocate(stage.canvas().width(), capacity, stage.format());
    }
    if (old != null && kept > 0) {
      window.rows(0, kept).copyFrom(old.rows(wanted.top() - rows.top(), kept));
    }
    if (old != null && !old.equals(window)) {
      old.close();
    }
    pixels = window;
    rows = new RowRange(wanted.top(), wanted.top() + kept);
  }

  /** Throws its rows away, and remembers that there were some. */
  void drop() {
    dropped |= pixels != null;
    empty();
  }

  /** Throws its rows away. */
  void empty() {
    if (pixels != null) {
      pixels.close();
    }
    pixels = null;
    rows = new RowRange(0, 0);
    whole = false;
    bytes = 0;
    endFilter();
  }

  private void endFilter() {
    if (filter != null) {
      filter.close();
      filter = null;
    }
  }
}
