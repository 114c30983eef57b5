package dev.moire.internal.imaging;

/** A colour with straight alpha; the nominal range of a channel is 0..1. */
public record Rgba(float red, float green, float blue, float alpha) {
  public static final Rgba TRANSPARENT = new Rgba(0, 0, 0, 0);
  public static final Rgba BLACK = new Rgba(0, 0, 0, 1);
  public static final Rgba WHITE = new Rgba(1, 1, 1, 1);

  /** Red, green, blue or alpha, by an index in 0..3. */
  public float channel(int index) {
    return switch (index) {
      case 0 -> red;
      case 1 -> green;
      case 2 -> blue;
      case 3 -> alpha;
      default -> throw new IndexOutOfBoundsException(index);
    };
  }
}
