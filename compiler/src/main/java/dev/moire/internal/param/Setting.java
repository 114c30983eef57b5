package dev.moire.internal.param;

import dev.moire.internal.imaging.Rgba;
import java.util.List;

/** The value of a parameter that is not an image. */
public sealed interface Setting {
  /** The value of an {@code int}, {@code float}, {@code bool} or {@code choice} (its index). */
  record Scalar(float value) implements Setting {}

  /** The value of a {@code color}. */
  record Colour(Rgba value) implements Setting {}

  /** The value of a {@code point}, and a knot of a curve. */
  record Point(float x, float y) implements Setting {}

  /** A monotone cubic through at least two knots in ascending x, level beyond the outer ones. */
  record Curve(List<Point> knots) implements Setting {}

  /** Colours blended linearly between at least two stops in ascending position. */
  record Gradient(List<Stop> stops) implements Setting {}

  /** A gradient's colour at a position in 0..1. */
  record Stop(float position, Rgba colour) {}
}
