package dev.moire.internal.job;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.clip.FrameNames;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.video.Effort;
import dev.moire.internal.imaging.video.VideoCodec;
import dev.moire.internal.imaging.video.VideoContainer;
import dev.moire.internal.imaging.write.AnimationFormat;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * How images are written.
 *
 * @param format if it is not the one that the file's name says
 * @param depth if it is not the first image's, as far as the format allows
 * @param quality for the lossy formats, 1 to 100
 * @param background what transparency is flattened onto where the format has no alpha
 * @param profile the colour space to convert to
 * @param embedsRecipe whether the job is stored in the file
 * @param container of an animation, if it is not the one that the file's name says
 * @param codec of a video, if it is not the source's or the container's usual one
 */
public record Encoding(
    Optional<FileFormat> format,
    Optional<PixelFormat> depth,
    int quality,
    Rgba background,
    Tags tags,
    Optional<ColourSpace> profile,
    boolean embedsRecipe,
    Optional<AnimationFormat> container,
    Optional<VideoCodec> codec,
    Effort effort) {
  public static final Encoding DEFAULT =
      new Encoding(
          Optional.empty(),
          Optional.empty(),
          ImageEncoder.DEFAULT_QUALITY,
          Rgba.WHITE,
          Tags.KEEP,
          Optional.empty(),
          false,
          Optional.empty(),
          Optional.empty(),
          Effort.NORMAL);

  /** What becomes of the first image's metadata. Each leaves out more than the one before. */
  public enum Tags {
    KEEP,
    STRIP_LOCATION,
    STRIP
  }

  public Encoding withFormat(FileFormat value) {
    return new Encoding(
        Optional.of(value),
        depth,
        quality,
        background,
        tags,
        profile,
        embedsRecipe,
        Optional.empty(),
        codec,
        effort);
  }

  public Encoding withDepth(PixelFormat value) {
    return new Encoding(
        format,
        Optional.of(value),
        quality,
        background,
        tags,
        profile,
        embedsRecipe,
        container,
        codec,
        effort);
  }

  public Encoding withQuality(int value) {
    return new Encoding(
        format, depth, value, background, tags, profile, embedsRecipe, container, codec, effort);
  }

  public Encoding withBackground(Rgba value) {
    return new Encoding(
        format, depth, quality, value, tags, profile, embedsRecipe, container, codec, effort);
  }

  /** Leaves out what this does already, and what the value says. */
  public Encoding withTags(Tags value) {
    Tags stricter = value.compareTo(tags) > 0 ? value : tags;
    return new Encoding(
        format,
        depth,
        quality,
        background,
        stricter,
        profile,
        embedsRecipe,
        container,
        codec,
        effort);
  }

  public Encoding withProfile(ColourSpace value) {
    return new Encoding(
        format,
        depth,
        quality,
        background,
        tags,
        Optional.of(value),
        embedsRecipe,
        container,
        codec,
        effort);
  }

  public Encoding withRecipe() {
    return new Encoding(
        format, depth, quality, background, tags, profile, true, container, codec, effort);
  }

  public Encoding withContainer(AnimationFormat value) {
    return new Encoding(
        value.still(),
        depth,
        quality,
        background,
        tags,
        profile,
        embedsRecipe,
        Optional.of(value),
        codec,
        effort);
  }

  public Encoding withCodec(VideoCodec value) {
    return new Encoding(
        format,
        depth,
        quality,
        background,
        tags,
        profile,
        embedsRecipe,
        container,
        Optional.of(value),
        effort);
  }

  public Encoding withEffort(Effort value) {
    return new Encoding(
        format, depth, quality, background, tags, profile, embedsRecipe, container, codec, value);
  }

  /** Refuses a name that suits this encoding for no job at all. */
  public void check(String name) {
    if (holdsStill(name)) {
      var _ = formatOf(name);
    } else {
      checkFilm(containerOf(name).orElseThrow(), name);
    }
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
                            + " .gif or .bmp, or in .mp4, .mov, .mkv, .webm or .y4m for a video"));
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
  private void checkUntagged(String name) {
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

  /** Refuses what an animation's format has no place for. */
  void checkFilm(AnimationFormat film, String name) {
    if (!film.holdsMetadata()) {
      checkUntagged(name);
    }
    if (depth.filter(wanted -> wanted.compareTo(film.deepest()) > 0).isPresent()) {
      throw JobException.usage(
          name
              + " has "
              + (film.deepest() == PixelFormat.U8 ? "8-bit" : "no float")
              + " samples; numbered images can have more");
    }
    List<VideoCodec> held = film.container().map(VideoContainer::codecs).orElse(List.of());
    if (codec.isPresent() && !held.isEmpty() && !held.contains(codec.get())) {
      throw JobException.usage(
          name
              + ": "
              + film
              + " cannot hold "
              + codec.get().word()
              + "; it takes "
              + held.stream().map(VideoCodec::word).collect(Collectors.joining(", ")));
    }
  }

  /** Whether this is no name for a format that has only animations. */
  public boolean holdsStill(String name) {
    return containerOf(name).map(film -> film.still().isPresent()).orElse(true);
  }

  /**
   * The container of an animation of this name; with none, the frames are numbered images. In the
   * name of a video, {@code %d} is only a part of the name.
   */
  public Optional<AnimationFormat> containerOf(String name) {
    Optional<AnimationFormat> chosen =
        container.or(
            () ->
                format.isPresent()
                    ? AnimationFormat.ofExtension(format.get().extension())
                    : AnimationFormat.ofFileName(name));
    return chosen.filter(
        film ->
            !FrameNames.isPattern(name)
                || film.container().isPresent()
                || film == AnimationFormat.Y4M);
  }
}
