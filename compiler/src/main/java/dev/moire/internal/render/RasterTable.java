package dev.moire.internal.render;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.moire.internal.codegen.Raster;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.program.Binding;
import dev.moire.internal.program.Limits;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** The descriptions of the bitmaps and float maps of a run, by their index. */
final class RasterTable {
  private final Binding binding;
  private final MemorySegment table;
  private int described;

  RasterTable(Binding binding, Scratch scratch) {
    this.binding = binding;
    this.table = scratch.words(Limits.RASTERS * Raster.BYTES / Integer.BYTES);
    MemorySegment transparent = scratch.words(PixelBuffer.PADDING / Integer.BYTES);
    describe(0, transparent, 1, 1);
    for (long filled = Raster.BYTES; filled < Limits.RASTERS * Raster.BYTES; filled *= 2) {
      MemorySegment.copy(table, 0, table, filled, filled);
    }
    update();
  }

  MemorySegment memory() {
    return table;
  }

  /** The handle of a float map, by which the kernel can read it from now on. */
  synchronized int handleOf(PixelBuffer map) {
    int handle = binding.handleOf(map);
    update();
    return handle;
  }

  private void update() {
    for (List<PixelBuffer> rasters = binding.rasters(); described < rasters.size(); described++) {
      PixelBuffer raster = rasters.get(described);
      describe(described, raster.pixels(), raster.width(), raster.height());
      if (described < binding.bitmapCount()) {
        try (PixelBuffer edge = PixelBuffer.allocate(1, 1, raster.format())) {
          edge.set(0, 0, binding.frame().settings().edgeColour());
          table
              .asSlice((long) described * Raster.BYTES + Raster.EDGE_COLOUR)
              .copyFrom(edge.pixels());
        }
      }
    }
  }

  private void describe(int index, MemorySegment pixels, int width, int height) {
    MemorySegment entry = table.asSlice((long) index * Raster.BYTES);
    entry.set(ADDRESS, Raster.PIXELS, pixels);
    entry.set(JAVA_INT, Raster.WIDTH, width);
    entry.set(JAVA_INT, Raster.HEIGHT, height);
    entry.set(JAVA_INT, Raster.BOTTOM, height);
  }
}
