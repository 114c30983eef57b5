package dev.moire.internal.imaging;

import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;

/** Large blocks from the C allocator, which unlike an arena does not touch their pages. */
final class CHeap {
  private static final long HUGE_PAGE = 2L << 20;
  private static final int MADV_HUGEPAGE = 14;
  private static final boolean LINUX = System.getProperty("os.name").equals("Linux");

  private static final CFunction MALLOC = function("malloc");
  private static final CFunction FREE = function("free");

  private CHeap() {}

  static BlockPool.Allocation allocate(long bytes) {
    long address = MALLOC.call(bytes + HUGE_PAGE);
    if (address == 0) {
      throw new OutOfMemoryError();
    }
    long aligned = (address + HUGE_PAGE - 1) & -HUGE_PAGE;
    if (LINUX) {
      // Only advice: a kernel without huge pages refuses it, and all is well.
      function("madvise").call(aligned, bytes, MADV_HUGEPAGE);
    }
    return new BlockPool.Allocation(
        MemorySegment.ofAddress(aligned).reinterpret(bytes), () -> FREE.call(address));
  }

  private static CFunction function(String name) {
    return new CFunction(Linker.nativeLinker().defaultLookup().findOrThrow(name));
  }
}
