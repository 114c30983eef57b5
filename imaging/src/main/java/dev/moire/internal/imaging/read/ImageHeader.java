package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.PixelFormat;

/** The size and depth that a file decodes to, with its orientation applied. */
public record ImageHeader(int width, int height, PixelFormat format) {
  ImageHeader transposed() {
    return new ImageHeader(/* width= */ height, /* height= */ width, format);
  }

  /** The memory that the decoded pixels take. */
  public long bytes() {
    return (long) width * height * format.bytesPerPixel();
  }
}
