package dev.moire.internal.imaging.clip;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.DecodedImage;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shows one frame of a clip at a time, in any order but fastest in their own. One thread moves it
 * at a time. Any thread may close it, which ends its decoder at once.
 */
public final class Playhead implements AutoCloseable {
  private final Clip clip;
  private final Clip.Detail detail;
  private final Clip.Reader reader;
  private final Set<String> warnings = new LinkedHashSet<>();
  private @Nullable DecodedImage shown;
  private int number = -1;
  private int end;
  private boolean closed;

  public Playhead(Clip clip) {
    this(clip, Clip.Detail.PIXELS);
  }

  public Playhead(Clip clip, Clip.Detail detail) {
    this.clip = clip;
    this.detail = detail;
    reader = clip.opener().get();
    end = clip.times().count();
  }

  /**
   * A frame, counted from 0; past the end, the last. The caller must {@link PixelBuffer#release}
   * its pixels, and not close it. Every failure is an {@link ImageException}.
   */
  public DecodedImage frame(int wanted) {
    try {
      int target = Math.clamp(wanted, 0, end - 1);
      if (target != number) {
        Optional<DecodedImage> next = reader.read(target, detail);
        if (next.isPresent()) {
          show(next.get(), target);
        } else if (number < 0) {
          throw new IOException("it ends before frame " + wanted);
        } else {
          end = number + 1;
        }
      }
      return retained();
    } catch (IOException | OutOfMemoryError e) {
      throw ImageException.about(clip.name(), e);
    }
  }

  /** Whether a frame lies past the end, as far as that is known. */
  public boolean isPastTheEnd(int wanted) {
    return wanted >= end;
  }

  /** What was wrong with the frames so far, each as {@code name: cause}. */
  public synchronized List<String> warnings() {
    return Stream.concat(
            warnings.stream(), reader.damage().map(text -> clip.name() + ": " + text).stream())
        .toList();
  }

  private synchronized void show(DecodedImage image, int at) throws IOException {
    if (closed) {
      image.close();
      throw new IOException("it is closed");
    } else if (shown != null) {
      shown.close();
    }
    shown = image;
    number = at;
    warnings.addAll(image.warnings());
  }

  private synchronized DecodedImage retained() throws IOException {
    if (closed || shown == null) {
      throw new IOException("it is closed");
    }
    shown.pixels().retain();
    return shown;
  }

  @Override
  public synchronized void close() {
    closed = true;
    try (reader) {
      if (shown != null) {
        shown.close();
      }
    } catch (IOException e) {
      throw ImageException.about(clip.name(), e);
    }
  }
}
