package dev.moire.internal.imaging.write;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import java.lang.foreign.MemorySegment;

/** Which of a pixel's samples a file stores. */
enum StoredChannels {
  GREY(1),
  GREY_ALPHA(2),
  RGB(3),
  RGBA(4);

  final int count;

  StoredChannels(int count) {
    this.count = count;
  }

  static StoredChannels of(boolean grey, boolean alpha) {
    return grey ? (alpha ? GREY_ALPHA : GREY) : alpha ? RGBA : RGB;
  }

  boolean isGrey() {
    return count < 3;
  }

  boolean hasAlpha() {
    return count % 2 == 0;
  }

  /** These samples, or as many more as an image needs. */
  StoredChannels widenedFor(PixelBuffer image) {
    return of(isGrey() && isGrey(image), hasAlpha() || !Alpha.isOpaque(image));
  }

  private static boolean isGrey(PixelBuffer image) {
    int size = image.format().bytesPerPixel() / 4;
    byte[] row = new byte[(int) image.rowBytes()];
    for (int y = 0; y < image.height(); y++) {
      MemorySegment.copy(image.pixels(), JAVA_BYTE, y * image.rowBytes(), row, 0, row.length);
      int differences = 0;
      for (int b = 0; b < size; b++) {
        for (int i = b; i < row.length; i += 4 * size) {
          differences |= (row[i] ^ row[i + size]) | (row[i] ^ row[i + 2 * size]);
        }
      }
      if (differences != 0) {
        return false;
      }
    }
    return true;
  }

  int pixelBytes(PixelFormat format) {
    return format.bytesPerPixel() / 4 * count;
  }

  /** Copies these samples of a row, in the machine's byte order, to the start of {@code into}. */
  void pack(PixelBuffer image, int row, byte[] into) {
    int length = (int) image.rowBytes();
    MemorySegment.copy(image.pixels(), JAVA_BYTE, row * image.rowBytes(), into, 0, length);
    if (this == RGB && image.format() == PixelFormat.U8) {
      for (int from = 4, to = 3; from < length; from += 4, to += 3) {
        into[to] = into[from];
        into[to + 1] = into[from + 1];
        into[to + 2] = into[from + 2];
      }
    } else if (isGrey()) {
      int size = image.format().bytesPerPixel() / 4;
      for (int from = 0, to = 0; from < length; from += 4 * size, to += count * size) {
        for (int b = 0; b < count * size; b++) {
          into[to + b] = into[from + (b < size ? b : b + 2 * size)];
        }
      }
    } else if (this == RGB) {
      int kept = pixelBytes(image.format());
      for (int x = 1; x < image.width(); x++) {
        System.arraycopy(into, x * image.format().bytesPerPixel(), into, x * kept, kept);
      }
    }
  }
}
