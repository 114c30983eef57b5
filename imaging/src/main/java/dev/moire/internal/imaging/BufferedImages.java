package dev.moire.internal.imaging;

import java.awt.image.BufferedImage;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** Copies between pixel buffers and AWT's images. */
public final class BufferedImages {
  private BufferedImages() {}

  public static PixelBuffer toBuffer(BufferedImage image) {
    PixelBuffer buffer = PixelBuffer.allocate(image.getWidth(), image.getHeight(), PixelFormat.U8);
    int[] row = new int[image.getWidth()];
    for (int y = 0; y < image.getHeight(); y++) {
      image.getRGB(0, y, row.length, 1, row, 0, row.length);
      for (int x = 0; x < row.length; x++) {
        row[x] = Integer.reverseBytes(Integer.rotateLeft(row[x], 8));
      }
      MemorySegment.copy(
          row, 0, buffer.pixels(), ValueLayout.JAVA_INT, 4L * y * row.length, row.length);
    }
    return buffer;
  }

  public static BufferedImage toImage(PixelBuffer buffer) {
    var image = new BufferedImage(buffer.width(), buffer.height(), BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        Rgba c = buffer.get(x, y);
        image.setRGB(x, y, c.level(3) << 24 | c.level(0) << 16 | c.level(1) << 8 | c.level(2));
      }
    }
    return image;
  }
}
