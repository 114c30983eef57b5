package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.metadata.Metadata;

/** A decoded file: its upright pixels, which closing frees, and its metadata. */
public record Picture(PixelBuffer pixels, Metadata metadata) implements AutoCloseable {
  @Override
  public void close() {
    pixels.close();
  }
}
