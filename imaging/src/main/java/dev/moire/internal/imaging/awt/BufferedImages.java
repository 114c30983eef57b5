package dev.moire.internal.imaging.awt;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rows;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.colour.Conversion;
import dev.moire.internal.imaging.colour.Inks;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Copies between pixel buffers and AWT's images. Samples are taken as stored, since AWT's own
 * {@code getRGB} would turn grey 128 into 188; only CMYK is converted.
 */
public final class BufferedImages {
  private static final ValueLayout.OfInt RGBA =
      ValueLayout.JAVA_INT.withOrder(ByteOrder.BIG_ENDIAN);

  private BufferedImages() {}

  /** A copy at the image's own depth. */
  public static PixelBuffer toBuffer(BufferedImage image) {
    ColorModel model = image.getColorModel();
    return PixelBuffer.painted(
        image.getWidth(),
        image.getHeight(),
        depthOf(model),
        buffer -> copy(image.getRaster(), model, buffer, 0));
  }

  /** A copy as {@code TYPE_INT_ARGB}, rounded to 8 bits. */
  public static BufferedImage toImage(PixelBuffer buffer) {
    return toImage(buffer, ColourSpace.SRGB);
  }

  /** The same, converted from a colour space to that type's sRGB. */
  public static BufferedImage toImage(PixelBuffer buffer, ColourSpace space) {
    var conversion = new Conversion(space, ColourSpace.SRGB);
    int width = buffer.width();
    var image = new BufferedImage(width, buffer.height(), BufferedImage.TYPE_INT_ARGB);
    try (PixelBuffer stored = PixelBuffer.allocate(width, 1, buffer.format());
        PixelBuffer row = PixelBuffer.allocate(width, 1, PixelFormat.U8)) {
      for (int y = 0; y < buffer.height(); y++) {
        Rows.copy(buffer, y, stored);
        conversion.apply(stored, row, 1);
        int[] pixels = row.pixels().toArray(RGBA);
        for (int x = 0; x < width; x++) {
          pixels[x] = Integer.rotateRight(pixels[x], 8);
        }
        image.getRaster().setDataElements(0, y, width, 1, pixels);
      }
    }
    return image;
  }

  /** The shallowest format that loses nothing of the model's samples. */
  public static PixelFormat depthOf(ColorModel model) {
    if (model.getTransferType() == DataBuffer.TYPE_SHORT) {
      return PixelFormat.F32; // Signed.
    }
    int bits = Arrays.stream(model.getComponentSize()).max().orElseThrow();
    return bits <= 8 ? PixelFormat.U8 : bits <= 16 ? PixelFormat.U16 : PixelFormat.F32;
  }

  /** Copies a raster into the rows from {@code firstRow} on; {@code to} has the model's depth. */
  public static void copy(Raster from, ColorModel model, PixelBuffer to, int firstRow) {
    int space = model.getColorSpace().getType();
    boolean direct = model instanceof ComponentColorModel || model instanceof DirectColorModel;
    if (!direct
        || (space != ColorSpace.TYPE_RGB
            && space != ColorSpace.TYPE_GRAY
            && space != ColorSpace.TYPE_CMYK)) {
      copyLookedUp(from, model, to, firstRow);
    } else if (space != ColorSpace.TYPE_CMYK
        && !model.isAlphaPremultiplied()
        && to.format() != PixelFormat.F32
        && Arrays.stream(model.getComponentSize())
            .allMatch(bits -> bits == 2 * to.format().bytesPerPixel())) {
      copyLevels(from, model, to, firstRow);
    } else {
      copySamples(from, model, to, firstRow);
    }
  }

  /** Palettes, and colour spaces that only the model understands. */
  private static void copyLookedUp(Raster from, ColorModel model, PixelBuffer to, int firstRow) {
    float[] row = new float[to.width() * 4];
    Object elements = null;
    for (int y = 0; y < from.getHeight(); y++) {
      for (int x = 0; x < to.width(); x++) {
        elements = from.getDataElements(from.getMinX() + x, from.getMinY() + y, elements);
        int rgba = Integer.rotateLeft(model.getRGB(elements), 8);
        for (int c = 0; c < 4; c++) {
          row[x * 4 + c] = ((rgba >>> (24 - 8 * c)) & 0xff) / 255f;
        }
      }
      Rows.write(row, to, firstRow + y);
    }
  }

