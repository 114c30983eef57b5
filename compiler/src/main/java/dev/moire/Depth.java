package dev.moire;

import dev.moire.internal.imaging.PixelFormat;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;

/**
 * How a buffer holds its samples. A pixel is red, green, blue and straight alpha, in the machine's
 * byte order; rows run from the top, with no gaps.
 */
public enum Depth {
  /** Bytes, from 0 to 255. */
  U8,
  /** Unsigned shorts, from 0 to 65535. */
  U16,
  /** Floats, nominally from 0 to 1 but not clamped. */
  F32;

  public int bytesPerPixel() {
    return format().bytesPerPixel();
  }

  PixelFormat format() {
    return PixelFormat.valueOf(name());
  }

  /** The part of a buffer, from its position on, that holds an image of this size. */
  MemorySegment pixelsOf(ByteBuffer buffer, int width, int height) {
    long bytes = (long) width * height * bytesPerPixel();
    if (bytes > buffer.remaining()) {
      throw new IllegalArgumentException(
          width
              + "x"
              + height
              + " pixels need "
              + bytes
              + " bytes, but the buffer has "
              + buffer.remaining());
    }
    return MemorySegment.ofBuffer(buffer).asSlice(0, bytes);
  }
}
