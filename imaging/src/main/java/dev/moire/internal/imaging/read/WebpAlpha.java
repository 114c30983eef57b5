package dev.moire.internal.imaging.read;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.moire.internal.imaging.PixelBuffer;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;

/**
 * Reads the alpha plane of a lossy WebP file where it is not compressed, which the reader skips.
 */
final class WebpAlpha {
  private WebpAlpha() {}

  /** Whether an ALPH chunk that starts with this byte is one for {@link #apply}. */
  static boolean isUncompressed(byte flags) {
    return (flags & 3) == 0;
  }

  static void apply(ByteBuffer chunk, PixelBuffer into) {
    int filter = (chunk.get() >> 2) & 3;
    int[] above = new int[into.width()];
    for (int y = 0; y < into.height(); y++) {
      int[] row = new int[into.width()];
      MemorySegment pixels = into.rows(y, 1);
      for (int x = 0; x < row.length; x++) {
        int prediction;
        if (filter == 0) {
          prediction = 0;
        } else if (x == 0 || (filter == 2 && y > 0)) {
          prediction = above[x];
        } else if (filter == 1 || y == 0) {
          prediction = row[x - 1];
        } else {
          prediction = Math.clamp((long) row[x - 1] + above[x] - above[x - 1], 0, 255);
        }
        row[x] = (chunk.get() + prediction) & 0xff;
        pixels.set(JAVA_BYTE, x * 4L + 3, (byte) row[x]);
      }
      above = row;
    }
  }
}
