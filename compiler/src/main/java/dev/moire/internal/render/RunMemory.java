package dev.moire.internal.render;

import dev.moire.internal.llvm.Memory;
import dev.moire.internal.scene.RenderException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * Zeroed native memory for one run. Any thread may use it until the thread that made it closes it,
 * which a shared arena would allow too, but by stopping every thread of the JVM.
 */
final class RunMemory implements AutoCloseable {

  private final Arena arena = Arena.ofConfined();

  /** Blocks share no cache line. */
  MemorySegment words(long count) {
    long bytes = (count * Integer.BYTES / Memory.CACHE_LINE + 1) * Memory.CACHE_LINE;
    try {
      return MemorySegment.ofAddress(arena.allocate(bytes, Memory.CACHE_LINE).address())
          .reinterpret(bytes);
    } catch (OutOfMemoryError exhausted) {
      throw RenderException.limit("there is not enough memory to run this script at this size");
    }
  }

  @Override
  public void close() {
    arena.close();
  }
}
