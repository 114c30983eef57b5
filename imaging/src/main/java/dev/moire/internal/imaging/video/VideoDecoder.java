package dev.moire.internal.imaging.video;

import java.io.EOFException;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The frames of a {@link VideoFile} from one of them on, each in its turn. A frame that is too
 * damaged to decode is stood in for by the next that can be, so that the rest keep their times.
 */
public final class VideoDecoder implements AutoCloseable {
  private final ChildProcess process;
  private final VideoFile file;
  private final boolean fromTheStart;
  private @Nullable NutReader stream;
  private @Nullable RawFrame frame;
  private int wanted;
  private int held = -1;
  private int missing;

  VideoDecoder(ChildProcess process, VideoFile file, int first) {
    this.process = process;
    this.file = file;
    fromTheStart = first == 0;
    wanted = first;
  }

  /** The next frame, which is valid until the next call. */
  public RawFrame next() throws IOException {
    try {
      while (held < wanted) {
        held = file.index().number(process.exchange(this::read), wanted);
      }
    } catch (EOFException ended) {
      if (!process.succeeded()) {
        throw process.failure();
      }
      throw new IOException(
          "truncated or damaged video: it ends after "
              + wanted
              + " of its "
              + file.times().count()
              + " frames",
          ended);
    }
    missing += held > wanted ? 1 : 0;
    wanted++;
    return Objects.requireNonNull(frame);
  }

  private double read() throws IOException {
    if (stream == null || frame == null) {
      stream = new NutReader(process.output());
      frame = new RawFrame(file.format(stream.width(), stream.height()));
    }
    return stream.read(frame);
  }

  /** What was wrong with the frames so far, as a clause about "it". */
  public Optional<String> damage() {
    if (missing > 0) {
      return Optional.of(
          "it is damaged, and " + missing + " of its frames are replaced by their neighbours");
    }
    // Entering in the middle, a decoder complains of the frames that it has not seen.
    return process.log().stream()
        .findFirst()
        .filter(_ -> fromTheStart)
        .map(line -> "it may be damaged; ffmpeg says: " + line);
  }

  /** Any thread may call this. */
  @Override
  public void close() {
    process.close();
  }
}
