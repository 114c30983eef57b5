package dev.moire.internal.oracle;

/** The language does not say what a pixel is, as where it blends an infinity with its neighbour. */
final class OpenResult extends RuntimeException {
  OpenResult() {
    super(null, null, false, false);
  }
}
