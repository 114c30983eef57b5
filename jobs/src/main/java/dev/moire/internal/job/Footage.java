package dev.moire.internal.job;

import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Job;
import dev.moire.internal.imaging.clip.Playhead;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.video.FrameTimes;
import dev.moire.internal.scene.Clock;
import dev.moire.internal.scene.Frame;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A job in motion: it gives the job as it is in any frame of a timeline, with the frame of each
 * clip that shows then. One thread asks at a time. Any thread may close it, which ends its
 * decoders.
 */
public final class Footage implements AutoCloseable {
  /** A job whose clips stand at one frame. Closing it lets go of their pixels. */
  public record Moment(Job job, Frame frame, List<DecodedImage> held) implements AutoCloseable {
    @Override
    public void close() {
      held.forEach(image -> image.pixels().release());
    }
  }

  private final Job job;
  private final Timeline timeline;
  private final SequencedMap<Clip, Playhead> playheads = new LinkedHashMap<>();

  public Footage(Job job, Timeline timeline) {
    this(job, timeline, Clip.Detail.PIXELS);
  }

  /** The detail is for the job's first image. */
  public Footage(Job job, Timeline timeline, Clip.Detail detail) {
    this.job = job;
    this.timeline = timeline;
    Optional<Clip> first = job.firstImage().flatMap(DecodedImage::clip);
    for (Clip clip : clips(job)) {
      playheads.put(
          clip, new Playhead(clip, first.equals(Optional.of(clip)) ? detail : Clip.Detail.PIXELS));
    }
  }

  /** The clip that gives a job its timing and its sound: the first. */
  public static Optional<Clip> lead(Job job) {
    return clips(job).stream().findFirst();
  }

  private static List<Clip> clips(Job job) {
    return Stream.concat(
            job.inputs().stream(),
            job.document().fixedImages().stream().map(job.fixed()::get).filter(Objects::nonNull))
        .flatMap(image -> image.clip().stream())
        .distinct()
        .toList();
  }

  /** The job in a frame, counted from 0; empty once a stream that leads has ended. */
  public Optional<Moment> at(int number) {
    return at(number, timeline.time(number), timeline.clock());
  }

  /** The same as a still, with another value for {@code t}. */
  Optional<Moment> at(int number, float time) {
    return at(number, time, Clock.STILL);
  }

  private Optional<Moment> at(int number, float time, Clock clock) {
    Map<Clip, DecodedImage> shown = new HashMap<>();
    boolean handedOver = false;
    try {
      playheads.forEach(
          (clip, playhead) -> shown.put(clip, playhead.frame(timeline.frameOf(clip, number))));
      if (hasEnded(number)) {
        return Optional.empty();
      }
      UnaryOperator<DecodedImage> moved = image -> image.clip().map(shown::get).orElse(image);
      Map<ImageRef, DecodedImage> fixed = new HashMap<>(job.fixed());
      fixed.replaceAll((_, image) -> moved.apply(image));
      var now = new Job(job.document(), job.inputs().stream().map(moved).toList(), fixed);
      Frame frame = now.frame(time, number);
      var moment =
          new Moment(
              now,
              frame.withSettings(frame.settings().withClock(clock)),
              List.copyOf(shown.values()));
      handedOver = true;
      return Optional.of(moment);
    } finally {
      if (!handedOver) {
        shown.values().forEach(image -> image.pixels().release());
      }
    }
  }

  private boolean hasEnded(int number) {
    Map.Entry<Clip, Playhead> lead = playheads.firstEntry();
    return lead != null
        && lead.getKey().times().isEndless()
        && lead.getValue().isPastTheEnd(timeline.frameOf(lead.getKey(), number));
  }

  /** What was wrong with the frames so far, each as {@code name: cause}. */
  public List<String> warnings() {
    List<String> known =
        Stream.concat(job.inputs().stream(), job.fixed().values().stream())
            .flatMap(image -> image.warnings().stream())
            .toList();
    return playheads.values().stream()
        .flatMap(playhead -> playhead.warnings().stream())
        .filter(text -> !known.contains(text))
        .toList();
  }

  /**
   * What the user should know of clips that do not fit the timeline, each as {@code name: cause}.
   */
  public static List<String> misfits(Job job, Timeline timeline) {
    List<String> warnings = new ArrayList<>();
    List<Clip> clips = clips(job);
    double end = timeline.start() + timeline.times().duration();
    double slack = 1 / timeline.framesPerSecond();
    for (Clip clip : clips) {
      FrameTimes own = clip.timesOr(timeline.times().rate());
      double leading = clips.getFirst().timesOr(timeline.times().rate()).duration();
      if (own.isEndless() || timeline.times().isEndless()) {
        continue;
      }
      if (own.duration() < end - slack) {
        warnings.add(
            clip.name()
                + ": it ends after "
                + seconds(own.duration())
                + ", and its last frame is held");
      } else if (own.duration() > end + slack
          && end > leading - slack / 2
          && !clip.equals(clips.getFirst())) {
        warnings.add(
            clip.name()
                + ": only "
                + seconds(end)
                + " of its "
                + seconds(own.duration())
                + " are used, as the first clip ends then");
      }
    }
    return warnings;
  }

  static String seconds(double value) {
    return BigDecimal.valueOf(Math.round(value * 1000), 3).stripTrailingZeros().toPlainString()
        + " s";
  }

  @Override
  public void close() {
    playheads.values().forEach(Playhead::close);
  }
}
