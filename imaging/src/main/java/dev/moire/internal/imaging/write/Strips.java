package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;

/** An image that is made on demand, some rows at a time, so that it never has to exist whole. */
public record Strips(int width, int height, PixelFormat format, Filler filler) {
  /** Makes rows of the image. */
  @FunctionalInterface
  public interface Filler {
    /**
     * Fills all of {@code strip}, which is as wide as the image, with the rows from {@code
     * firstRow} on. Calls come from the thread that writes, top to bottom. They start again from
     * the top, once, if a large image turns out to have transparency below its first strip. What
     * this throws reaches the caller of the writer unchanged.
     */
    void fill(int firstRow, PixelBuffer strip);
  }
}
