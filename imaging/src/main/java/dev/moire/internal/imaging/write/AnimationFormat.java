package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.colour.Conversion;
import dev.moire.internal.imaging.metadata.Geometry;
import dev.moire.internal.imaging.metadata.Metadata;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The formats that hold a whole animation. MP4 and WebM need an {@code ffmpeg} on the PATH. */
public enum AnimationFormat {
  GIF,
  MP4,
  WEBM;

  public static Optional<AnimationFormat> ofFileName(String name) {
    String upper = name.toUpperCase(Locale.ROOT);
    for (AnimationFormat format : values()) {
      if (upper.endsWith("." + format.name())) {
        return Optional.of(format);
      }
    }
    return Optional.empty();
  }

  /** Starts an animation, or throws an {@link ImageException}. */
  public AnimationSink open(Path target, double framesPerSecond, Rgba background) {
    return open(target, framesPerSecond, background, Metadata.NONE);
  }

  /** The same for frames in the colour space of a source image, which are converted to sRGB. */
  public AnimationSink open(Path target, double framesPerSecond, Rgba background, Metadata source) {
    return open(target, framesPerSecond, background, source, "ffmpeg");
  }

  AnimationSink open(
      Path target, double framesPerSecond, Rgba background, Metadata source, String ffmpeg) {
    if (!(framesPerSecond > 0 && Double.isFinite(framesPerSecond))) {
      throw new IllegalArgumentException(framesPerSecond + " frames a second");
    }
    try {
      OutputFile file = OutputFile.beside(target);
      return new AnimationSink(
          file,
          new Conversion(source.colourSpace(), ColourSpace.SRGB),
          this == GIF
              ? new GifLoop(
                  new GifWriter(
                      file.stream(),
                      background,
                      source.withGeometry(Geometry.LOST).forOutput(1, 1, ColourSpace.UNTAGGED)),
                  framesPerSecond)
              : new Ffmpeg(ffmpeg, this, file.path(), framesPerSecond, background));
    } catch (IOException e) {
      throw ImageException.about(target.toString(), e);
    }
  }
}
