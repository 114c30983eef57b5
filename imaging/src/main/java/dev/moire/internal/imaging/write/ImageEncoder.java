package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.jpeg.JpegCodec;
import dev.moire.internal.imaging.metadata.Metadata;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Writes still images, at the depth of the pixels given or the deepest that the format has. The
 * bytes do not depend on {@code threads}. Every failure to write is an {@link ImageException} that
 * reads {@code name: cause}.
 *
 * @param quality for JPEG, 1 to 100
 * @param background what transparency is flattened onto where the format has no alpha
 * @param metadata that of the source image, which is adapted to the new pixels
 */
public record ImageEncoder(
    FileFormat format, int quality, Rgba background, Metadata metadata, int threads) {
  public static final int DEFAULT_QUALITY = 90;

  /** An image up to this size is made whole, which shows whether it needs an alpha channel. */
  static final long MOST_WHOLE_BYTES = 128L << 20;

  public ImageEncoder {
    if (quality < 1 || quality > 100 || threads < 1) {
      throw new IllegalArgumentException("quality " + quality + ", threads " + threads);
    }
  }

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

  /** Replaces {@code target} once the new file is complete. */
  public void write(PixelBuffer image, Path target) {
    write(Strips.of(image), target);
  }

  /** Replaces {@code target} once the new file is complete. */
  public void write(Strips image, Path target) {
    try (OutputFile file = OutputFile.beside(target)) {
      write(image, file);
      file.commit();
    } catch (IOException e) {
      throw ImageException.about(target.toString(), e);
    }
  }

  /** Fills a file that the caller then commits. */
  public void write(Strips image, OutputFile file) {
    write(image, new Destination(file.stream(), file.seekable()), file.name());
  }

  /** Flushes the stream and leaves it open; {@code name} is for messages. */
  public void write(PixelBuffer image, OutputStream out, String name) {
    write(Strips.of(image), out, name);
  }

  /** Flushes the stream and leaves it open; {@code name} is for messages. */
  public void write(Strips image, OutputStream out, String name) {
    write(image, new Destination(out, Optional.empty()), name);
  }

  private void write(Strips image, Destination to, String name) {
    try {
      format.checkSize(image.width(), image.height());
    } catch (ImageException e) {
      throw ImageException.about(name, e);
    }
    try {
      encode(image.at(format.depthFor(image.format())), to);
      to.stream().flush();
    } catch (IOException | OutOfMemoryError e) {
      throw ImageException.about(name, e);
    }
  }

  private void encode(Strips image, Destination to) throws IOException {
    switch (format) {
      case JPEG ->
          new JpegWriter(JpegCodec.fastest(), this)
              .write(new Pipeline(image, threads), to.stream());
      case BMP -> {
        try (PixelBuffer whole = image.rows(0, image.height())) {
          Alpha.flatten(whole, background);
          BmpWriter.write(whole, to.stream());
        }
      }
      case GIF -> {
        try (PixelBuffer whole = image.rows(0, image.height())) {
          var gif = new GifWriter(to.stream(), background);
          gif.add(whole, 0);
          gif.finish();
        }
      }
      case PNG, TIFF -> {
        if (image.rowBytes() * image.height() > MOST_WHOLE_BYTES) {
          to.seeking(file -> encodeHopingForOpaque(image, file));
        } else {
          try (PixelBuffer whole = image.rows(0, image.height())) {
            encode(Strips.of(whole), Alpha.isOpaque(whole) ? Samples.RGB : Samples.RGBA, to);
          }
        }
      }
    }
  }

  private static final class TransparencyFound extends RuntimeException {}

  /** The header must tell of alpha before the pixels do, so this starts again if they have any. */
  void encodeHopingForOpaque(Strips image, FileChannel file) throws IOException {
    var to = new Destination(Channels.newOutputStream(file), Optional.of(file));
    Strips.Filler checked =
        (firstRow, strip) -> {
          image.filler().fill(firstRow, strip);
          if (!Alpha.isOpaque(strip)) {
            throw new TransparencyFound();
          }
        };
    try {
      encode(new Strips(image.width(), image.height(), image.format(), checked), Samples.RGB, to);
    } catch (TransparencyFound _) {
      file.truncate(0);
      encode(image, Samples.RGBA, to);
    }
  }

  private void encode(Strips image, Samples samples, Destination to) throws IOException {
    var strips = new Pipeline(image, threads);
    if (format == FileFormat.PNG) {
      PngWriter.write(strips, samples, metadata, to.stream());
    } else {
      to.seeking(
          file -> new TiffWriter(samples, metadata, TiffWriter.CLASSIC_LIMIT).write(strips, file));
    }
  }
}
