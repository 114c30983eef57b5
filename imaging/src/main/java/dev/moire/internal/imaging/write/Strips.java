package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rows;
import dev.moire.internal.imaging.colour.Conversion;

/** An image that is made on demand, some rows at a time, so that it never has to exist whole. */
public record Strips(int width, int height, PixelFormat format, Filler filler) {
  private static final int MOST_COPIED_PIXELS = 1 << 20;

  /** Makes rows of the image. */
  @FunctionalInterface
  public interface Filler {
    /**
     * Fills all of {@code strip}, which is as wide as the image, with the rows from {@code
     * firstRow} on. Calls come from the thread that writes, top to bottom. They start again from
     * the top if an image turns out to have transparency or colour. What this throws reaches the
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

  /** The image at another depth and in another colour space. */
  Strips converted(PixelFormat depth, Conversion conversion, int threads) {
    if (depth == format && conversion.isIdentity()) {
      return this;
    }
    return new Strips(
        width,
        height,
        depth,
        (firstRow, strip) -> {
          if (depth == format) {
            filler.fill(firstRow, strip);
            conversion.apply(strip, strip, threads);
            return;
          }
          int step = Math.max(1, MOST_COPIED_PIXELS / width / 64) * 64;
          for (int top = 0; top < strip.height(); top += step) {
            int count = Math.min(step, strip.height() - top);
            try (PixelBuffer original = rows(firstRow + top, count);
                PixelBuffer part = PixelBuffer.allocate(width, count, depth)) {
              conversion.apply(original, part, threads);
              strip.rows(top, count).copyFrom(part.pixels());
            }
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
