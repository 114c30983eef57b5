package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.metadata.Geometry;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.metadata.OutputMetadata;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.video.Ffmpeg;
import dev.moire.internal.imaging.video.FrameTimes;
import dev.moire.internal.imaging.video.VideoCodec;
import dev.moire.internal.imaging.video.VideoEncoder;
import java.util.Optional;

/**
 * All that decides an animation's file, but its pixels.
 *
 * @param metadata that of the source image, in whose colour space the frames come
 * @param depth if it is not the source clip's, or else 8 bits
 * @param srgb whether a video is converted to sRGB, although it could keep its source's space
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
    boolean srgb,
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
        false,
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

  /** The blocks for a file in sRGB. */
  OutputMetadata credits() {
    return metadata.withGeometry(Geometry.LOST).forOutput(width, height, ColourSpace.UNTAGGED);
  }
}
