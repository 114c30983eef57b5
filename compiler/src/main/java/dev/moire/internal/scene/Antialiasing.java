package dev.moire.internal.scene;

/** Where a filter is evaluated to give one pixel. */
public sealed interface Antialiasing {
  Antialiasing NONE = new Grid(1);

  /** The alpha-weighted mean of {@code side} by {@code side} evenly spread positions. */
  record Grid(int side) implements Antialiasing {
    public static final int MAX_SIDE = 16;

    public Grid {
      if (side < 1 || side > MAX_SIDE) {
        throw new IllegalArgumentException("supersampling must be from 1 to " + MAX_SIDE);
      }
    }
  }

  /** A grid where the script draws an edge or fine detail, and one position elsewhere. */
  record Adaptive() implements Antialiasing {}

  /** MathMap's oversampling: the centre twice and the four corners. */
  record Corners() implements Antialiasing {}
}
