package dev.moire.internal.imaging.video;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.video.RawFormat.Plane;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Optional;

/**
 * The bytes of one raw frame, used again for each frame of a clip, and their conversion from and to
 * pixels. ffmpeg's own conversion loses more than a level on the way there and back, differs
 * between its versions, and would send nearly three times the bytes through the pipes.
 */
public final class RawFrame {
  /** A pipe holds this much, and the JDK copies each read or write through a buffer of its size. */
  private static final int PIECE = 1 << 16;

  private final RawFormat format;
  private final byte[] bytes;
  private final ChannelRows pixels;
  private final int[] levels;
  private final float[] luma;
  private final ChromaRows blue;
  private final ChromaRows red;

  public RawFrame(RawFormat format) {
    this.format = format;
    bytes = new byte[format.bytes()];
    pixels = new ChannelRows(format.width());
    Arrays.fill(pixels.alpha, 1);
    levels = new int[format.width()];
    luma = new float[format.width()];
    blue = new ChromaRows(Plane.BLUE);
    red = new ChromaRows(Plane.RED);
  }

  public RawFormat format() {
    return format;
  }

  public int size() {
    return bytes.length;
  }

  /** Takes the next frame of a stream, or throws an {@link EOFException}. */
  public void read(InputStream in) throws IOException {
    for (int done = 0; done < bytes.length; ) {
      int count = in.read(bytes, done, Math.min(PIECE, bytes.length - done));
      if (count < 0) {
        throw new EOFException();
      }
      done += count;
    }
  }

  public void write(OutputStream out) throws IOException {
    for (int done = 0; done < bytes.length; done += Math.min(PIECE, bytes.length - done)) {
      out.write(bytes, done, Math.min(PIECE, bytes.length - done));
    }
  }

  /** A frame of its own with the same bytes. */
  public RawFrame copy() {
    var copy = new RawFrame(format);
    System.arraycopy(bytes, 0, copy.bytes, 0, bytes.length);
    return copy;
  }

  /** The frame in a new buffer of 8 or 16 bits, in which colours outside RGB's cube are clipped. */
  public PixelBuffer toPixels() {
    return PixelBuffer.painted(
        format.width(),
        format.height(),
        format.layout().depth(),
        image -> {
          if (format.layout().isRgb()) {
            image.pixels().copyFrom(MemorySegment.ofArray(bytes));
            return;
          }
          for (int y = 0; y < format.height(); y++) {
            decode(y).write(image, y);
          }
        });
  }

  /**
   * Takes an image, for an RGB frame at the frame's depth. Where the frame is larger, the last
   * column and row are repeated.
   *
   * @param source the frame that the image was made from. A pixel that still has that frame's
   *     colour gets back what {@link #toPixels} rounded or clipped away, and so keeps its exact
   *     samples.
   */
  public void setPixels(PixelBuffer image, Optional<RawFrame> source) {
    if (format.layout().isRgb()) {
      MemorySegment.ofArray(bytes).copyFrom(image.pixels());
      return;
    }
    ColourTags.Weights weights = format.tags().weightsAt(format.width(), format.height());
    Optional<RawFrame> original =
        source.filter(
            frame ->
                frame.format.width() == image.width() && frame.format.height() == image.height());
    for (int y = 0; y < format.height(); y++) {
      if (y < image.height()) {
        pixels.read(image, y, format.layout().alpha() ? 4 : 3);
        if (original.isPresent()) {
          pixels.restore(original.get().decode(y), original.get().format.layout().depth());
        }
      }
      mix(pixels.red, weights.red(), pixels.green, weights.green(), luma);
      mix(luma, 1, pixels.blue, weights.blue(), luma);
      put(Plane.LUMA, y, luma);
      blue.encode(y, pixels.blue, 0.5f / (1 - weights.blue()));
      red.encode(y, pixels.red, 0.5f / (1 - weights.red()));
      if (format.layout().alpha()) {
        put(Plane.ALPHA, y, pixels.alpha);
      }
    }
  }

  /**
   * The colours of a row, which are valid until the next call. Rows are taken from the top down.
   */
  private ChannelRows decode(int y) {
    ColourTags.Weights weights = format.tags().weightsAt(format.width(), format.height());
    float toRed = 2 * (1 - weights.red());
    float toBlue = 2 * (1 - weights.blue());
    get(Plane.LUMA, y, luma);
    float[] cb = blue.decode(y);
    float[] cr = red.decode(y);
    mix(luma, 1, cr, toRed, pixels.red);
    mix(luma, 1, cb, toBlue, pixels.blue);
    mix(luma, 1, cr, -toRed * weights.red() / weights.green(), pixels.green);
    mix(pixels.green, 1, cb, -toBlue * weights.blue() / weights.green(), pixels.green);
    if (format.layout().alpha()) {
      get(Plane.ALPHA, y, pixels.alpha);
    }
    return pixels;
  }

