package dev.moire.internal.job;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.write.AnimationFormat;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import java.util.Optional;

/**
 * How images are written.
 *
 * @param format if it is not the one that the file's name says
 * @param depth if it is not the first image's, as far as the format allows
 * @param quality for JPEG, 1 to 100
 * @param background what transparency is flattened onto where the format has no alpha
 */
public record Encoding(
    Optional<FileFormat> format,
    Optional<PixelFormat> depth,
    int quality,
    Rgba background,
    Tags tags) {
  public static final Encoding DEFAULT =
      new Encoding(
          Optional.empty(), Optional.empty(), ImageEncoder.DEFAULT_QUALITY, Rgba.WHITE, Tags.KEEP);

  /** What becomes of the first image's colour profile, resolution, EXIF and XMP. */
  public enum Tags {
    KEEP,
    STRIP
  }

  public Encoding withFormat(FileFormat value) {
    return new Encoding(Optional.of(value), depth, quality, background, tags);
  }

  public Encoding withDepth(PixelFormat value) {
    return new Encoding(format, Optional.of(value), quality, background, tags);
  }

  public Encoding withQuality(int value) {
    return new Encoding(format, depth, value, background, tags);
  }

  public Encoding withBackground(Rgba value) {
    return new Encoding(format, depth, quality, value, tags);
  }

  public Encoding withTags(Tags value) {
    return new Encoding(format, depth, quality, background, value);
  }

  /** The format of a still of this name; a usage error if there is none or it lacks the depth. */
  public FileFormat formatOf(String name) {
    FileFormat chosen =
        format
            .or(() -> FileFormat.ofFileName(name))
            .orElseThrow(
                () ->
                    JobException.usage(
                        name
                            + ": the name must end in .png, .jpg, .tif, .webp, .avif, .jxl, .exr,"
                            + " .gif or .bmp, or in .mp4 or .webm for an animation"));
    if (depth.isPresent() && chosen.depthFor(depth.get()) != depth.get()) {
      throw JobException.usage(
          name
              + ": "
              + chosen
              + " cannot hold "
              + (depth.get() == PixelFormat.F32
                  ? "float samples; use TIFF"
                  : "16-bit samples; use PNG or TIFF"));
    }
    return chosen;
  }

  /** The container of an animation of this name; with none, the frames are numbered images. */
  public Optional<AnimationFormat> containerOf(String name) {
    return FrameNames.isPattern(name) || format.filter(f -> f != FileFormat.GIF).isPresent()
        ? Optional.empty()
        : AnimationFormat.ofFileName(name);
  }
}
