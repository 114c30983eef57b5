package dev.moire.internal.stage;

/**
 * Parallel lines of an image, rows or columns, that one task blurs.
 *
 * @param offset of the first line's first pixel; in bytes, as are the strides
 * @param lineStride from a line to the next
 * @param stepStride from a pixel to the next one of its line
 */
record Panel(long offset, int lines, int length, long lineStride, long stepStride) {
  static final int PIXEL_BYTES = 4 * Float.BYTES;

  static Panel rows(int width, int height) {
    return new Panel(0, height, width, (long) width * PIXEL_BYTES, PIXEL_BYTES);
  }

  static Panel columns(int width, int height) {
    return new Panel(0, width, height, PIXEL_BYTES, (long) width * PIXEL_BYTES);
  }

  /** The part with this index, if each but the last has {@code size} lines. */
  Panel part(int index, int size) {
    int first = index * size;
    return new Panel(
        offset + first * lineStride, Math.min(size, lines - first), length, lineStride, stepStride);
  }
}
