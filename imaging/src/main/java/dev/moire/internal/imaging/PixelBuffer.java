package dev.moire.internal.imaging;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * An off-heap image, row after row with no gaps. Its memory is 64-byte aligned and followed by
 * {@link #PADDING} readable bytes, so that vector code may load past the last pixel.
 */
public final class PixelBuffer implements AutoCloseable {
  public static final int PADDING = 2048;

  private final int width;
  private final int height;
  private final PixelFormat format;
  private final Arena arena = Arena.ofShared();
  private final MemorySegment pixels;
  private final AtomicInteger holders = new AtomicInteger(1);
  private final AtomicBoolean closed = new AtomicBoolean();

  private PixelBuffer(int width, int height, PixelFormat format) {
    this.width = width;
    this.height = height;
    this.format = format;
    long size = (long) width * height * format.bytesPerPixel();
    this.pixels = arena.allocate(size + PADDING, 64).asSlice(0, size);
  }

  /** A buffer with unspecified contents. */
  public static PixelBuffer allocate(int width, int height, PixelFormat format) {
    return new PixelBuffer(width, height, format);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public PixelFormat format() {
    return format;
  }

  public MemorySegment pixels() {
    return pixels;
  }

  /** One pixel; a whole level is read as {@code level / 255f} or {@code level / 65535f}. */
  public Rgba get(int column, int row) {
    long first = ((long) row * width + column) * 4;
    return new Rgba(sample(first), sample(first + 1), sample(first + 2), sample(first + 3));
  }

  /** Stores one pixel; for whole levels it is clamped and rounded, and NaN is 0. */
  public void set(int column, int row, Rgba colour) {
    long first = ((long) row * width + column) * 4;
    for (int c = 0; c < 4; c++) {
      float value = colour.channel(c);
      float unit = Math.clamp(value, 0f, 1f);
      switch (format) {
        case U8 -> pixels.set(ValueLayout.JAVA_BYTE, first + c, (byte) (int) Math.rint(unit * 255));
        case U16 ->
            pixels.setAtIndex(ValueLayout.JAVA_CHAR, first + c, (char) Math.rint(unit * 65535));
        case F32 -> pixels.setAtIndex(ValueLayout.JAVA_FLOAT, first + c, value);
      }
    }
  }

  private float sample(long index) {
    return switch (format) {
      case U8 -> Byte.toUnsignedInt(pixels.get(ValueLayout.JAVA_BYTE, index)) / 255f;
      case U16 -> pixels.getAtIndex(ValueLayout.JAVA_CHAR, index) / 65535f;
      case F32 -> pixels.getAtIndex(ValueLayout.JAVA_FLOAT, index);
    };
  }

  /**
   * Keeps the memory alive, even past {@link #close}, until the matching {@link #release}.
   *
   * @throws IllegalStateException if the memory is gone
   */
  public void retain() {
    if (holders.getAndUpdate(n -> n == 0 ? 0 : n + 1) == 0) {
      throw new IllegalStateException("the image is closed");
    }
  }

  public void release() {
    if (holders.decrementAndGet() == 0) {
      arena.close();
    }
  }

  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      release();
    }
  }
}
