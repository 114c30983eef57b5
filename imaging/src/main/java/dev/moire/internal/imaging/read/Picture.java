package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.metadata.Metadata;
import java.util.List;

/**
 * A decoded file: its upright pixels, which closing frees, and its metadata.
 *
 * @param warnings what the user should be told was left out, each as {@code name: cause}
 */
public record Picture(PixelBuffer pixels, Metadata metadata, List<String> warnings)
    implements AutoCloseable {
  public Picture(PixelBuffer pixels, Metadata metadata) {
    this(pixels, metadata, List.of());
  }

  @Override
  public void close() {
    pixels.close();
  }
}
