package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.PixelBuffer;

/** Takes the frames of one animation. Closing it before {@link #finish} leaves no file. */
public interface AnimationSink extends AutoCloseable {
  /** Adds a frame of the same size as the first. The buffer may be reused once this returns. */
  void add(PixelBuffer frame);

  /** Completes the file and gives it its name. */
  void finish();

  @Override
  void close();
}
