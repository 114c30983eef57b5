package dev.moire.internal.imaging;

/** How a pixel is stored: red, green, blue and straight alpha, in the machine's byte order. */
public enum PixelFormat {
  U8(4),
  U16(8),
  F32(16);

  private final int bytesPerPixel;

  PixelFormat(int bytesPerPixel) {
    this.bytesPerPixel = bytesPerPixel;
  }

  public int bytesPerPixel() {
    return bytesPerPixel;
  }
}
