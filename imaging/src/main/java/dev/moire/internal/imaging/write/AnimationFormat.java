package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.Rgba;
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

  /** Starts an animation. Here and in the sink, every failure is an {@link ImageException}. */
  public AnimationSink open(Path target, double framesPerSecond, Rgba background) {
    throw new UnsupportedOperationException();
  }
}
