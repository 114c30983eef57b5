package dev.moire.internal.job;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.write.AnimationFormat;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import java.util.Optional;

/**
 * How images are written.
 *
 * @param format if it is not the one that the file's name says
 * @param depth if it is not the first image's, as far as the format allows
 * @param quality for the lossy formats, 1 to 100
 * @param background what transparency is flattened onto where the format has no alpha
 * @param profile the colour space to convert to
 * @param embedsRecipe whether the job is stored in the file
 */
public record Encoding(
    Optional<FileFormat> format,
    Optional<PixelFormat> depth,
    int quality,
    Rgba background,
    Tags tags,
    Optional<ColourSpace> profile,
    boolean embedsRecipe) {
  public static final Encoding DEFAULT =
      new Encoding(
          Optional.empty(),
          Optional.empty(),
          ImageEncoder.DEFAULT_QUALITY,
          Rgba.WHITE,
          Tags.KEEP,
          Optional.empty(),
          false);

  /** What becomes of the first image's metadata. Each leaves out more than the one before. */
  public enum Tags {
    KEEP,
    STRIP_LOCATION,
    STRIP
  }

  public Encoding withFormat(FileFormat value) {
    return new Encoding(
        Optional.of(value), depth, quality, background, tags, profile, embedsRecipe);
  }

  public Encoding withDepth(PixelFormat value) {
    return new Encoding(
        format, Optional.of(value), quality, background, tags, profile, embedsRecipe);
  }

  public Encoding withQuality(int value) {
    return new Encoding(format, depth, value, background, tags, profile, embedsRecipe);
  }

  public Encoding withBackground(Rgba value) {
    return new Encoding(format, depth, quality, value, tags, profile, embedsRecipe);
  }

  /** Leaves out what this does already, and what the value says. */
  public Encoding withTags(Tags value) {
    Tags stricter = value.compareTo(tags) > 0 ? value : tags;
    return new Encoding(format, depth, quality, background, stricter, profile, embedsRecipe);
  }

  public Encoding withProfile(ColourSpace value) {
    return new Encoding(format, depth, quality, background, tags, Optional.of(value), embedsRecipe);
  }

  public Encoding withRecipe() {
    return new Encoding(format, depth, quality, background, tags, profile, true);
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
                  ? "float samples; use TIFF, OpenEXR or JPEG XL"
                  : "16-bit samples; use PNG or TIFF"));
    }
    if (!chosen.holdsColourSpace()) {
      checkUntagged(name);
    }
    try {
      chosen.checkInstalled();
    } catch (ImageException e) {
      throw JobException.failure(name + ": " + e.getMessage());
    }
    return chosen;
  }

  /** Refuses what a GIF, a BMP or a video has no place for. */
  public void checkUntagged(String name) {
    if (profile.filter(space -> !space.resembles(ColourSpace.SRGB)).isPresent()) {
      throw JobException.usage(
          name + ": this format has no place for a colour profile, so it is always sRGB");
    }
    if (embedsRecipe
        && !format.or(() -> FileFormat.ofFileName(name)).equals(Optional.of(FileFormat.GIF))) {
      throw JobException.usage(
          name + ": this format has no place for a recipe; --save-preset writes one beside it");
    }
  }

  /** The container of an animation of this name; with none, the frames are numbered images. */
  public Optional<AnimationFormat> containerOf(String name) {
    return FrameNames.isPattern(name) || format.filter(f -> f != FileFormat.GIF).isPresent()
        ? Optional.empty()
        : AnimationFormat.ofFileName(name);
  }
}
