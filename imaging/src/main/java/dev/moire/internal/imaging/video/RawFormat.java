package dev.moire.internal.imaging.video;

import dev.moire.internal.imaging.ImageException;

/**
 * All that says what the bytes of a raw frame show.
 *
 * @param pixelShape a pixel's width over its height
 */
public record RawFormat(
    int width, int height, RawLayout layout, ColourTags tags, Ratio pixelShape) {
  /** The planes of YCbCr, in the order in which they are stored. */
  enum Plane {
    LUMA,
    BLUE,
    RED,
    ALPHA
  }

  /** The size of a frame. Fails with an {@link ImageException} if no array holds one. */
  int bytes() {
    long size =
        layout.isRgb()
            ? (long) width * height * layout.depth().bytesPerPixel()
            : start(Plane.ALPHA) + planeBytes(Plane.ALPHA);
    if (size > Integer.MAX_VALUE - 8) {
      throw new ImageException("a frame of " + width + "x" + height + " is larger than 2 GB");
    }
    return (int) size;
  }

  int width(Plane plane) {
    return switch (plane) {
      case LUMA -> width;
      case ALPHA -> layout.alpha() ? width : 0;
      case BLUE, RED ->
          layout.planes() == RawLayout.Planes.LUMA
              ? 0
              : Math.ceilDiv(width, layout.planes().across);
    };
  }

  int height(Plane plane) {
    return isChroma(plane) ? Math.ceilDiv(height, layout.planes().down) : height;
  }

  /** Where a row of a plane starts. */
  int offset(Plane plane, int row) {
    return (int) start(plane) + row * width(plane) * sampleBytes();
  }

  /** The level of the value 0, which for chroma is grey. */
  float zero(Plane plane) {
    int level = isChroma(plane) ? 128 : isFull(plane) ? 0 : 16;
    return level << (layout.bits() - 8);
  }

  /** How many levels the value 1 lies above {@link #zero}. */
  float span(Plane plane) {
    return isFull(plane) ? highest() : (isChroma(plane) ? 224 : 219) << (layout.bits() - 8);
  }

  int highest() {
    return (1 << layout.bits()) - 1;
  }

  private boolean isFull(Plane plane) {
    return tags.fullRange() || plane == Plane.ALPHA;
  }

  private static boolean isChroma(Plane plane) {
    return plane == Plane.BLUE || plane == Plane.RED;
  }

  private long start(Plane plane) {
    return switch (plane) {
      case LUMA -> 0;
      case BLUE -> planeBytes(Plane.LUMA);
      case RED -> planeBytes(Plane.LUMA) + planeBytes(Plane.BLUE);
      case ALPHA -> planeBytes(Plane.LUMA) + 2 * planeBytes(Plane.BLUE);
    };
  }

  private long planeBytes(Plane plane) {
    return (long) width(plane) * height(plane) * sampleBytes();
  }

  private int sampleBytes() {
    return layout.bits() > 8 ? 2 : 1;
  }
}
