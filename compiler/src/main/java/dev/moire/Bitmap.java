package dev.moire;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.awt.BufferedImages;
import dev.moire.internal.imaging.clip.MediaDecoder;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * An input image in Moire's own memory, outside the Java heap. It never changes, so any number of
 * threads and renders may read it.
 */
public final class Bitmap implements AutoCloseable {
  private static final Cleaner CLEANER = Cleaner.create();

  private final PixelBuffer pixels;
  private final DecodedImage image;
  private final Cleaner.Cleanable cleanable;
  private volatile boolean closed;

  Bitmap(DecodedImage image) {
    this.image = image;
    pixels = image.pixels();
    cleanable = CLEANER.register(this, pixels::close);
  }

  /**
   * Decodes a file of any format that the command line reads, upright and at its own depth. Of a
   * clip this is the first frame; an export reads the others from the file.
   */
  public static Bitmap read(Path file) throws IOException {
    try {
      return new Bitmap(new MediaDecoder(new ImageDecoder()).read(file));
    } catch (ImageException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** Copies an image at its own depth. Samples are taken as stored, so grey 128 stays 128. */
  public static Bitmap copyOf(BufferedImage image) {
    return allocated(() -> BufferedImages.toBuffer(image));
  }

  /** Copies pixels from a buffer's position on, and leaves the position as it is. */
  public static Bitmap copyOf(ByteBuffer buffer, int width, int height, Depth depth) {
    Render.checkSize(width, height);
    MemorySegment source = depth.pixelsOf(buffer, width, height);
    return allocated(
        () ->
            PixelBuffer.painted(width, height, depth.format(), to -> to.pixels().copyFrom(source)));
  }

  public int width() {
    return pixels.width();
  }

  public int height() {
    return pixels.height();
  }

  /** Frees the memory, once the renders that are reading it have ended. */
  @Override
  public void close() {
    closed = true;
    cleanable.clean();
  }

  Metadata metadata() {
    return image.metadata();
  }

  /** The image, whose pixels stay until the caller releases them. */
  DecodedImage retain() {
    if (closed) {
      throw new IllegalStateException("the bitmap is closed");
    }
    try {
      pixels.retain();
      return image;
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  private static Bitmap allocated(Supplier<PixelBuffer> allocation) {
    try {
      return new Bitmap(new DecodedImage(allocation.get(), Metadata.NONE));
    } catch (ImageException e) {
      throw new LimitException(e);
    }
  }
}
