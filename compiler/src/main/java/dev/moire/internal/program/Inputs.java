package dev.moire.internal.program;

import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Slot;
import java.util.concurrent.atomic.AtomicInteger;

/** The order of a frame's inputs: these slots, the other sizes, then the picture's words. */
public final class Inputs {
  public static final Slot CANVAS_WIDTH = slot(Kind.F32, 0);
  public static final Slot CANVAS_HEIGHT = slot(Kind.F32, 1);
  public static final Slot TIME = slot(Kind.F32, 2);
  public static final Slot FRAME_NUMBER = slot(Kind.F32, 3);

  /** A hash of the seed and the frame number. */
  public static final Slot SEED = slot(Kind.I32, 4);

  /** How many pixels of the canvas one of the output spans. */
  public static final Slot STEP = slot(Kind.F32, 5);

  /** The factors of the clock. */
  public static final Slot SECONDS_PER_TIME = slot(Kind.F32, 6);

  public static final Slot SECONDS_PER_FRAME = slot(Kind.F32, 7);

  private static final int FIXED = 8;

  /** Set in the index behind the handle of a float map that is interpolated. */
  private static final int INTERPOLATED = 1 << 24;

  /** The handles of interpolated maps are this one and all below it. */
  public static final int FIRST_INTERPOLATED_HANDLE = ~INTERPOLATED;

  private Inputs() {}

  /** The width of the numbered size; see {@link Specification#sizes}. */
  public static Slot width(int size) {
    return size == 0 ? CANVAS_WIDTH : slot(Kind.F32, FIXED + 2 * (size - 1));
  }

  public static Slot height(int size) {
    return size == 0 ? CANVAS_HEIGHT : slot(Kind.F32, FIXED + 2 * (size - 1) + 1);
  }

  /** The picture with a slot for each word. */
  public static Term<Value> picture(Specification specification) {
    var next = new AtomicInteger(FIXED + 2 * (specification.sizes() - 1));
    return specification.picture().map(kind -> slot(kind, next.getAndIncrement()));
  }

  public static int count(Specification specification) {
    return FIXED + 2 * (specification.sizes() - 1) + specification.picture().flatten().size();
  }

  /** The handle of the numbered raster. The bitmaps come first, then the float maps. */
  public static int rasterHandle(int index) {
    return ~index;
  }

  public static int interpolatedHandle(int index) {
    return ~(index | INTERPOLATED);
  }

  /** The number of the raster behind a negative handle. */
  public static int rasterIndex(int handle) {
    return ~handle & ~INTERPOLATED;
  }

  private static Slot slot(Kind kind, int index) {
    return new Slot(kind, Rate.FRAME, index);
  }
}
