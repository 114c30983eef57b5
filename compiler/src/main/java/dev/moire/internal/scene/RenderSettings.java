package dev.moire.internal.scene;

import dev.moire.internal.imaging.Rgba;

/** How a picture is rendered, whatever its size and time. */
public record RenderSettings(
    Sampling sampling,
    Antialiasing antialiasing,
    Edge edgeX,
    Edge edgeY,
    Rgba edgeColour,
    long seed) {
  public static final RenderSettings DEFAULT =
      new RenderSettings(
          Sampling.BILINEAR, Antialiasing.NONE, Edge.COLOR, Edge.COLOR, Rgba.TRANSPARENT, 0);

  public RenderSettings withSampling(Sampling value) {
    return new RenderSettings(value, antialiasing, edgeX, edgeY, edgeColour, seed);
  }

  public RenderSettings withAntialiasing(Antialiasing value) {
    return new RenderSettings(sampling, value, edgeX, edgeY, edgeColour, seed);
  }

  public RenderSettings withEdges(Edge x, Edge y) {
    return new RenderSettings(sampling, antialiasing, x, y, edgeColour, seed);
  }

  public RenderSettings withEdgeColour(Rgba value) {
    return new RenderSettings(sampling, antialiasing, edgeX, edgeY, value, seed);
  }

  public RenderSettings withSeed(long value) {
    return new RenderSettings(sampling, antialiasing, edgeX, edgeY, edgeColour, value);
  }
}
