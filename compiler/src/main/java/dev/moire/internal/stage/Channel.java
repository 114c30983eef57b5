package dev.moire.internal.stage;

import dev.moire.internal.imaging.PixelBuffer;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/**
 * One channel of an F32 image as a flat, cyclic array.
 *
 * @param shift the pixel that has the index 0, from 0 to the number of pixels
 */
record Channel(MemorySegment pixels, int channel, long count, long shift) {
  static final int ALPHA = 3;

  static Channel of(PixelBuffer image, int channel) {
    return new Channel(image.pixels(), channel, (long) image.width() * image.height(), 0);
  }

  Channel startingAt(long pixel) {
    return new Channel(pixels, channel, count, pixel);
  }

  float get(long index) {
    return pixels.getAtIndex(ValueLayout.JAVA_FLOAT, place(index));
  }

  void set(long index, double value) {
    pixels.setAtIndex(ValueLayout.JAVA_FLOAT, place(index), (float) value);
  }

  private long place(long index) {
    long pixel = index + shift;
    return 4 * (pixel < count ? pixel : pixel - count) + channel;
  }
}
