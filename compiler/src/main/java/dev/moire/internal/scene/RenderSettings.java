package dev.moire.internal.scene;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;

/**
 * How a picture is rendered, whatever its size and time.
 *
 * @param linear whether a reduction averages in linear light
 * @param duration the seconds in which the time goes from 0 to 1, for shaders; 1 in a still
 */
public record RenderSettings(
    Sampling sampling,
    Antialiasing antialiasing,
    Edge edgeX,
    Edge edgeY,
    Rgba edgeColour,
    long seed,
    Schedule schedule,
    Rounding rounding,
    Alignment alignment,
    boolean linear, float duration) {
  public static final RenderSettings DEFAULT =
      new RenderSettings(
          Sampling.BILINEAR,
          Antialiasing.NONE,
          Edge.COLOR,
          Edge.COLOR,
          Rgba.TRANSPARENT,
          0,
          Schedule.PLANNED,
          Rounding.BOUNDED,
          Alignment.CENTRES,
          false, 1);

  public RenderSettings withSampling(Sampling value) {
    return new RenderSettings(
        value, antialiasing, edgeX, edgeY, edgeColour, seed, schedule, rounding, alignment, linear, duration);
  }

  public RenderSettings withAntialiasing(Antialiasing value) {
    return new RenderSettings(
        sampling, value, edgeX, edgeY, edgeColour, seed, schedule, rounding, alignment, linear, duration);
  }

  public RenderSettings withEdges(Edge x, Edge y) {
    return new RenderSettings(
        sampling, antialiasing, x, y, edgeColour, seed, schedule, rounding, alignment, linear, duration);
  }

  public RenderSettings withEdgeColour(Rgba value) {
    return new RenderSettings(
        sampling, antialiasing, edgeX, edgeY, value, seed, schedule, rounding, alignment, linear, duration);
  }

  public RenderSettings withSeed(long value) {
    return new RenderSettings(
        sampling,
        antialiasing,
        edgeX,
        edgeY,
        edgeColour,
        value,
        schedule,
        rounding,
        alignment,
        linear, duration);
  }

  public RenderSettings withSchedule(Schedule value) {
    return new RenderSettings(
        sampling, antialiasing, edgeX, edgeY, edgeColour, seed, value, rounding, alignment, linear, duration);
  }

  public RenderSettings withRounding(Rounding value) {
    return new RenderSettings(
        sampling, antialiasing, edgeX, edgeY, edgeColour, seed, schedule, value, alignment, linear, duration);
  }

  public RenderSettings withAlignment(Alignment value) {
    return new RenderSettings(
        sampling, antialiasing, edgeX, edgeY, edgeColour, seed, schedule, rounding, value, linear, duration);
  }

  public RenderSettings withLinear(boolean value) {
    return new RenderSettings(
        sampling,
        antialiasing,
        edgeX,
        edgeY,
        edgeColour,
        seed,
        schedule,
        rounding,
        alignment, value, duration);
  }

public RenderSettings withDuration(float value) { return new RenderSettings(sampling, antialiasing, edgeX, edgeY, edgeColour, seed, schedule, rounding, alignment, linear, value); }
}
