package dev.moire.internal.stage;

/**
 * Parallel lines of an image, rows or columns. One task blurs a part.
 *
 * @param offset of the first line's first pixel; in bytes, as are the strides
 * @param lineStride from a line to the next
 * @param stepStride from a pixel to the next one of its line
 */
record Panel(long offset, int lines, int length, long lineStride, long stepStride) {
  static final int PIXEL_BYTES = 4 * Float.BYTES;

  /** The lines of a part. More rows than this would evict each other from the first cache. */
  static final int LINES = 8;

  static Panel rows(int width, int height) {
    return new Panel(0, height, width, (long) width * PIXEL_BYTES, PIXEL_BYTES);
  }

  static Panel columns(int width, int height) {
    return new Panel(0, width, height, PIXEL_BYTES, (long) width * PIXEL_BYTES);
  }

  int parts() {
    return Math.ceilDiv(lines, LINES);
  }

  Panel part(int index) {
    int first = index * LINES;
    return new Panel(
        offset + first * lineStride,
        Math.min(LINES, lines - first),
        length,
        lineStride,
        stepStride);
  }
}