  /** Grey or RGB whose levels need no scaling, as in nearly all files. */
  private static void copyLevels(Raster from, ColorModel model, PixelBuffer to, int firstRow) {
    int bands = from.getNumBands();
    int step = model.getNumColorComponents() == 1 ? 0 : 1;
    boolean opaque = !model.hasAlpha();
    boolean deep = to.format() == PixelFormat.U16;
    int[] samples = new int[to.width() * bands];
    byte[] bytes = new byte[to.width() * 4];
    char[] words = new char[to.width() * 4];
    for (int y = 0; y < from.getHeight(); y++) {
      from.getPixels(from.getMinX(), from.getMinY() + y, to.width(), 1, samples);
      for (int at = 0, i = 0; at < words.length; at += 4, i += bands) {
        words[at] = (char) samples[i];
        words[at + 1] = (char) samples[i + step];
        words[at + 2] = (char) samples[i + 2 * step];
        words[at + 3] = (char) (opaque ? 0xffff : samples[i + 2 * step + 1]);
      }
      for (int i = 0; !deep && i < words.length; i++) {
        bytes[i] = (byte) words[i];
      }
      MemorySegment.copy(
          deep ? words : bytes,
          0,
          to.rows(firstRow + y, 1),
          deep ? ValueLayout.JAVA_CHAR : ValueLayout.JAVA_BYTE,
          0,
          words.length);
    }
  }

  private static void copySamples(Raster from, ColorModel model, PixelBuffer to, int firstRow) {
    int width = to.width();
    int bands = from.getNumBands();
    int colours = model.getNumColorComponents();
    boolean hasAlpha = model.hasAlpha();
    boolean premultiplied = model.isAlphaPremultiplied();
    Inks inks = colours == 4 ? inksOf(model.getColorSpace()) : null;
    float[] row = new float[width * 4];
    for (int y = 0; y < from.getHeight(); y++) {
      float[] samples = unitSamples(from, y, model);
      for (int x = 0; x < width; x++) {
        float alpha = hasAlpha ? samples[x * bands + colours] : 1;
        for (int c = 0; c < Math.max(3, colours); c++) {
          float sample = samples[x * bands + (colours == 1 ? 0 : c)];
          row[x * 4 + c] = premultiplied && alpha != 0 ? sample / alpha : sample;
        }
      }
      if (inks != null) {
        inks.toRgb(row);
      }
      for (int x = 0; x < width; x++) {
        row[x * 4 + 3] = hasAlpha ? samples[x * bands + colours] : 1;
      }
      Rows.write(row, to, firstRow + y);
    }
  }

  private static Inks inksOf(ColorSpace space) {
    return space instanceof ICC_ColorSpace icc ? Inks.of(icc.getProfile().getData()) : Inks.IDEAL;
  }

  /** One row with whole levels scaled to 0..1, and floats as they are. */
  private static float[] unitSamples(Raster from, int y, ColorModel model) {
    int bands = from.getNumBands();
    float[] samples = new float[from.getWidth() * bands];
    int type = from.getTransferType();
    if (type == DataBuffer.TYPE_FLOAT || type == DataBuffer.TYPE_DOUBLE) {
      return from.getPixels(from.getMinX(), from.getMinY() + y, from.getWidth(), 1, samples);
    }
    int[] levels =
        from.getPixels(
            from.getMinX(), from.getMinY() + y, from.getWidth(), 1, new int[samples.length]);
    for (int c = 0; c < Math.min(bands, model.getNumComponents()); c++) {
      long full =
          type == DataBuffer.TYPE_SHORT ? Short.MAX_VALUE : (1L << model.getComponentSize(c)) - 1;
      for (int i = c; i < samples.length; i += bands) {
        long level = type == DataBuffer.TYPE_SHORT ? levels[i] : Integer.toUnsignedLong(levels[i]);
        samples[i] = level / (float) full;
      }
    }
    return samples;
  }
}
