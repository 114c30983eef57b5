package dev.moire.internal.render;

/** The rows from {@code top} up to, but without, {@code bottom}. */
record RowRange(int top, int bottom) {
  int count() {
    return bottom - top;
  }

  boolean contains(RowRange other) {
    return top <= other.top && other.bottom <= bottom;
  }

  /** The least range that holds both. */
  RowRange span(RowRange other) {
    return new RowRange(Math.min(top, other.top), Math.max(bottom, other.bottom));
  }
}
