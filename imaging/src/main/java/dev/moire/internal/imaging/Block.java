package dev.moire.internal.imaging;

import java.lang.foreign.MemorySegment;

/** Native memory, 64-byte aligned and not cleared. Closing it, once, offers it for reuse. */
public final class Block implements AutoCloseable {
  private final BlockPool.Allocation allocation;

  private Block(BlockPool.Allocation allocation) {
    this.allocation = allocation;
  }

  /**
   * At least {@code bytes} of memory.
   *
   * @param purpose completes "not enough memory for ..."
   * @throws ImageException if there is no room
   */
  public static Block allocate(long bytes, String purpose) {
    return new Block(BlockPool.SHARED.take(bytes, purpose));
  }

  /** Fails as {@link #allocate} would, on behalf of a library that allocates for itself. */
  public static void checkRoom(long bytes, String purpose) {
    BlockPool.SHARED.checkRoom(bytes, purpose);
  }

  public MemorySegment memory() {
    return allocation.memory();
  }

  @Override
  public void close() {
    BlockPool.SHARED.give(allocation);
  }
}
