package dev.moire.internal.render;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.program.Limits;
import dev.moire.internal.scene.Stage;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who in one render has yet to read each stage. A stage is pinned for as long as anyone has, so it
 * is computed once however many read it, and is let go after the last.
 */
final class StageReaders implements AutoCloseable {
  private record Use(StageBuffer buffer, Set<Object> readers) {}

  private final StageCache cache;
  private final Map<Stage, Use> uses = new HashMap<>();
  private final Map<Object, Set<Stage>> reads = new HashMap<>();

  /** The stages that had to be computed as soon as a script asked for them, and their bytes. */
  private final Set<Stage> urgent = new HashSet<>();

  private long urgentBytes;
  private @Nullable Stage lastReduction;

  StageReaders(StageCache cache) {
    this.cache = cache;
  }

  /** Notes a reader of a stage and, if that is still to be computed, what it will read in turn. */
  synchronized StageBuffer add(Object reader, Stage stage) {
    Use use = uses.get(stage);
    if (use == null) {
      use = new Use(cache.pin(stage), new HashSet<>());
      uses.put(stage, use);
      if (!use.buffer.isWhole() && use.buffer.distribution == null) {
        for (Stage input : use.buffer.reads()) {
          add(stage, input);
        }
      }
    }
    use.readers.add(reader);
    reads.computeIfAbsent(reader, _ -> new HashSet<>()).add(stage);
    return use.buffer;
  }

  /** Refuses a script that asks for ever more stages, such as one for each pixel. */
  synchronized void countUrgent(Stage stage) {
    if (urgent.add(stage)) {
      urgentBytes += stage.bytes();
      if (urgentBytes > Math.max(Limits.MAP_BYTES, Limits.LARGE_MAPS * stage.bytes())) {
        throw Limits.tooMuchMapMemory();
      }
    }
  }

  synchronized List<Object> of(Stage stage) {
    return List.copyOf(requireNonNull(uses.get(stage)).readers);
  }

  /**
   * The same for a reduction, but only once the next one is done. A loop that measures each of its
   * layers then finds the last one still there, and does not start from the first again.
   */
  synchronized void finishLater(Stage reduction) {
    if (lastReduction != null) {
      finish(lastReduction);
    }
    lastReduction = reduction;
  }

  /** Notes that a stage will read nothing more. */
  synchronized void finish(Stage reader) {
    for (Stage stage : Objects.requireNonNullElse(reads.remove(reader), Set.<Stage>of())) {
      Use use = requireNonNull(uses.get(stage));
      use.readers.remove(reader);
      if (use.readers.isEmpty()) {
        uses.remove(stage);
        urgentBytes -= urgent.remove(stage) ? stage.bytes() : 0;
        cache.consume(use.buffer);
        finish(stage);
      }
    }
  }

  @Override
  public synchronized void close() {
    // The stages nearest the output are the last to be dropped.
    uses.values().stream()
        .map(Use::buffer)
        .sorted(Comparator.comparingInt(buffer -> buffer.stage.depth()))
        .forEach(cache::unpin);
  }
}
