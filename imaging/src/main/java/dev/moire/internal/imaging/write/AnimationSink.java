package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.colour.Conversion;
import java.io.IOException;

/**
 * Takes the frames of one animation. Closing it before {@link #finish}, from any thread, leaves no
 * file. Every failure is an {@link ImageException} that reads {@code name: cause}.
 */
public final class AnimationSink implements AutoCloseable {
  /** One format's part of the work. */
  interface Encoder {
    /** Takes an 8-bit frame, which it may overwrite. */
    void add(PixelBuffer frame) throws IOException;

    void finish() throws IOException;

    /** Stops whatever else writes to the file. */
    default void abort() {}
  }

  private final OutputFile file;
  private final Conversion toSrgb;
  private final Encoder encoder;
  private int width;
  private int height;

  AnimationSink(OutputFile file, Conversion toSrgb, Encoder encoder) {
    this.toSrgb = toSrgb;
    this.file = file;
    this.encoder = encoder;
  }

  /** Adds a frame of the same size as the first. The buffer may be reused once this returns. */
  public void add(PixelBuffer frame) {
    if (width != 0 && (frame.width() != width || frame.height() != height)) {
      throw new IllegalArgumentException("the frames differ in size");
    }
    width = frame.width();
    height = frame.height();
    try (PixelBuffer copy = PixelBuffer.allocate(width, height, PixelFormat.U8)) {
      toSrgb.apply(frame, copy, 1);
      encoder.add(copy);
    } catch (IOException | ImageException | OutOfMemoryError e) {
      throw ImageException.about(file.name(), e);
    }
  }

  /** Completes the file and gives it its name. */
  public void finish() {
    try {
      if (width == 0) {
        throw new IOException("an animation needs at least one frame");
      }
      encoder.finish();
      file.commit();
    } catch (IOException e) {
      throw ImageException.about(file.name(), e);
    }
  }

  @Override
  public void close() {
    try (file) {
      encoder.abort();
    } catch (IOException e) {
      throw ImageException.about(file.name(), e);
    }
  }
}
