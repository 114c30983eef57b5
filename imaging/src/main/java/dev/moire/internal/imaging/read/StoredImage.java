package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import java.io.IOException;

/** A file whose header has been read, and whose pixels have not. */
interface StoredImage {
  /** The size as stored, before any orientation. */
  ImageHeader header();

  FoundMetadata metadata();

  /** The size of the smallest file that could hold such an image, however well it compresses. */
  default long leastFileBytes() {
    return 0;
  }

  /** The largest divisor of both sides, up to {@code most}, at which it decodes faster. */
  default int reduction(int most) {
    return 1;
  }

  /** Fills a buffer that matches the header, or is smaller by a {@link #reduction}. */
  void decode(PixelBuffer into) throws IOException;
}
