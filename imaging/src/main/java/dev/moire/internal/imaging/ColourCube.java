package dev.moire.internal.imaging;

/**
 * How a {@code .cube} file lies in a buffer of floats, so that it can go wherever an image can. For
 * a cube of N entries a side, the buffer is N wide, and the entry (r, g, b) is at column r of row
 * {@code g + N * b}. The pixels after those are numbered from 0, and hold what is named here.
 */
public final class ColourCube {
  /** Its red is the number of entries in the table for each channel that comes first, or 0. */
  public static final int SIZE_1D = 0;

  /** The lowest input of that table; the next pixel has the highest. */
  public static final int DOMAIN_1D = 1;

  /** The same for the cube. */
  public static final int DOMAIN_3D = 3;

  /** The first entry of the table for each channel. */
  public static final int ENTRIES_1D = 5;

  private ColourCube() {}

  /**
   * Whether some pixels are a cube, or a Hald image: a square whose side is a whole number cubed.
   */
  public static boolean isTable(PixelBuffer pixels) {
    long width = pixels.width();
    long level = Math.round(Math.cbrt((double) width));
    return width > 1
        && (width == pixels.height()
            ? level * level * level == width
            : pixels.format() == PixelFormat.F32 && pixels.height() > width * width);
  }
}
