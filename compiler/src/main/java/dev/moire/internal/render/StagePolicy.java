package dev.moire.internal.render;

import dev.moire.internal.codegen.CodePlan;
import dev.moire.internal.scene.Stage;

/**
 * How much of a stage is held in memory. It never changes a pixel.
 *
 * @param keeps whether every stage is computed whole and kept for later renders
 * @param stripRows how many rows are computed at a time, or 0 for what suits each width
 * @param idleBytes how much the stages that no render is using may take beside a new one
 */
public record StagePolicy(boolean keeps, int stripRows, long idleBytes) {
  /**
   * For exports, which go down each frame once: a stage holds only the rows that are being read.
   */
  public static final StagePolicy STREAMING = new StagePolicy(false, 0, 512L << 20);

  /** For an editor, which renders nearly the same picture again and again. */
  public static final StagePolicy KEEPING = new StagePolicy(true, 0, 1536L << 20);

  /** A strip of floats this large stays in the last cache, and is half a millisecond of work. */
  private static final int STRIP_PIXELS = 1 << 17;

  /**
   * Strips are multiples of this. A whole tile's height would push a wide blur out of the cache.
   */
  private static final int STRIP_STEP = CodePlan.TILE_HEIGHT / 2;

  /** A stage of no more strips than this gains nothing by holding only some. */
  private static final int FEW_STRIPS = 8;

  /**
   * Along a chain, one stage in this many is computed whole. The stages before it are then freed,
   * so that memory does not grow with the length of the chain.
   */
  private static final int STREAMED_DEPTH = 8;

  int stripRows(int width) {
    return stripRows > 0 ? stripRows : Math.ceilDiv(STRIP_PIXELS / STRIP_STEP, width) * STRIP_STEP;
  }

  /** Whether a stage is computed whole, whatever rows are asked for. */
  boolean isWhole(Stage stage) {
    return keeps
        || stage.work() instanceof Stage.Fourier
        || stage.work() instanceof Stage.Level
        || stage.depth() % STREAMED_DEPTH == 0
        || stage.canvas().height() <= (long) FEW_STRIPS * stripRows(stage.canvas().width());
  }
}
