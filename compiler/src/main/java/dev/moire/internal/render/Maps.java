package dev.moire.internal.render;

import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.program.Limits;
import dev.moire.internal.program.MapRequest;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.stage.NativeFilters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** The float maps that one render asks for. They stay alive until it is closed. */
public final class Maps implements AutoCloseable {
  /** Renders a whole frame, which may ask for maps in its turn. */
  @FunctionalInterface
  public interface Painter {
    void paint(Frame frame, PixelBuffer output, RenderControl control, Maps maps);
  }

  private final MapCache cache;
  private final Painter painter;
  private final RenderControl control;
  private final int depth;

  /** The bytes of the maps of this render and of those that it is nested in. */
  private final AtomicLong held;

  private final Map<MapRequest, MapCache.Entry> pinned = new HashMap<>();
  private long ownBytes;

  public Maps(MapCache cache, Painter painter, RenderControl control) {
    this(cache, painter, control.withProgress(_ -> {}), 0, new AtomicLong());
  }

  private Maps(MapCache cache, Painter painter, RenderControl control, int depth, AtomicLong held) {
    this.cache = cache;
    this.painter = painter;
    this.control = control;
    this.depth = depth;
    this.held = held;
  }

  public PixelBuffer get(MapRequest request) {
    return pin(request).pixels(control.cancellation(), () -> compute(request));
  }

  private synchronized MapCache.Entry pin(MapRequest request) {
    MapCache.Entry entry = pinned.get(request);
    if (entry == null) {
      Frame canvas = request.images().getFirst();
      long bytes = (long) canvas.width() * canvas.height() * PixelFormat.F32.bytesPerPixel();
      ownBytes += bytes;
      if (held.addAndGet(bytes) > Math.max(Limits.MAP_BYTES, Limits.LARGE_MAPS * bytes)) {
        throw Limits.tooMuchMapMemory();
      }
      entry = cache.pin(request);
      pinned.put(request, entry);
    }
    return entry;
  }

  private PixelBuffer compute(MapRequest request) {
    if (depth == Limits.NATIVE_DEPTH) {
      throw Limits.nativeTooDeep();
    }
    cache.makeRoom();
    try {
      return request
          .filter()
          .map(filter -> filtered(filter, request))
          .orElseGet(() -> rasterised(request.images().getFirst()));
    } catch (ImageException noMemory) {
      throw RenderException.limit("a native filter or render() failed: " + noMemory.getMessage());
    }
  }

  private PixelBuffer filtered(NativeFilter filter, MapRequest request) {
    Frame canvas = request.images().getFirst();
    if (NativeFilters.scratchBytes(filter, canvas.width(), canvas.height())
        > Runtime.getRuntime().maxMemory()) {
      throw RenderException.limit(
          "there is not enough memory for " + filter.spelling() + " at this size");
    }
    List<PixelBuffer> images = new ArrayList<>();
    try {
      request.images().forEach(image -> images.add(rasterised(image)));
      var crew = new Crew(control.threads(), control.cancellation());
      if (filter == NativeFilter.GAUSSIAN_BLUR) {
        cache.filters.apply(filter, images, request.numberArray(), images.getFirst(), crew);
        return images.removeFirst();
      }
      return PixelBuffer.painted(
          canvas.width(),
          canvas.height(),
          PixelFormat.F32,
          result -> cache.filters.apply(filter, images, request.numberArray(), result, crew));
    } finally {
      images.forEach(PixelBuffer::close);
    }
  }

  private PixelBuffer rasterised(Frame frame) {
    try (var inner = new Maps(cache, painter, control, depth + 1, held)) {
      return PixelBuffer.painted(
          frame.width(),
          frame.height(),
          PixelFormat.F32,
          output -> painter.paint(frame, output, control, inner));
    }
  }

  @Override
  public synchronized void close() {
    pinned.values().forEach(cache::unpin);
    held.addAndGet(-ownBytes);
  }
}
