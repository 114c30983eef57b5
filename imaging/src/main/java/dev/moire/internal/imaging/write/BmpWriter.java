package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.ImageIo;
import dev.moire.internal.imaging.PixelBuffer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes 24-bit BMP. */
final class BmpWriter {
  private BmpWriter() {}

  /** Writes an 8-bit image whose alpha is ignored. */
  static void write(PixelBuffer image, OutputStream out) throws IOException {
    var bgr = new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_3BYTE_BGR);
    byte[] row = new byte[(int) image.rowBytes()];
    for (int y = 0; y < image.height(); y++) {
      StoredChannels.RGB.pack(image, y, row);
      bgr.getRaster().setDataElements(0, y, image.width(), 1, row);
    }
    ImageWriter writer = ImageIo.jdkWriter("bmp");
    try (var stream = new MemoryCacheImageOutputStream(out)) {
      writer.setOutput(stream);
      writer.write(bgr);
    }
  }
}
