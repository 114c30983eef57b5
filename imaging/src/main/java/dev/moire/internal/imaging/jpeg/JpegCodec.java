package dev.moire.internal.imaging.jpeg;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.PixelBuffer;
import java.io.IOException;
import java.util.Optional;

/** Compresses and decompresses JPEG. Both kinds use libjpeg's exact arithmetic, so they agree. */
public sealed interface JpegCodec permits TurboJpeg, JdkJpeg {
  /** Up to this quality, colour is stored at half resolution (4:2:0); above it, in full. */
  int HIGHEST_SUBSAMPLED = 90;

  /** libjpeg-turbo if it is installed, else the JDK's. */
  static JpegCodec fastest() {
    return TurboJpeg.INSTALLED.isPresent() ? TurboJpeg.INSTALLED.get() : portable();
  }

  static JpegCodec portable() {
    return new JdkJpeg();
  }

  /** The side in pixels of the blocks that {@link #encode} codes as a unit. */
  static int unitSide(int quality) {
    return quality <= HIGHEST_SUBSAMPLED ? 16 : 8;
  }

  /**
   * Whether {@link #decode} also takes a buffer a half, a quarter or an eighth as wide and high.
   */
  boolean reduces();

  /**
   * Fills an 8-bit buffer of the file's size with opaque RGBA, or for a file of four components
   * with CMYK in which 255 is no ink. The end marker may be missing.
   *
   * @return what libjpeg said of damage that it could read past
   */
  Optional<String> decode(ByteSource file, int components, PixelBuffer into) throws IOException;

  /** A baseline file with the standard Huffman tables, of 8-bit pixels whose alpha is ignored. */
  byte[] encode(PixelBuffer image, int quality) throws IOException;

  /** The same with one component, of pixels that are grey. */
  byte[] encodeGrey(PixelBuffer image, int quality) throws IOException;
}
