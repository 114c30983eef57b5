package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.colour.Conversion;
import dev.moire.internal.imaging.metadata.Metadata;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Writes still images. The pixels given are in the metadata's colour space, and the file is either
 * tagged with that or converted. The bytes do not depend on {@code threads}. Every failure to write
 * is an {@link ImageException} that reads {@code name: cause}.
 *
 * @param quality for the lossy formats, 1 to 100
 * @param background what transparency is flattened onto where the format has no alpha
 * @param metadata that of the source image, which is adapted to the new pixels
 * @param depth if it is not that of the pixels given; either as far as the format allows
 * @param profile the colour space to convert to
 */
public record ImageEncoder(
    FileFormat format,
    int quality,
    Rgba background,
    Metadata metadata,
    int threads,
    Optional<PixelFormat> depth,
    Optional<ColourSpace> profile) {
  public static final int DEFAULT_QUALITY = 90;

  /** An image up to this size is made whole, which shows whether it needs an alpha channel. */
  static final long MOST_WHOLE_BYTES = 128L << 20;

  public ImageEncoder {
    if (quality < 1 || quality > 100 || threads < 1) {
      throw new IllegalArgumentException("quality " + quality + ", threads " + threads);
    }
  }

  public ImageEncoder(
      FileFormat format, int quality, Rgba background, Metadata metadata, int threads) {
    this(format, quality, background, metadata, threads, Optional.empty(), Optional.empty());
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
    return new ImageEncoder(format, quality, background, metadata, threads, depth, profile);
  }

  public ImageEncoder withBackground(Rgba background) {
    return new ImageEncoder(format, quality, background, metadata, threads, depth, profile);
  }

  public ImageEncoder withMetadata(Metadata metadata) {
    return new ImageEncoder(format, quality, background, metadata, threads, depth, profile);
  }

  public ImageEncoder withThreads(int threads) {
    return new ImageEncoder(format, quality, background, metadata, threads, depth, profile);
  }

  public ImageEncoder withDepth(PixelFormat depth) {
    return new ImageEncoder(
        format, quality, background, metadata, threads, Optional.of(depth), profile);
  }

  public ImageEncoder withProfile(ColourSpace profile) {
    return new ImageEncoder(
        format, quality, background, metadata, threads, depth, Optional.of(profile));
  }

  /**
   * The depth at which to make the pixels, once {@link #withDepth} has set the file's. A conversion
   * needs all that the source had, and floats of any size need floats.
   */
  public PixelFormat renderDepth() {
    PixelFormat stored = format.depthFor(depth.orElseThrow());
    if (format == FileFormat.EXR) {
      return PixelFormat.F32;
    }
    boolean deeper =
        metadata.depth().compareTo(stored) > 0
            && !spaceAt(stored).resembles(metadata.colourSpace());
    return deeper ? metadata.depth() : stored;
  }

  /** The colour space of a file of this depth. */
  private ColourSpace spaceAt(PixelFormat stored) {
    ColourSpace working = metadata.colourSpace();
    if (format == FileFormat.EXR) {
      // Floats that state no space are data or light already.
      boolean plain =
          !working.isTagged() && metadata.depth() == PixelFormat.F32 && profile.isEmpty();
      return plain
          ? working
          : profile.orElse(metadata.isStripped() ? ColourSpace.SRGB : working).linear();
    } else if (!format.holdsColourSpace()) {
      return ColourSpace.UNTAGGED;
    } else if (profile.isPresent()) {
      return metadata.isStripped() && profile.get().resembles(ColourSpace.SRGB)
          ? ColourSpace.UNTAGGED
          : profile.get();
    } else if (metadata.isStripped()) {
      return ColourSpace.UNTAGGED;
    }
    // Linear light and high ranges show bands at fewer bits than they came in.
    boolean shallower = stored.compareTo(metadata.depth()) < 0;
    boolean unfit =
        working.isHighRange()
            ? !format.holdsHighRange() || (shallower && stored == PixelFormat.U8)
            : shallower && working.isLinear();
    return unfit ? ColourSpace.SRGB : working;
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
    write(image, new ByteSink(file.stream(), file.seekable()), file.name());
  }

  /** Flushes the stream and leaves it open; {@code name} is for messages. */
  public void write(PixelBuffer image, OutputStream out, String name) {
    write(Strips.of(image), out, name);
  }

  /** Flushes the stream and leaves it open; {@code name} is for messages. */
  public void write(Strips image, OutputStream out, String name) {
    write(image, new ByteSink(out, Optional.empty()), name);
  }

  private void write(Strips image, ByteSink to, String name) {
    try {
      format.checkSize(image.width(), image.height());
      format.checkInstalled();
      if (!format.holdsColourSpace()
          && profile.isPresent()
          && !profile.get().resembles(ColourSpace.SRGB)) {
        throw new ImageException(
            format + " has no place for a colour profile, so it is always sRGB");
      }
    } catch (ImageException e) {
      throw ImageException.about(name, e);
    }
    try {
      encode(image, to);
      to.stream().flush();
    } catch (IOException | OutOfMemoryError e) {
      throw ImageException.about(name, e);
    }
  }

  private void encode(Strips source, ByteSink to) throws IOException {
    PixelFormat stored = format.depthFor(depth.orElse(source.format()));
    ColourSpace space = spaceAt(stored);
    Strips image =
        source.converted(
            format == FileFormat.EXR ? PixelFormat.F32 : stored,
            new Conversion(metadata.colourSpace(), space),
            threads);
    boolean grey = metadata.isGrey() && format.holdsGrey() && space.suitsGrey();
    var writer =
        new FormatWriter(this, stored, metadata.forOutput(image.width(), image.height(), space));
    StoredChannels fewest = StoredChannels.of(grey, false);
    if (format == FileFormat.JPEG && !grey) {
      writer.write(image, StoredChannels.RGB, to);
    } else if (format == FileFormat.JPEG
        || (writer.takesStrips() && image.rowBytes() * image.height() > MOST_WHOLE_BYTES)) {
      to.seeking(file -> writer.writeHopingFor(fewest, image, file));
    } else {
      try (PixelBuffer whole = image.rows(0, image.height())) {
        writer.write(whole, fewest.widenedFor(whole), to);
      }
    }
  }
}
