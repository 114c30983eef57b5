package dev.moire.internal.stage;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.scene.Canvas;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The rows that a pass down the columns has yet to read, in chunks. Each is computed once. Rows
 * above and below the image are those at its ends, or those on the far side if it wraps.
 */
final class RowQueue implements AutoCloseable {
  private final Canvas canvas;
  private final boolean wraps;
  private final int chunkRows;
  private final Map<Integer, PixelBuffer> chunks = new HashMap<>();

  RowQueue(Canvas canvas, boolean wraps, int chunkRows) {
    this.canvas = canvas;
    this.wraps = wraps;
    this.chunkRows = chunkRows;
  }

  /** The address of a row, which is computed if need be. */
  long address(long row, RowSource source) {
    int inside =
        wraps ? Math.floorMod(row, canvas.height()) : Math.clamp(row, 0, canvas.height() - 1);
    int top = inside - inside % chunkRows;
    PixelBuffer chunk = chunks.get(top);
    if (chunk == null) {
      chunk =
          PixelBuffer.painted(
              canvas.width(),
              Math.min(chunkRows, canvas.height() - top),
              PixelFormat.F32,
              buffer -> source.fill(top, Strip.of(buffer)));
      chunks.put(top, chunk);
    }
    return chunk.pixels().address() + (inside - top) * chunk.rowBytes();
  }

  /** Frees the chunks that lie wholly between two rows. */
  void drop(long from, long to) {
    for (int top : List.copyOf(chunks.keySet())) {
      if (top >= from && Math.min(top + chunkRows, canvas.height()) <= to) {
        requireNonNull(chunks.remove(top)).close();
      }
    }
  }

  long bytes() {
    return chunks.values().stream().mapToLong(chunk -> chunk.pixels().byteSize()).sum();
  }

  @Override
  public void close() {
    drop(0, canvas.height());
  }
}
