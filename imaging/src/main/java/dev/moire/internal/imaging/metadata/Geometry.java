package dev.moire.internal.imaging.metadata;

import dev.moire.internal.imaging.colour.Matrix;
import java.util.Optional;

/** What a job did to the places of its first image's pixels, which decides what tags stay true. */
public sealed interface Geometry {
  Geometry KEPT = new Kept();
  Geometry LOST = new Lost();

  /** Everything is where it was, but for a change of scale. */
  record Kept() implements Geometry {}

  /** Things have moved, and the result is no panorama. */
  record Lost() implements Geometry {}

  /**
   * The result is an equirectangular panorama of the whole sphere.
   *
   * @param turn from a direction in the result to the one in the source's sphere, with x to the
   *     right, y ahead and z up; empty if the source was no panorama or was not simply turned
   */
  record Sphere(Optional<Matrix> turn) implements Geometry {}
}
