package dev.moire.internal.render;

import dev.moire.internal.imaging.PixelBuffer;

/** Rows of a stage, from the start of a buffer on, which stay as they are until this is closed. */
record Band(PixelBuffer pixels, RowRange rows, Runnable release) implements AutoCloseable {
  @Override
  public void close() {
    release.run();
  }
}
