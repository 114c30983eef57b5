package dev.moire.internal.imaging.write;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.moire.internal.imaging.NamedFile;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rows;
import dev.moire.internal.imaging.exr.ExrWriter;
import dev.moire.internal.imaging.heif.AvifWriter;
import dev.moire.internal.imaging.jpeg.JpegCodec;
import dev.moire.internal.imaging.jxl.JxlWriter;
import dev.moire.internal.imaging.metadata.OutputMetadata;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Optional;

/**
 * Hands pixels that are ready for a file, in its depth and colour space, to its format's writer.
 *
 * @param depth the file's, which for OpenEXR is not that of the pixels
 */
record FormatWriter(ImageEncoder settings, PixelFormat depth, OutputMetadata metadata) {
  private static final class MoreSamplesNeeded extends RuntimeException {
    final StoredChannels samples;

    MoreSamplesNeeded(StoredChannels samples) {
      this.samples = samples;
    }
  }

  /** Whether the image need never exist whole. */
  boolean takesStrips() {
    return switch (settings.format()) {
      case PNG, JPEG, TIFF, EXR -> true;
      case GIF, BMP, WEBP, AVIF, JXL -> false;
    };
  }

  /**
   * A header tells of colour and alpha before the pixels do, so this starts again if they differ.
   */
  void writeHopingFor(StoredChannels fewest, Strips image, FileChannel file) throws IOException {
    Strips.Filler checked =
        (firstRow, strip) -> {
          image.filler().fill(firstRow, strip);
          if (settings.format() == FileFormat.JPEG) {
            Alpha.flatten(strip, settings.background());
          }
          StoredChannels needed = fewest.widenedFor(strip);
          if (needed != fewest) {
            throw new MoreSamplesNeeded(needed);
          }
        };
    try {
      write(
          new Strips(image.width(), image.height(), image.format(), checked),
          fewest,
          new ByteSink(Channels.newOutputStream(file), Optional.of(file)));
    } catch (MoreSamplesNeeded e) {
      file.truncate(0);
      writeHopingFor(e.samples, image, file);
    }
  }

  /** Writes a whole image, which it may overwrite. */
  void write(PixelBuffer image, StoredChannels samples, ByteSink to) throws IOException {
    OutputStream out = to.stream();
    switch (settings.format()) {
      case PNG, JPEG, TIFF, EXR -> write(Strips.of(image), samples, to);
      case BMP -> {
        Alpha.flatten(image, settings.background());
        BmpWriter.write(image, out);
      }
      case GIF -> {
        var gif = new GifWriter(out, settings.background(), metadata);
        gif.add(image, 0);
        gif.finish();
      }
      case WEBP -> WebpWriter.write(image, samples.hasAlpha(), settings.quality(), metadata, out);
      case AVIF -> AvifWriter.write(image, samples.hasAlpha(), settings.quality(), metadata, out);
      case JXL ->
          JxlWriter.write(
              packed(image, samples), settings.quality(), metadata, settings.threads(), out);
    }
  }

  void write(Strips image, StoredChannels samples, ByteSink to) throws IOException {
    var strips = new StripCompressor(image, settings.threads());
    switch (settings.format()) {
      case JPEG ->
          new JpegWriter(JpegCodec.fastest(), settings, samples.isGrey(), metadata)
              .write(strips, to.stream());
      case PNG -> PngWriter.write(strips, samples, metadata, to.stream());
      case TIFF ->
          to.seeking(
              file ->
                  new TiffWriter(samples, metadata, TiffWriter.CLASSIC_LIMIT).write(strips, file));
      case EXR -> writeExr(strips, samples, to.stream());
      default -> throw new IllegalStateException(settings.format() + " needs the whole image");
    }
  }

  private void writeExr(StripCompressor strips, StoredChannels samples, OutputStream out)
      throws IOException {
    Strips image = strips.image();
    try (NamedFile file = NamedFile.temporary()) {
      try (var writer =
          new ExrWriter(file, image.width(), image.height(), samples.count, depth, metadata)) {
        float[] row = new float[image.width() * 4];
        for (int top = 0; top < image.height(); top += strips.stripRows()) {
          try (PixelBuffer strip =
              image.rows(top, Math.min(strips.stripRows(), image.height() - top))) {
            for (int y = 0; y < strip.height(); y++) {
              Rows.read(strip, y, row);
              writer.add(row);
            }
          }
        }
      }
      Files.copy(file.path(), out);
    }
  }

  /** Packs the samples at the start of the image's own memory. */
  private static JxlWriter.Samples packed(PixelBuffer image, StoredChannels samples) {
    byte[] row = new byte[(int) image.rowBytes()];
    int length = image.width() * samples.pixelBytes(image.format());
    for (int y = 0; y < image.height(); y++) {
      samples.pack(image, y, row);
      MemorySegment.copy(row, 0, image.pixels(), JAVA_BYTE, (long) y * length, length);
    }
    return new JxlWriter.Samples(
        image.width(),
        image.height(),
        image.format(),
        samples.count,
        image.pixels().asSlice(0, (long) length * image.height()));
  }
}
