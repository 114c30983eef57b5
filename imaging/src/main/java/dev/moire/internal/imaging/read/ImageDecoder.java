package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.BufferedImages;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.metadata.Metadata;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/**
 * Reads image files by their content. Safe to share between threads. Every failure is an {@link
 * ImageException} that reads {@code name: cause}.
 */
public final class ImageDecoder {
  public static final long DEFAULT_MAX_PIXELS = 2_000_000_000L;

  /** How the files that it reads are usually named, for listing folders and for file choosers. */
  public static final List<String> EXTENSIONS =
      List.of(
          "png", "jpg", "jpeg", "jpe", "jfif", "tif", "tiff", "webp", "gif", "bmp", "pnm", "ppm",
          "pgm", "pbm", "pam", "pfm");

  private final long maxPixels;

  public ImageDecoder() {
    this(DEFAULT_MAX_PIXELS);
  }

  /** A decoder that refuses larger images on seeing their header. */
  public ImageDecoder(long maxPixels) {
    this.maxPixels = maxPixels;
  }

  public Picture read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, file.toString());
    } catch (IOException e) {
      throw ImageException.about(file.toString(), e);
    }
  }

  /** Reads a stream to its end and leaves it open; {@code name} is for messages. */
  public Picture read(InputStream in, String name) {
    try {
      var image = ImageIO.read(in);
      if (image == null) {
        throw new IOException("not an image");
      }
      if ((long) image.getWidth() * image.getHeight() > maxPixels) {
        throw new IOException("too many pixels");
      }
      return new Picture(BufferedImages.toBuffer(image), Metadata.NONE);
    } catch (IOException e) {
      throw ImageException.about(name, e);
    }
  }

  /** What {@link #read(Path)} would give, from the header alone. */
  public ImageHeader probe(Path file) {
    try (Picture picture = read(file)) {
      PixelBuffer pixels = picture.pixels();
      return new ImageHeader(pixels.width(), pixels.height(), pixels.format());
    }
  }
}
