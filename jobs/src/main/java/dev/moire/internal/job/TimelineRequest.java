package dev.moire.internal.job;

import dev.moire.internal.document.Job;
import dev.moire.internal.imaging.clip.FrameNames;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.video.FrameTimes;
import dev.moire.internal.imaging.video.Ratio;
import dev.moire.internal.imaging.write.AnimationFormat;
import dev.moire.internal.imaging.write.FileFormat;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * What a user says about time. The rest follows from the job's first clip, if it has one.
 *
 * @param rate in frames a second
 * @param start in seconds
 * @param duration in seconds
 * @param moment whether one moment was chosen, which asks for a still
 */
public record TimelineRequest(
    OptionalInt frames,
    OptionalDouble rate,
    Optional<Timeline.Course> course,
    OptionalDouble start,
    OptionalDouble duration,
    boolean moment) {
  /** All of a clip with its own timing, or else a still. */
  public static final TimelineRequest WHOLE =
      new TimelineRequest(
          OptionalInt.empty(),
          OptionalDouble.empty(),
          Optional.empty(),
          OptionalDouble.empty(),
          OptionalDouble.empty(),
          false);

  public static final double MIN_RATE = 0.01;
  public static final double MAX_RATE = 1000;

  public TimelineRequest withFrames(int value) {
    return new TimelineRequest(OptionalInt.of(value), rate, course, start, duration, moment);
  }

  public TimelineRequest withRate(double value) {
    if (!(value >= MIN_RATE && value <= MAX_RATE)) {
      throw new IllegalArgumentException("the rate must be from 0.01 to 1000");
    }
    return new TimelineRequest(frames, OptionalDouble.of(value), course, start, duration, moment);
  }

  public TimelineRequest withCourse(Timeline.Course value) {
    return new TimelineRequest(frames, rate, Optional.of(value), start, duration, moment);
  }

  public TimelineRequest withStart(double seconds) {
    if (!(seconds >= 0 && Double.isFinite(seconds))) {
      throw new IllegalArgumentException("the start must be 0 or later");
    }
    return new TimelineRequest(frames, rate, course, OptionalDouble.of(seconds), duration, moment);
  }

  public TimelineRequest withDuration(double seconds) {
    if (!(seconds > 0 && Double.isFinite(seconds))) {
      throw new IllegalArgumentException("the duration must be more than 0");
    }
    return new TimelineRequest(frames, rate, course, start, OptionalDouble.of(seconds), moment);
  }

  public TimelineRequest withMoment() {
    return new TimelineRequest(frames, rate, course, start, duration, true);
  }

  /** Whether it says how long the animation is. */
  public boolean hasLength() {
    return frames.isPresent() || duration.isPresent();
  }

  /** Whether it says anything that only an animation can follow. */
  public boolean picksFrames() {
    return hasLength() || start.isPresent() || rate.isPresent() || course.isPresent();
  }

  /** The frames of a job; empty if it has no clip, and no length was given. */
  public Optional<Timeline> timeline(Job job) {
    if (frames.isPresent() && duration.isPresent()) {
      throw JobException.usage("--frames and --duration exclude each other");
    }
    Optional<Clip> clip = Footage.lead(job);
    if (clip.isPresent()) {
      return Optional.of(over(clip.get()));
    } else if (start.isPresent()) {
      throw JobException.usage("--start is for a clip, and no input is one");
    } else if (!hasLength() && (rate.isPresent() || course.isPresent())) {
      throw JobException.usage("--fps and --periodic are for an animation; add --frames N");
    }
    Ratio chosen = rateOr(Clip.USUAL_RATE);
    return hasLength()
        ? Optional.of(
            new Timeline(
                steady(chosen, duration.orElse(0)), course.orElse(Timeline.Course.PERIODIC), 0))
        : Optional.empty();
  }

  /**
   * The encoding for a job. PNG and TIFF names stand for stills, except that an animated PNG or a
   * TIFF of many pages stays one unless a frame is picked.
   */
  public Encoding fitted(Encoding encoding, Job job, String name) {
    Optional<FileFormat> format = encoding.format().or(() -> FileFormat.ofFileName(name));
    Optional<Clip.Kind> kind = Footage.lead(job).map(Clip::kind);
    if (moment
        || frames.isPresent()
        || (start.isPresent() && duration.isEmpty())
        || FrameNames.isPattern(name)) {
      return encoding;
    } else if (kind.equals(Optional.of(Clip.Kind.APNG))
        && format.equals(Optional.of(FileFormat.PNG))) {
      return encoding.withContainer(AnimationFormat.APNG);
    } else if (kind.equals(Optional.of(Clip.Kind.TIFF))
        && format.equals(Optional.of(FileFormat.TIFF))) {
      return encoding.withContainer(AnimationFormat.TIFF);
    }
    return encoding;
  }

  /**
   * The timeline in which to write a job under a name; empty if that gives a still. Refuses a name
   * that does not suit the job or the encoding.
   */
  public Optional<Timeline> animation(Job job, Encoding encoding, String name) {
    Optional<Timeline> timeline = timeline(job);
    Optional<Clip> clip = Footage.lead(job);
    Optional<AnimationFormat> container = encoding.containerOf(name);
    boolean onlyMoves = container.isPresent() && !encoding.holdsStill(name);
    if (container.filter(AnimationFormat::isRaw).isPresent()
        && (timeline.isEmpty() || (moment && !hasLength()))) {
      return Optional.empty();
    } else if (timeline.isEmpty() && onlyMoves) {
      throw JobException.usage(
          name + " is a video; say how long with --frames N, or give a clip as an input");
    }
    boolean moves =
        frames.isPresent()
            || onlyMoves
            || (clip.isEmpty()
                ? duration.isPresent()
                : !moment && (container.isPresent() || FrameNames.isPattern(name)));
    if (moves && moment) {
      throw JobException.usage("--time is for a still; in an animation each frame has its own");
    }
    return moves ? timeline : Optional.empty();
  }

  /** The second of a job's clips that a still shows: where {@code t} has a value. */
  double stillAt(Job job, float time) {
    Timeline timeline = timeline(job).orElseThrow();
    return time == 0
        ? start.orElse(0)
        : timeline.start() + timeline.seconds(timeline.frameAt(time));
  }

  /** The rate at which a clip is played. */
  Ratio rateOf(Clip clip) {
    return rateOr(clip.times().rate());
  }

  private Timeline over(Clip clip) {
    FrameTimes own = clip.timesOr(rateOr(Clip.USUAL_RATE));
    double from = start.orElse(0);
    if (from >= own.duration()) {
      throw JobException.usage(
          "--start is past the end of "
              + clip.name()
              + ", which lasts "
              + Footage.seconds(own.duration()));
    }
    Timeline.Course chosen = course.orElse(Timeline.Course.ONCE);
    double to = Math.min(own.duration(), from + duration.orElse(Double.POSITIVE_INFINITY));
    int end = own.countBefore(to);
    int first = own.countBefore(from) < end ? own.countBefore(from) : own.indexAt(from);
    int count =
        own.isEndless() && !hasLength()
            ? FrameTimes.ENDLESS
            : frames.orElse(Math.max(1, end - first));
    Ratio steadyRate = rateOr(own.rate());
    boolean retimed = rate.isPresent() && !(own.isConstant() && own.rate().equals(steadyRate));
    if (retimed || (!own.isConstant() && first + count > own.count())) {
      FrameTimes times =
          count == FrameTimes.ENDLESS
              ? FrameTimes.constant(steadyRate, count)
              : steady(steadyRate, to - from);
      return new Timeline(times, chosen, from);
    }
    return new Timeline(own.part(first, count), chosen, own.seconds(first));
  }

  private Ratio rateOr(Ratio usual) {
    return rate.isPresent() ? Ratio.ofRate(rate.getAsDouble()) : usual;
  }

  /** As many frames as were asked for, or else those that start within some seconds. */
  private FrameTimes steady(Ratio chosen, double seconds) {
    int count =
        frames.orElse(
            Math.max(1, FrameTimes.constant(chosen, FrameTimes.ENDLESS).countBefore(seconds)));
    if (count > Timeline.MAX_FRAMES) {
      throw JobException.usage("that makes more than " + Timeline.MAX_FRAMES + " frames");
    }
    return FrameTimes.constant(chosen, count);
  }
}
