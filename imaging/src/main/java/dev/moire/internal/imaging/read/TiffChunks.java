package dev.moire.internal.imaging.read;

import java.io.IOException;
import java.lang.foreign.MemorySegment;

/** Decompresses a TIFF file's strips or tiles, for one thread. */
interface TiffChunks extends AutoCloseable {
  /** Fills all of {@code into} with a chunk's rows, whole samples in the machine's byte order. */
  void read(int index, MemorySegment into) throws IOException;

  @Override
  void close();
}
