package dev.moire.internal.render;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.jit.Cpu;
import dev.moire.internal.program.Binding;
import dev.moire.internal.program.MapRequest;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.stage.NativeFilters;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The float maps of past and running renders. Room is made only when a new map is computed, so a
 * script whose maps do not change keeps them all, however large.
 */
public final class MapCache implements AutoCloseable {
  /** How much the maps that no render is using may take beside a new one. */
  private static final long IDLE_BYTES = 512L << 20;

  private static final int IDLE_COUNT = 256;

  /** A map, or the place for it. It stays while a render has it pinned. */
  static final class Entry {
    private final Lock computing = new ReentrantLock();
    private final List<PixelBuffer> sources = new ArrayList<>();
    private volatile @Nullable PixelBuffer pixels;
    private int pins;

    private Entry(MapRequest request) {
      request.images().forEach(image -> sources.addAll(new Binding(image).rasters()));
    }

    /** If another render is computing the map, this waits for it, and takes over if it fails. */
    PixelBuffer pixels(Cancellation cancellation, Supplier<PixelBuffer> compute) {
      PixelBuffer known = pixels;
      if (known != null) {
        return known;
      }
      lock(cancellation);
      try {
        known = pixels;
        if (known == null) {
          known = compute.get();
          pixels = known;
        }
        return known;
      } finally {
        computing.unlock();
      }
    }

    private void lock(Cancellation cancellation) {
      try {
        while (!computing.tryLock(10, TimeUnit.MILLISECONDS)) {
          cancellation.check();
        }
      } catch (InterruptedException interrupted) {
        Thread.currentThread().interrupt();
        throw RenderException.cancelled();
      }
    }

    private long bytes() {
      PixelBuffer known = pixels;
      return known == null ? 0 : known.pixels().byteSize();
    }

    private void free() {
      PixelBuffer known = pixels;
      if (known != null) {
        known.close();
      }
    }
  }

  final NativeFilters filters;

  /** The least recently used comes first. */
  private final SequencedMap<MapRequest, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);

  public MapCache(Cpu cpu) {
    this.filters = new NativeFilters(cpu);
  }

  synchronized Entry pin(MapRequest request) {
    Entry entry = entries.computeIfAbsent(request, Entry::new);
    entry.pins++;
    return entry;
  }

  synchronized void unpin(Entry entry) {
    entry.pins--;
  }

  /** Drops the idle maps of images that are gone, and the oldest of those past the budget. */
  synchronized void makeRoom() {
    long bytes = 0;
    int count = 0;
    for (Iterator<Entry> newestFirst = entries.sequencedValues().reversed().iterator();
        newestFirst.hasNext(); ) {
      Entry entry = newestFirst.next();
      if (entry.pins > 0) {
        continue;
      }
      if (bytes + entry.bytes() > IDLE_BYTES
          || count == IDLE_COUNT
          || entry.sources.stream().anyMatch(PixelBuffer::isFreed)) {
        newestFirst.remove();
        entry.free();
      } else {
        bytes += entry.bytes();
        count++;
      }
    }
  }

  /** Drops every idle map. */
  public synchronized void clear() {
    entries.values().stream().filter(entry -> entry.pins == 0).forEach(Entry::free);
    entries.values().removeIf(entry -> entry.pins == 0);
  }

  /** No render may be running. */
  @Override
  public void close() {
    clear();
    filters.close();
  }
}
