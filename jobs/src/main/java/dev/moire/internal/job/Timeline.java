package dev.moire.internal.job;

/** The frames of an animation and the time of each. */
public record Timeline(int frames, double framesPerSecond, Course course) {
  public static final int MAX_FRAMES = 1_000_000;
  public static final double DEFAULT_RATE = 25;

  /** How time runs over the frames. */
  public enum Course {
    /** Time 1 would be the frame after the last, so that a loop shows no frame twice. */
    PERIODIC,
    /** The last frame has time 1. */
    ONCE
  }

  public float time(int number) {
    return (float) number / (course == Course.PERIODIC ? frames : Math.max(1, frames - 1));
  }
}
