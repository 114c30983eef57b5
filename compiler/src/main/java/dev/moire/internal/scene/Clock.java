package dev.moire.internal.scene;

/**
 * Gives the seconds that a shader sees: the script's time and the number of the frame, each times
 * its factor. An animation of known length counts by the first, and a stream by the second.
 */
public record Clock(float perTime, float perFrame) {
  /** In a still, the time is the seconds. */
  public static final Clock STILL = new Clock(1, 0);
}
