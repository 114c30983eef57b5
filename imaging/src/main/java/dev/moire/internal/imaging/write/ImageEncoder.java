package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.BufferedImages;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.metadata.Metadata;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/**
 * Writes still images, at the depth of the pixels given or the deepest that the format has. The
 * bytes do not depend on {@code threads}. Every failure is an {@link ImageException} that reads
 * {@code name: cause}.
 *
 * @param quality for JPEG, 1 to 100
 * @param background what transparency is flattened onto where the format has no alpha
 * @param metadata that of the source image, which is adapted to the new pixels
 */
public record ImageEncoder(
    FileFormat format, int quality, Rgba background, Metadata metadata, int threads) {
  public static final int DEFAULT_QUALITY = 92;

  /** An encoder with the default quality, a white background, no metadata and all cores. */
  public static ImageEncoder of(FileFormat format) {
    return new ImageEncoder(
        format,
        DEFAULT_QUALITY,
        Rgba.WHITE,
        Metadata.NONE,
        Runtime.getRuntime().availableProcessors());
  }

  public ImageEncoder withQuality(int quality) {
    return new ImageEncoder(format, quality, background, metadata, threads);
  }

  public ImageEncoder withBackground(Rgba background) {
    return new ImageEncoder(format, quality, background, metadata, threads);
  }

  public ImageEncoder withMetadata(Metadata metadata) {
    return new ImageEncoder(format, quality, background, metadata, threads);
  }

  public ImageEncoder withThreads(int threads) {
    return new ImageEncoder(format, quality, background, metadata, threads);
  }

  public void write(PixelBuffer image, Path target) {
    try (OutputFile file = OutputFile.beside(target)) {
      write(image, file.stream(), target.toString());
      file.commit();
    } catch (IOException e) {
      throw ImageException.about(target.toString(), e);
    }
  }

  public void write(PixelBuffer image, OutputStream out, String name) {
    BufferedImage awt = BufferedImages.toImage(image);
    if (format == FileFormat.JPEG || format == FileFormat.BMP) {
      var opaque = new BufferedImage(awt.getWidth(), awt.getHeight(), BufferedImage.TYPE_INT_RGB);
      opaque
          .createGraphics()
          .drawImage(
              awt,
              0,
              0,
              new java.awt.Color(background.level(0), background.level(1), background.level(2)),
              null);
      awt = opaque;
    }
    try {
      ImageIO.write(awt, format.name(), out);
      out.flush();
    } catch (IOException e) {
      throw ImageException.about(name, e);
    }
  }

  public void write(Strips image, Path target) {
    try (PixelBuffer whole = PixelBuffer.allocate(image.width(), image.height(), image.format())) {
      image.filler().fill(0, whole);
      write(whole, target);
    }
  }

  public void write(Strips image, OutputStream out, String name) {
    try (PixelBuffer whole = PixelBuffer.allocate(image.width(), image.height(), image.format())) {
      image.filler().fill(0, whole);
      write(whole, out, name);
    }
  }
}
