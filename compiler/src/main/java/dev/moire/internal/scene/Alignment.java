package dev.moire.internal.scene;

/** How an image lies on a canvas of its shape but of another size. */
public enum Alignment {
  /** The centres of their outer pixels meet, as in MathMap. */
  CENTRES,
  /** Their outer edges meet, as in other resizers. */
  EDGES
}
