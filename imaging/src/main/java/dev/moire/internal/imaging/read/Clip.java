package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.video.FrameTimes;
import dev.moire.internal.imaging.video.Ratio;
import dev.moire.internal.imaging.video.RawFormat;
import dev.moire.internal.imaging.video.VideoFile;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A file or a stream of many frames. It holds nothing open, and threads may share it.
 *
 * @param name for messages
 * @param plays how often it is to be played, or 0 for ever
 * @param format of the frames of a video or of Y4M
 * @param file of a video, which has its sound
 */
public record Clip(
    String name,
    Kind kind,
    FrameTimes times,
    int plays,
    Optional<RawFormat> format,
    Optional<VideoFile> file,
    Supplier<Reader> opener) {
  /** The rate of frames that have none of their own. */
  public static final Ratio USUAL_RATE = new Ratio(25, 1);

  /** Where the frames come from. */
  public enum Kind {
    VIDEO,
    Y4M,
    GIF,
    WEBP,
    APNG,
    TIFF,
    PNM,
    NUMBERED;

    /** Whether the frames have times of their own. */
    public boolean isTimed() {
      return this != TIFF && this != PNM && this != NUMBERED;
    }
  }

  /** What a frame comes with. */
  public enum Detail {
    PIXELS,
    /** Also a copy of its {@link DecodedImage#samples}, if they are YCbCr. */
    SAMPLES
  }

  /** Decodes frames, fastest in their order. One thread reads at a time, and any may close it. */
  public interface Reader extends AutoCloseable {
    /** A frame, for the caller to close; empty only past the end of a stream. */
    Optional<DecodedImage> read(int number, Detail detail) throws IOException;

    /** What was wrong with the frames so far, as a clause about "it". */
    default Optional<String> damage() {
      return Optional.empty();
    }

    @Override
    default void close() throws IOException {}
  }

  /** A clip of images that have no times. */
  public static Clip untimed(String name, Kind kind, int count, Supplier<Reader> opener) {
    return new Clip(
        name,
        kind,
        FrameTimes.constant(USUAL_RATE, count),
        0,
        Optional.empty(),
        Optional.empty(),
        opener);
  }

  /** Its own times, or else those at a rate. */
  public FrameTimes timesOr(Ratio rate) {
    return kind.isTimed() ? times : FrameTimes.constant(rate, times.count());
  }
}
