package dev.moire.internal.scene;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;

/**
 * How a picture is rendered, whatever its size and time.
 *
 * @param linear whether a reduction averages in linear light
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
    boolean linear,
    Clock clock) {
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
          false,
          Clock.STILL);

  public RenderSettings withSampling(Sampling value) {
    return new RenderSettings(
        value,
        antialiasing,
        edgeX,
        edgeY,
        edgeColour,
        seed,
        schedule,
        rounding,
        alignment,
        linear,
        clock);
  }

  public RenderSettings withAntialiasing(Antialiasing value) {
    return new RenderSettings(
        sampling,
        value,
        edgeX,
        edgeY,
        edgeColour,
        seed,
        schedule,
        rounding,
        alignment,
        linear,
        clock);
  }

  public RenderSettings withEdges(Edge x, Edge y) {
    return new RenderSettings(
        sampling,
        antialiasing,
        x,
        y,
        edgeColour,
        seed,
        schedule,
        rounding,
        alignment,
        linear,
        clock);
  }

  public RenderSettings withEdgeColour(Rgba value) {
    return new RenderSettings(
        sampling,
        antialiasing,
        edgeX,
        edgeY,
        value,
        seed,
        schedule,
        rounding,
        alignment,
        linear,
        clock);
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
        linear,
        clock);
  }

  public RenderSettings withSchedule(Schedule value) {
    return new RenderSettings(
        sampling,
        antialiasing,
        edgeX,
        edgeY,
        edgeColour,
        seed,
        value,
        rounding,
        alignment,
        linear,
        clock);
  }

  public RenderSettings withRounding(Rounding value) {
    return new RenderSettings(
        sampling,
        antialiasing,
        edgeX,
        edgeY,
        edgeColour,
        seed,
        schedule,
        value,
        alignment,
        linear,
        clock);
  }

  public RenderSettings withAlignment(Alignment value) {
    return new RenderSettings(
        sampling,
        antialiasing,
        edgeX,
        edgeY,
        edgeColour,
        seed,
        schedule,
        rounding,
        value,
        linear,
        clock);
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
        alignment,
        value,
        clock);
  }

  public RenderSettings withClock(Clock value) {
    return new RenderSettings(
        sampling,
        antialiasing,
        edgeX,
        edgeY,
        edgeColour,
        seed,
        schedule,
        rounding,
        alignment,
        linear,
        value);
  }
}
