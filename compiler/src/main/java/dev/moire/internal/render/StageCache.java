package dev.moire.internal.render;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.jit.Cpu;
import dev.moire.internal.scene.Stage;
import dev.moire.internal.stage.PassCache;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * The stages of past and running renders. Room is made only when a stage is begun, so a picture
 * whose stages do not change keeps them all, however large.
 */
public final class StageCache implements AutoCloseable {
  /** How many stages that no render is using are remembered, with or without their pixels. */
  private static final int IDLE_COUNT = 256;

  final StagePolicy policy;
  final PassCache passes;

  private final Map<Stage, StageBuffer> pinned = new HashMap<>();

  /** The least recently used comes first. */
  private final SequencedMap<Stage, StageBuffer> idle = new LinkedHashMap<>();

  private final AtomicInteger begun = new AtomicInteger();

  public StageCache(Cpu cpu, StagePolicy policy) {
    this.policy = policy;
    this.passes = new PassCache(cpu);
  }

  /** How often a stage has been begun. */
  public int begun() {
    return begun.get();
  }

  public synchronized long bytes() {
    return Stream.concat(pinned.values().stream(), idle.values().stream())
        .mapToLong(StageBuffer::bytes)
        .sum();
  }

  /** The place for a stage, which stays until it is unpinned as often. */
  synchronized StageBuffer pin(Stage stage) {
    StageBuffer buffer =
        pinned.computeIfAbsent(
            stage,
            _ -> Objects.requireNonNullElseGet(idle.remove(stage), () -> new StageBuffer(stage)));
    buffer.pins++;
    return buffer;
  }

  /** Leaves a stage for later renders. */
  synchronized void unpin(StageBuffer buffer) {
    if (--buffer.pins == 0) {
      pinned.remove(buffer.stage);
      idle.put(buffer.stage, buffer);
    }
  }

  /** Frees a stage whose last reader is complete, unless it is likely to be wanted again. */
  synchronized void consume(StageBuffer buffer) {
    unpin(buffer);
    if (buffer.pins == 0 && !policy.keeps() && !(buffer.isWhole() && buffer.isRepeated())) {
      buffer.drop();
    }
  }

  /** Drops the idle stages of images that are gone, and the oldest of those past the budget. */
  synchronized void begin() {
    begun.incrementAndGet();
    long bytes = 0;
    int count = 0;
    for (Iterator<StageBuffer> newestFirst = idle.sequencedValues().reversed().iterator();
        newestFirst.hasNext(); ) {
      StageBuffer buffer = newestFirst.next();
      if (bytes + buffer.bytes() > policy.idleBytes()
          || count == IDLE_COUNT
          || buffer.stage.sources().stream().anyMatch(PixelBuffer::isFreed)) {
        newestFirst.remove();
        buffer.empty();
      } else {
        bytes += buffer.bytes();
        count++;
      }
    }
  }

  /** Drops every idle stage. */
  public synchronized void clear() {
    idle.values().forEach(StageBuffer::empty);
    idle.clear();
  }

  /** No render may be running. */
  @Override
  public void close() {
    clear();
    passes.close();
  }
}
