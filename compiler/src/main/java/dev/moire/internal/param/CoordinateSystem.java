package dev.moire.internal.param;

/** The units of a filter's {@code x} and {@code y}, or of the positions an image is sampled at. */
public enum CoordinateSystem {
  /** The longer side spans -1..1 and pixels are square. */
  DEFAULT,
  /** Both sides span -1..1. */
  STRETCHED,
  /** A unit is a pixel. */
  PIXEL
}
