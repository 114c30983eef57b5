package dev.moire.internal.render;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.moire.internal.codegen.Context;
import dev.moire.internal.codegen.Plan;
import java.lang.foreign.MemorySegment;

/** An output cut into tiles, numbered row by row. Their width is a multiple of any lane count. */
record Tiles(int outputWidth, int outputHeight, int width, int height) {
  /** A warp reads a patch of its source for each tile, which is smallest for a square. */
  private static final int SIDE = 64;

  /** Without sampling, long rows keep the prefetcher busy. */
  private static final int ROW_LENGTH = 8192;

  /** Enough pixels to make the call worth its cost. */
  private static final int AREA = 16_384;

  static Tiles of(Plan plan, int width, int height) {
    if (plan.prints()) {
      return new Tiles(width, height, ROW_LENGTH, 1);
    }
    return plan.samples()
        ? new Tiles(width, height, SIDE, SIDE)
        : new Tiles(
            width, height, ROW_LENGTH, Math.clamp(AREA / width, 1, Math.ceilDiv(height, SIDE)));
  }

  int count() {
    return Math.multiplyExact(across(), Math.ceilDiv(outputHeight, height));
  }

  /** Points a context at the numbered tile. */
  void select(int tile, MemorySegment context) {
    int left = tile % across() * width;
    int top = tile / across() * height;
    context.set(JAVA_INT, Context.TILE_LEFT.offset(), left);
    context.set(JAVA_INT, Context.TILE_TOP.offset(), top);
    context.set(JAVA_INT, Context.TILE_RIGHT.offset(), Math.min(left + width, outputWidth));
    context.set(JAVA_INT, Context.TILE_BOTTOM.offset(), Math.min(top + height, outputHeight));
  }

  private int across() {
    return Math.ceilDiv(outputWidth, width);
  }
}