  private static void mix(float[] a, float shareOfA, float[] b, float shareOfB, float[] into) {
    for (int x = 0; x < into.length; x++) {
      into[x] = a[x] * shareOfA + b[x] * shareOfB;
    }
  }

  private void get(Plane plane, int row, float[] into) {
    int at = format.offset(plane, row);
    if (format.layout().bits() > 8) {
      readShorts(bytes, at, levels, into.length);
    } else {
      readBytes(bytes, at, levels, into.length);
    }
    scale(levels, format.zero(plane), 1 / format.span(plane), into);
  }

  private void put(Plane plane, int row, float[] values) {
    int at = format.offset(plane, row);
    ChannelRows.round(values, format.zero(plane), format.span(plane), format.highest(), levels);
    if (format.layout().bits() > 8) {
      writeShorts(levels, values.length, bytes, at);
    } else {
      writeBytes(levels, values.length, bytes, at);
    }
  }

  private static void scale(int[] levels, float zero, float factor, float[] into) {
    for (int x = 0; x < into.length; x++) {
      into[x] = (levels[x] - zero) * factor;
    }
  }

  private static void readBytes(byte[] bytes, int at, int[] levels, int count) {
    for (int x = 0; x < count; x++) {
      levels[x] = bytes[at + x] & 0xff;
    }
  }

  private static void readShorts(byte[] bytes, int at, int[] levels, int count) {
    for (int x = 0; x < count; x++) {
      levels[x] = (bytes[at + 2 * x] & 0xff) | (bytes[at + 2 * x + 1] & 0xff) << 8;
    }
  }

  private static void writeBytes(int[] levels, int count, byte[] bytes, int at) {
    for (int x = 0; x < count; x++) {
      bytes[at + x] = (byte) levels[x];
    }
  }

  private static void writeShorts(int[] levels, int count, byte[] bytes, int at) {
    for (int x = 0; x < count; x++) {
      bytes[at + 2 * x] = (byte) levels[x];
      bytes[at + 2 * x + 1] = (byte) (levels[x] >> 8);
    }
  }

  /**
   * A plane of chroma as rows of the frame's size, from the top down. Its rows lie between two of
   * the frame's, as {@link Chroma} describes for columns.
   */
  private final class ChromaRows {
    private final Plane plane;
    private final boolean halfHigh = format.layout().planes().down == 2;
    private final float[] stored;
    private final float[] row = new float[format.width()];
    private final float[] slope = new float[format.width()];
    private float[] above = new float[format.width()];
    private float[] here = new float[format.width()];
    private float[] below = new float[format.width()];

    ChromaRows(Plane plane) {
      this.plane = plane;
      stored = new float[format.width(plane)];
    }

    float[] decode(int y) {
      if (!halfHigh) {
        load(y, row);
        return row;
      } else if (y % 2 == 0) {
        advanceTo(y / 2);
      }
      boolean alone = y % 2 == 0 && y == format.height() - 1;
      mix(here, 1, slope, alone ? 0 : y % 2 == 0 ? -1 : 1, row);
      return row;
    }

    private void advanceTo(int index) {
      if (index == 0) {
        load(0, here);
        load(0, below);
      }
      float[] spare = above;
      above = here;
      here = below;
      below = spare;
      load(Math.min(index + 1, format.height(plane) - 1), below);
      mix(below, Chroma.SLOPE, above, -Chroma.SLOPE, slope);
    }

    private void load(int index, float[] into) {
      if (stored.length == into.length) {
        get(plane, index, into);
      } else if (stored.length > 0) {
        get(plane, index, stored);
        Chroma.widen(stored, into, format.tags().siting());
      }
    }

    /** Takes a channel's difference from luma. */
    void encode(int y, float[] channel, float factor) {
      boolean first = halfHigh && y % 2 == 0 && y < format.height() - 1;
      mix(channel, factor, luma, -factor, first ? above : row);
      if (first) {
        return;
      } else if (halfHigh && y % 2 == 1) {
        mix(above, 0.5f, row, 0.5f, row);
      }
      if (stored.length < row.length) {
        Chroma.narrow(row, stored, format.tags().siting());
      }
      put(plane, halfHigh ? y / 2 : y, stored.length < row.length ? stored : row);
    }
  }
}
