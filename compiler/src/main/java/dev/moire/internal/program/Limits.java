package dev.moire.internal.program;

import dev.moire.internal.scene.RenderException;

/** What a script may ask of the compiler and of a render, and the message for asking more. */
public final class Limits {
  /** SSA values in a program before it is optimised. */
  public static final int OPERATIONS = 400_000;

  /** Calls that one pixel may make, not counting loops and recursion. */
  public static final int CALLS_PER_PIXEL = 1 << 16;

  /** Calls in progress. */
  public static final int CALL_DEPTH = 4096;

  /** Words of closure records that one pixel may make. */
  public static final int RECORD_WORDS = 1 << 16;

  /** Bitmaps and float maps in one render; a power of two. */
  public static final int RASTERS = 1024;

  /** Stages that one script may describe before any is computed; a power of two. */
  public static final int STAGES = 1 << 16;

  /** Steps in one kernel, each counting once for every path to it. */
  public static final int FUSED_STEPS = 1 << 13;

  /** Terms in an argument of a native filter. */
  public static final int NATIVE_ARGUMENT_TERMS = 4096;

  /** Native filters and {@code render}s in progress, each inside the argument of the one before. */
  public static final int NATIVE_DEPTH = 64;

  /** The float maps of one render may take this many bytes, or be this few. */
  public static final long MAP_BYTES = 2L << 30;

  public static final int LARGE_MAPS = 16;

  /** A bitmap is sampled no farther out than this, where floats are 128 pixels apart. */
  public static final int FARTHEST_PIXEL = 1 << 30;

  private Limits() {}

  public static RenderException tooMuchMapMemory() {
    return RenderException.limit(
        "native filters, layer() and render() need more than "
            + (MAP_BYTES >> 30)
            + " GB and more than "
            + LARGE_MAPS
            + " images; do their arguments change from pixel to pixel?");
  }

  public static RenderException tooManyOperations() {
    return RenderException.limit(
        "the script is too large: it needs more than " + OPERATIONS + " operations");
  }

  public static RenderException tooManyCalls() {
    return RenderException.limit(
        "the script's calls multiply to more than "
            + CALLS_PER_PIXEL
            + " for each pixel; call each filter or function fewer times, or keep a result with"
            + " layer()");
  }

  public static RenderException tooDeep() {
    return RenderException.limit(
        "the recursion is more than " + CALL_DEPTH + " calls deep; does it ever end?");
  }

  public static RenderException tooManyRecords() {
    return RenderException.limit(
        "one pixel makes too many closures: they take more than " + RECORD_WORDS + " numbers");
  }

  public static RenderException tooMuchFusion() {
    return RenderException.limit("the steps are too many to fuse into one; leave out --fuse");
  }

  public static RenderException tooManyMaps(int limit) {
    return RenderException.limit(
        "the render needs more than "
            + limit
            + " images; do the arguments of a native filter or render() change from pixel to"
            + " pixel?");
  }

  public static RenderException nativeArgumentTooLarge() {
    return RenderException.limit(
        "an image given to a native filter or render() is made of more than "
            + NATIVE_ARGUMENT_TERMS
            + " closures and arguments");
  }

  public static RenderException nativeTooDeep() {
    return RenderException.limit(
        "native filters or render() are nested more than "
            + NATIVE_DEPTH
            + " deep; does the recursion ever end?");
  }
}
