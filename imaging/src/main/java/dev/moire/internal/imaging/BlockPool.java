package dev.moire.internal.imaging;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.LongUnaryOperator;

/**
 * Allocates native memory and keeps a little of what is freed, since the page faults of a fresh
 * buffer cost as much as a filter does.
 */
final class BlockPool {
  static final BlockPool SHARED = new BlockPool(new FreeMemory(Path.of("/"))::bytes);

  static final long MOST_IDLE_BYTES = 320L << 20;
  private static final int MOST_IDLE_BLOCKS = 32;

  /** Up to here, an arena's zeroing is cheaper than linking to the C allocator. */
  private static final long SMALL = 5L << 20;

  /** From here on, it is worth asking the system whether there is room. */
  private static final long LARGE = 16L << 20;

  /** Left for the JVM, the compiler and the codecs. */
  private static final long HEADROOM = 48L << 20;

  record Allocation(MemorySegment memory, Runnable free) {}

  private final LongUnaryOperator freeMemory;
  private final Deque<Allocation> idle = new ArrayDeque<>();
  private long idleBytes;
  private long allocatedBytes;

  /** {@code freeMemory} is as {@link FreeMemory#bytes}. */
  BlockPool(LongUnaryOperator freeMemory) {
    this.freeMemory = freeMemory;
  }

  synchronized Allocation take(long bytes, String purpose) {
    for (Iterator<Allocation> blocks = idle.iterator(); blocks.hasNext(); ) {
      Allocation block = blocks.next();
      long spare = block.memory().byteSize() - bytes;
      if (spare >= 0 && spare <= bytes / 4 + 4096) {
        blocks.remove();
        idleBytes -= block.memory().byteSize();
        return block;
      }
    }
    checkRoom(bytes, purpose);
    try {
      Allocation block = bytes <= SMALL ? fromArena(bytes) : CHeap.allocate(bytes);
      allocatedBytes += bytes;
      return block;
    } catch (OutOfMemoryError e) {
      throw new ImageException(shortage(bytes, purpose), e);
    }
  }

  synchronized void give(Allocation block) {
    if (block.memory().byteSize() > MOST_IDLE_BYTES) {
      free(block);
      return;
    }
    idle.addFirst(block);
    idleBytes += block.memory().byteSize();
    while (idleBytes > MOST_IDLE_BYTES || idle.size() > MOST_IDLE_BLOCKS) {
      freeOldest();
    }
  }

  /** An overcommitting system grants any size and kills later, so the refusal has to be ours. */
  synchronized void checkRoom(long bytes, String purpose) {
    if (bytes < LARGE || bytes <= room()) {
      return;
    }
    while (!idle.isEmpty()) {
      freeOldest();
    }
    long room = room();
    if (bytes > room) {
      throw new ImageException(shortage(bytes, purpose) + " and " + (room >> 20) + " MB are free");
    }
  }

  private long room() {
    return Math.max(0, freeMemory.applyAsLong(allocatedBytes) - HEADROOM);
  }

  private static String shortage(long bytes, String purpose) {
    return "not enough memory for "
        + purpose
        + ": it needs "
        + Math.ceilDiv(bytes, 1 << 20)
        + " MB";
  }

  private void freeOldest() {
    Allocation oldest = idle.removeLast();
    idleBytes -= oldest.memory().byteSize();
    free(oldest);
  }

  private void free(Allocation block) {
    allocatedBytes -= block.memory().byteSize();
    block.free().run();
  }

  @SuppressWarnings("MustBeClosedChecker") // The allocation owns the arena.
  private static Allocation fromArena(long bytes) {
    Arena arena = Arena.ofShared();
    return new Allocation(arena.allocate(bytes, 64), arena::close);
  }
}
