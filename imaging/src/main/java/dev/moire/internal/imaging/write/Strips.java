package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rows;

/** An image that is made on demand, some rows at a time, so that it never has to exist whole. */
public record Strips(int width, int height, PixelFormat format, Filler filler) {
  /** Makes rows of the image. */
  @FunctionalInterface
  public interface Filler {
    /**
     * Fills all of {@code strip}, which is as wide as the image, with the rows from {@code
     * firstRow} on. Calls come from the thread that writes, top to bottom. They start again from
     * the top, once, if a large image turns out to have transparency. What this throws reaches the
     * caller of the writer unchanged.
     */
    void fill(int firstRow, PixelBuffer strip);
  }

  static Strips of(PixelBuffer image) {
    return new Strips(
        image.width(),
        image.height(),
        image.format(),
        (firstRow, strip) -> Rows.copy(image, firstRow, strip));
  }

  Strips at(PixelFormat depth) {
    if (depth == format) {
      return this;
    }
    return new Strips(
        width,
        height,
        depth,
        (firstRow, strip) -> {
          try (PixelBuffer original = rows(firstRow, strip.height())) {
            Rows.copy(original, 0, strip);
          }
        });
  }

  /** A new buffer of some rows. */
  PixelBuffer rows(int first, int count) {
    return PixelBuffer.painted(width, count, format, strip -> filler.fill(first, strip));
  }

  long rowBytes() {
    return (long) width * format.bytesPerPixel();
  }
}
