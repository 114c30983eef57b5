package dev.moire.internal.imaging.write;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import java.lang.foreign.MemorySegment;

/** Which of a pixel's samples a file stores. */
enum Samples {
  RGB(3),
  RGBA(4);

  final int count;

  Samples(int count) {
    this.count = count;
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
    } else if (this == RGB) {
      int kept = pixelBytes(image.format());
      for (int x = 1; x < image.width(); x++) {
        System.arraycopy(into, x * image.format().bytesPerPixel(), into, x * kept, kept);
      }
    }
  }
}
