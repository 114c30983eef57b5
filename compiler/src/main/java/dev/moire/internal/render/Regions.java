package dev.moire.internal.render;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.moire.internal.codegen.CodePlan;
import dev.moire.internal.codegen.ThreadField;
import java.lang.foreign.MemorySegment;

/**
 * An output cut into the regions that threads take in turn, numbered row by row. A kernel walks its
 * region tile by tile.
 */
record Regions(int outputWidth, int outputHeight, int width, int height) {
  /** With this many, threads finish together and progress moves smoothly. */
  private static final int WANTED = 128;

  static Regions of(CodePlan plan, int width, int height) {
    // Without sampling, whole rows suit the memory best; printing needs them for its order.
    if (plan.prints() || !plan.samples()) {
      return new Regions(width, height, width, Math.ceilDiv(height, WANTED));
    }
    int across = Math.ceilDiv(WANTED, Math.ceilDiv(height, CodePlan.TILE_HEIGHT));
    return new Regions(
        width,
        height,
        Math.ceilDiv(width, across * CodePlan.TILE_WIDTH) * CodePlan.TILE_WIDTH,
        CodePlan.TILE_HEIGHT);
  }

  int count() {
    return across() * Math.ceilDiv(outputHeight, height);
  }

  /** Points a context at the numbered region. */
  void select(int region, MemorySegment context) {
    int left = region % across() * width;
    int top = region / across() * height;
    context.set(JAVA_INT, ThreadField.REGION_LEFT.offset(), left);
    context.set(JAVA_INT, ThreadField.REGION_TOP.offset(), top);
    context.set(JAVA_INT, ThreadField.REGION_RIGHT.offset(), Math.min(left + width, outputWidth));
    context.set(JAVA_INT, ThreadField.REGION_BOTTOM.offset(), Math.min(top + height, outputHeight));
  }

  private int across() {
    return Math.ceilDiv(outputWidth, width);
  }
}
