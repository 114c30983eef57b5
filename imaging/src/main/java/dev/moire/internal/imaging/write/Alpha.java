package dev.moire.internal.imaging.write;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Rows;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/** Finds and removes transparency. */
final class Alpha {
  /** Puts an 8-bit pixel's red in the lowest byte, and any pixel's alpha in its last word's top. */
  static final ValueLayout.OfInt WORD = JAVA_INT.withOrder(ByteOrder.LITTLE_ENDIAN);

  private Alpha() {}

  static boolean isOpaque(PixelBuffer image) {
    int[] row = new int[(int) (image.rowBytes() / 4)];
    for (int y = 0; y < image.height(); y++) {
      MemorySegment.copy(image.pixels(), WORD, y * image.rowBytes(), row, 0, row.length);
      boolean opaque =
          switch (image.format()) {
            case U8 -> common(row) >>> 24 == 0xff;
            case U16 -> everyNth(row, 2, 0xffff0000, 0xffff0000);
            case F32 -> everyNth(row, 4, -1, Float.floatToRawIntBits(1));
          };
      if (!opaque) {
        return false;
      }
    }
    return true;
  }

  private static int common(int[] words) {
    int bits = -1;
    for (int word : words) {
      bits &= word;
    }
    return bits;
  }

  private static boolean everyNth(int[] words, int n, int mask, int expected) {
    for (int i = n - 1; i < words.length; i += n) {
      if ((words[i] & mask) != expected) {
        return false;
      }
    }
    return true;
  }

  /** Lays pixels over a background, whose own alpha is ignored. */
  static void flatten(PixelBuffer image, Rgba background) {
    if (image.format() == PixelFormat.U8) {
      flattenBytes(image, background);
    } else if (!isOpaque(image)) {
      float[] row = new float[image.width() * 4];
      for (int y = 0; y < image.height(); y++) {
        Rows.read(image, y, row);
        for (int i = 0; i < row.length; i += 4) {
          float alpha = row[i + 3] > 0 ? row[i + 3] : 0;
          for (int c = 0; c < 3 && alpha < 1; c++) {
            row[i + c] = (alpha > 0 ? row[i + c] * alpha : 0) + background.channel(c) * (1 - alpha);
          }
          row[i + 3] = 1;
        }
        Rows.write(row, image, y);
      }
    }
  }

  private static void flattenBytes(PixelBuffer image, Rgba background) {
    int[] row = new int[image.width()];
    int under = word(background);
    for (int y = 0; y < image.height(); y++) {
      MemorySegment.copy(image.pixels(), WORD, y * image.rowBytes(), row, 0, row.length);
      if (common(row) >>> 24 != 0xff) {
        for (int x = 0; x < row.length; x++) {
          row[x] = over(row[x], under);
        }
        MemorySegment.copy(row, 0, image.pixels(), WORD, y * image.rowBytes(), row.length);
      }
    }
  }

  static int word(Rgba colour) {
    return colour.level(0) | colour.level(1) << 8 | colour.level(2) << 16;
  }

  /** The opaque pixel that shows where one {@link #WORD} lies over another. */
  static int over(int pixel, int under) {
    int alpha = pixel >>> 24;
    if (alpha == 255) {
      return pixel;
    }
    int mixed = 0xff000000;
    for (int shift = 0; shift < 24; shift += 8) {
      int sum = ((pixel >> shift) & 0xff) * alpha + ((under >> shift) & 0xff) * (255 - alpha);
      mixed |= ((sum + 127) / 255) << shift;
    }
    return mixed;
  }
}
