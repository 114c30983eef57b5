package dev.moire.internal.imaging.video;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** When each frame of a clip starts, in seconds from the start of the first. Immutable. */
public final class FrameTimes implements Serializable {
  /** The count of a stream whose end nobody knows yet. */
  public static final int ENDLESS = Integer.MAX_VALUE - 1;

  /** A time that was typed or rounded may fall this much short of the frame that it means. */
  private static final double SLACK = 0.0006;

  private final Ratio tick;
  private final int count;

  /** In ticks, the start of each frame and the end of the last; none if each lasts one tick. */
  private final long[] stamps;

  private FrameTimes(Ratio tick, int count, long[] stamps) {
    this.tick = tick;
    this.count = count;
    this.stamps = stamps;
  }

  public static FrameTimes constant(Ratio rate, int count) {
    return new FrameTimes(rate.inverse(), count, new long[0]);
  }

  /**
   * Frames of any lengths.
   *
   * @param stamps rising, in ticks from any origin: the start of each frame and the end of the last
   */
  public static FrameTimes of(Ratio tick, long[] stamps) {
    int count = stamps.length - 1;
    long step = stamps[1] - stamps[0];
    return IntStream.range(1, count).allMatch(i -> stamps[i + 1] - stamps[i] == step)
        ? constant(new Ratio(tick.denominator(), tick.numerator() * step), count)
        : new FrameTimes(tick, count, Arrays.stream(stamps).map(at -> at - stamps[0]).toArray());
  }

  public int count() {
    return count;
  }

  public boolean isEndless() {
    return count == ENDLESS;
  }

  public boolean isConstant() {
    return stamps.length == 0;
  }

  /** The seconds that every frame's length is a multiple of. */
  public Ratio tick() {
    return tick;
  }

  /** The start of a frame; for {@link #count}, the end of the last. */
  public double seconds(int number) {
    return tick.times(stamp(number));
  }

  public double duration() {
    return seconds(count);
  }

  /** The frames a second, on average. */
  public Ratio rate() {
    return isConstant() ? tick.inverse() : Ratio.ofRate(Math.max(0.001, count / duration()));
  }

  /** The frame that shows at a time: before the start the first, and after the end the last. */
  public int indexAt(double seconds) {
    return Math.max(0, countBefore(seconds + 2 * SLACK) - 1);
  }

  /** How many frames start before a time. */
  public int countBefore(double seconds) {
    int low = 0;
    int high = count;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (seconds(middle) < seconds - SLACK) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The times of some of the frames, from the start of the first of them. */
  public FrameTimes part(int first, int length) {
    return isConstant()
        ? new FrameTimes(tick, length, stamps)
        : of(tick, Arrays.copyOfRange(stamps, first, first + length + 1));
  }

  /** The start of a frame in ticks. */
  long stamp(int number) {
    return isConstant() ? number : stamps[number];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FrameTimes that
        && tick.equals(that.tick)
        && count == that.count
        && Arrays.equals(stamps, that.stamps);
  }

  @Override
  public int hashCode() {
    return Objects.hash(tick, count, Arrays.hashCode(stamps));
  }
}
