package dev.moire.internal.job;

import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.video.FrameTimes;
import dev.moire.internal.imaging.video.Ratio;
import dev.moire.internal.scene.Clock;
import java.io.Serializable;

/**
 * The frames of an animation and the time of each.
 *
 * @param times of the frames that are written, from 0
 * @param start the time in the clips of the first of them
 */
public record Timeline(FrameTimes times, Course course, double start) implements Serializable {
  public static final int MAX_FRAMES = 1_000_000;
  public static final double DEFAULT_RATE = 25;

  /** How time runs over the frames. */
  public enum Course {
    /** Time 1 would be the frame after the last, so that a loop shows no frame twice. */
    PERIODIC,
    /** The last frame has time 1. */
    ONCE
  }

  public Timeline(int frames, double framesPerSecond, Course course) {
    this(FrameTimes.constant(Ratio.ofRate(framesPerSecond), frames), course, 0);
  }

  /** How many there are; for a stream that has not been measured, more than it can have. */
  public int frames() {
    return times.count();
  }

  /** On average. */
  public double framesPerSecond() {
    return times.rate().value();
  }

  /** When a frame starts, in seconds from the start of the first. */
  public double seconds(int number) {
    return times.seconds(number);
  }

  /** The script's {@code t} in a frame. */
  public float time(int number) {
    return number == 0 || times.isEndless() ? 0 : (float) (seconds(number) / secondsAtOne());
  }

  /** The frame that shows when {@code t} has a value. */
  public int frameAt(float time) {
    return times.isEndless() ? 0 : times.indexAt(time * secondsAtOne());
  }

  /** The frame of a clip that one of these shows. A clip with no times of its own keeps pace. */
  public int frameOf(Clip clip, int number) {
    return clip.timesOr(times.rate()).indexAt(start + seconds(number));
  }

  /** What turns {@code t} and the number of a frame into its {@link #seconds}. */
  Clock clock() {
    return times.isEndless()
        ? new Clock(0, (float) (1 / framesPerSecond()))
        : new Clock((float) secondsAtOne(), 0);
  }

  private double secondsAtOne() {
    return seconds(course == Course.PERIODIC ? frames() : frames() - 1);
  }
}
