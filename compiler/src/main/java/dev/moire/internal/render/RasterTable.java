package dev.moire.internal.render;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.moire.internal.codegen.Raster;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.program.Binding;
import dev.moire.internal.program.Inputs;
import dev.moire.internal.program.Limits;
import dev.moire.internal.scene.Canvas;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;

/** The descriptions of the bitmaps and stages of a run, by their index. */
final class RasterTable {
  private final Binding binding;
  private final RunMemory scratch;
  private final int capacity;
  private final MemorySegment table;
  private final Map<Integer, MemorySegment> blanks = new HashMap<>();

  /** The last raster is never in use. */
  RasterTable(Binding binding, int capacity, RunMemory scratch) {
    this.binding = binding;
    this.scratch = scratch;
    this.capacity = capacity;
    this.table = scratch.words((long) capacity * Raster.BYTES / Integer.BYTES);
    describe(
        0,
        scratch.words(PixelBuffer.PADDING / Integer.BYTES).address(),
        new Canvas(1, 1),
        new RowRange(0, 1));
    for (long filled = Raster.BYTES; filled < (long) capacity * Raster.BYTES; filled *= 2) {
      MemorySegment.copy(table, 0, table, filled, filled);
    }
  }

  MemorySegment memory() {
    return table;
  }

  /** The handle of a stage that a script asks for. It reads as transparent until it is shown. */
  int handleOf(Binding.Entry entry) {
    int handle = binding.handleOf(entry);
    if (Inputs.rasterIndex(handle) >= capacity - 1) {
      throw Limits.tooManyMaps(capacity);
    }
    return handle;
  }

  /** Lets the kernel read some rows of a raster, which a buffer holds from its start on. */
  synchronized void show(Binding.Entry entry, PixelBuffer pixels, RowRange rows) {
    show(entry, pixels.pixels().address() - rows.top() * pixels.rowBytes(), rows);
  }

  /** Gives a stage that is not going to be read some rows that are safe to read all the same. */
  synchronized void blank(Binding.Entry entry) {
    Canvas size = entry.raster().size();
    int rows = Math.min(size.height(), RowBounds.FEWEST_ROWS);
    MemorySegment zeros =
        blanks.computeIfAbsent(
            size.width(),
            width -> scratch.words(4L * RowBounds.FEWEST_ROWS * width + PixelBuffer.PADDING));
    show(entry, zeros.address(), new RowRange(0, rows));
  }

  private void show(Binding.Entry entry, long origin, RowRange rows) {
    int index = Inputs.rasterIndex(handleOf(entry));
    describe(index, origin, entry.raster().size(), rows);
    try (PixelBuffer edge = PixelBuffer.allocate(1, 1, entry.raster().format())) {
      edge.set(0, 0, binding.edgeColour(entry));
      table.asSlice((long) index * Raster.BYTES + Raster.EDGE_COLOUR).copyFrom(edge.pixels());
    }
  }

  private void describe(int index, long origin, Canvas size, RowRange rows) {
    MemorySegment entry = table.asSlice((long) index * Raster.BYTES);
    entry.set(ADDRESS, Raster.PIXELS, MemorySegment.ofAddress(origin));
    entry.set(JAVA_INT, Raster.WIDTH, size.width());
    entry.set(JAVA_INT, Raster.HEIGHT, size.height());
    entry.set(JAVA_INT, Raster.TOP, rows.top());
    entry.set(JAVA_INT, Raster.BOTTOM, rows.bottom());
  }
}
