package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.metadata.Geometry;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.metadata.OutputMetadata;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.video.Effort;
import dev.moire.internal.imaging.video.Ffmpeg;
import dev.moire.internal.imaging.video.FrameTimes;
import dev.moire.internal.imaging.video.VideoCodec;
import dev.moire.internal.imaging.video.VideoEncoder;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * All that decides an animation's file, but its pixels.
 *
 * @param metadata that of the source image, in whose colour space the frames come
 * @param depth if it is not the source clip's, or else 8 bits
 * @param profile the colour space to convert to, which for most formats can only be sRGB
 */
public record AnimationSettings(
    int width,
    int height,
    FrameTimes times,
    Metadata metadata,
    Rgba background,
    int quality,
    Optional<PixelFormat> depth,
    Optional<VideoCodec> codec,
    Effort effort,
    Optional<ColourSpace> profile,
    Optional<Origin> origin,
    Ffmpeg ffmpeg) {
  /**
   * The clip whose sound, tags and looping are kept.
   *
   * @param start the time in it of the first frame that is written
   */
  public record Origin(Clip clip, double start, VideoEncoder.KeptTags tags) {}

  /** The defaults, for frames in sRGB that come from no clip. */
  public static AnimationSettings of(int width, int height, FrameTimes times, Ffmpeg ffmpeg) {
    return new AnimationSettings(
        width,
        height,
        times,
        Metadata.NONE,
        Rgba.WHITE,
        ImageEncoder.DEFAULT_QUALITY,
        Optional.empty(),
        Optional.empty(),
        Effort.NORMAL,
        Optional.empty(),
        Optional.empty(),
        ffmpeg);
  }

  /** How often it is to be played, or 0 for ever. */
  int plays() {
    return origin.map(source -> source.clip().plays()).orElse(0);
  }

  /** How long a frame shows, in whole parts of a second, so that no error adds up. */
  long length(int number, int partsOfASecond) {
    return Math.round(times.seconds(number + 1) * partsOfASecond)
        - Math.round(times.seconds(number) * partsOfASecond);
  }

  /** The frames for a format that keeps a colour space and alpha, and has samples up to a depth. */
  AnimationSink.Intake tagged(PixelFormat deepest) {
    return new AnimationSink.Intake(
        Collections.min(List.of(depth.orElse(metadata.depth()), deepest)),
        profile.orElse(metadata.isStripped() ? ColourSpace.UNTAGGED : metadata.colourSpace()),
        true);
  }

  /** The blocks for a file in sRGB. */
  OutputMetadata credits() {
    return metadata.withGeometry(Geometry.LOST).forOutput(width, height, ColourSpace.UNTAGGED);
  }
}
