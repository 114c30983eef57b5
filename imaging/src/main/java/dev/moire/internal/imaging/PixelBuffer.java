package dev.moire.internal.imaging;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * An off-heap image, row after row with no gaps. Its memory is 64-byte aligned and followed by
 * {@link #PADDING} readable bytes, so that vector code may load past the last pixel.
 */
public final class PixelBuffer implements AutoCloseable {
  public static final int PADDING = 2048;

  /** More than any machine holds, and few enough that a size in bytes cannot overflow. */
  private static final long MOST_PIXELS = 1L << 58;

  private final int width;
  private final int height;
  private final PixelFormat format;
  private final Block block;
  private final MemorySegment pixels;
  private final AtomicInteger holders = new AtomicInteger(1);
  private final AtomicBoolean closed = new AtomicBoolean();
  private final Map<Object, PixelBuffer> versions = new ConcurrentHashMap<>(0);

  private PixelBuffer(int width, int height, PixelFormat format) {
    this.width = width;
    this.height = height;
    this.format = format;
    long size = Math.min((long) width * height, MOST_PIXELS) * format.bytesPerPixel();
    this.block = Block.allocate(size + PADDING, "a " + width + "x" + height + " image");
    this.pixels = block.memory().asSlice(0, size);
  }

  private PixelBuffer(PixelBuffer heir) {
    width = heir.height;
    height = heir.width;
    format = heir.format;
    block = heir.block;
    pixels = heir.pixels;
  }

  /**
   * Hands the memory, as it is, to a buffer with the width and height exchanged. This one, which
   * nobody else may hold, counts as closed.
   */
  public PixelBuffer withSidesExchanged() {
    if (closed.getAndSet(true) || !holders.compareAndSet(1, 0)) {
      throw new IllegalStateException("the image is closed or in use");
    }
    return new PixelBuffer(this);
  }

  /**
   * A buffer with unspecified contents.
   *
   * @throws ImageException if it does not fit in memory
   */
  public static PixelBuffer allocate(int width, int height, PixelFormat format) {
    if (width < 0 || height < 0) {
      throw new IllegalArgumentException("negative size " + width + "x" + height);
    }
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

  /** The memory, which serves another buffer once this one is closed and released. */
  public MemorySegment pixels() {
    if (holders.get() == 0) {
      throw new IllegalStateException("the image is closed");
    }
    return pixels;
  }

  public long rowBytes() {
    return (long) width * format.bytesPerPixel();
  }

  /** The memory of some whole rows. */
  public MemorySegment rows(int first, int count) {
    return pixels().asSlice(first * rowBytes(), count * rowBytes());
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
        case U8 ->
            pixels().set(ValueLayout.JAVA_BYTE, first + c, (byte) (int) Math.rint(unit * 255));
        case U16 ->
            pixels().setAtIndex(ValueLayout.JAVA_CHAR, first + c, (char) Math.rint(unit * 65535));
        case F32 -> pixels().setAtIndex(ValueLayout.JAVA_FLOAT, first + c, value);
      }
    }
  }

  private float sample(long index) {
    return switch (format) {
      case U8 -> Byte.toUnsignedInt(pixels().get(ValueLayout.JAVA_BYTE, index)) / 255f;
      case U16 -> pixels().getAtIndex(ValueLayout.JAVA_CHAR, index) / 65535f;
      case F32 -> pixels().getAtIndex(ValueLayout.JAVA_FLOAT, index);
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

  /** Whether it is closed and released. */
  public boolean isFreed() {
    return holders.get() == 0;
  }

  public void release() {
    if (holders.decrementAndGet() == 0) {
      block.close();
      versions.values().forEach(PixelBuffer::close);
    }
  }

  /**
   * Another version of an image that no longer changes, such as one in another colour space. It is
   * made once for each key, and closed when this one is freed.
   */
  public PixelBuffer version(Object key, Supplier<PixelBuffer> maker) {
    retain();
    try {
      return versions.computeIfAbsent(key, _ -> maker.get());
    } finally {
      release();
    }
  }

  /** Writes all the pixels of a new buffer. */
  @FunctionalInterface
  public interface Painter<E extends Exception> {
    void paint(PixelBuffer buffer) throws E;
  }

  /** A buffer with the contents that {@code painter} gives it; freed if that fails. */
  public static <E extends Exception> PixelBuffer painted(
      int width, int height, PixelFormat format, Painter<E> painter) throws E {
    PixelBuffer buffer = allocate(width, height, format);
    try {
      painter.paint(buffer);
      return buffer;
    } catch (Throwable failure) {
      buffer.close();
      throw failure;
    }
  }

  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      release();
    }
  }
}
