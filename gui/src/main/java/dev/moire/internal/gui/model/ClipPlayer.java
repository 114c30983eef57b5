package dev.moire.internal.gui.model;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Job;
import dev.moire.internal.gui.widget.Tasks;
import dev.moire.internal.imaging.clip.Playhead;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.job.Failures;
import dev.moire.internal.job.TimelineRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;

/**
 * Keeps each open clip at the frame that the time calls for. Until that is decoded, the last one
 * stands in.
 */
final class ClipPlayer implements AutoCloseable {
  /** One clip. It decodes one frame at a time, and skips those that were wanted meanwhile. */
  private final class Channel {
    private final Playhead playhead;
    private Optional<DecodedImage> frame = Optional.empty();
    private int shown;
    private int wanted;
    private boolean decoding;
    private boolean closed;

    Channel(Clip clip) {
      playhead = new Playhead(clip);
    }

    void seek(int number) {
      wanted = number;
      if (!decoding && wanted != shown) {
        decoding = true;
        decoder.execute(() -> decode(number));
      }
    }

    private void decode(int number) {
      try {
        DecodedImage image = playhead.frame(number);
        Platform.runLater(() -> arrive(number, Optional.of(image), ""));
      } catch (RuntimeException e) {
        Platform.runLater(() -> arrive(number, Optional.empty(), Failures.describe(e)));
      }
    }

    private void arrive(int number, Optional<DecodedImage> image, String failure) {
      Optional<DecodedImage> stale = closed || image.isEmpty() ? image : frame;
      if (!closed) {
        frame = image.or(() -> frame);
        shown = number;
        decoding = false;
        onChange.run();
        if (!failure.isEmpty()) {
          onFailure.accept(failure);
        }
      }
      stale.ifPresent(old -> old.pixels().release());
    }

    void close() {
      closed = true;
      frame.ifPresent(last -> last.pixels().release());
      playhead.close();
    }
  }

  private final Runnable onChange;
  private final Consumer<String> onFailure;
  private final ExecutorService decoder = Tasks.thread("clips");
  private final Map<Clip, Channel> channels = new HashMap<>();

  /** The listeners hear of each frame that has been decoded, and of each that cannot be. */
  ClipPlayer(Runnable onChange, Consumer<String> onFailure) {
    this.onChange = onChange;
    this.onFailure = onFailure;
  }

  /** Starts to decode the frames that a job shows at its time. */
  void seek(Job job) {
    TimelineRequest.WHOLE
        .timeline(job)
        .ifPresent(
            timeline -> {
              int number = timeline.frameAt(job.document().setup().time());
              Stream.concat(job.inputs().stream(), job.fixed().values().stream())
                  .flatMap(image -> image.clip().stream())
                  .forEach(
                      clip ->
                          channels
                              .computeIfAbsent(clip, Channel::new)
                              .seek(timeline.frameOf(clip, number)));
            });
  }

  /** The job with the present frame of each clip. */
  Job present(Job job) {
    UnaryOperator<DecodedImage> moved =
        image -> image.clip().map(channels::get).flatMap(channel -> channel.frame).orElse(image);
    Map<ImageRef, DecodedImage> fixed = new HashMap<>(job.fixed());
    fixed.replaceAll((_, image) -> moved.apply(image));
    return channels.isEmpty()
        ? job
        : new Job(job.document(), job.inputs().stream().map(moved).toList(), fixed);
  }

  boolean isDecoding() {
    return channels.values().stream().anyMatch(channel -> channel.decoding);
  }

  void closeAllBut(Set<Clip> open) {
    for (Clip clip : List.copyOf(channels.keySet())) {
      if (!open.contains(clip)) {
        requireNonNull(channels.remove(clip)).close();
      }
    }
  }

  @Override
  public void close() {
    closeAllBut(Set.of());
    decoder.shutdown();
  }
}
