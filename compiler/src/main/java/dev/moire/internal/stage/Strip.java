package dev.moire.internal.stage;

import dev.moire.internal.imaging.PixelBuffer;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/**
 * Some consecutive rows of a buffer.
 *
 * @param offset the first of them
 */
public record Strip(PixelBuffer buffer, int offset, int rows) {
  public Strip {
    Objects.checkFromIndexSize(offset, rows, buffer.height());
  }

  public static Strip of(PixelBuffer buffer) {
    return new Strip(buffer, 0, buffer.height());
  }

  public int width() {
    return buffer.width();
  }

  public Strip part(int first, int count) {
    Objects.checkFromIndexSize(first, count, rows);
    return new Strip(buffer, offset + first, count);
  }

  public MemorySegment memory() {
    return buffer.rows(offset, rows);
  }

  /** The address of one of its rows. */
  public long address(int row) {
    return buffer.pixels().address() + (offset + row) * buffer.rowBytes();
  }
}
