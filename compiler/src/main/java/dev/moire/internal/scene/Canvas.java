package dev.moire.internal.scene;

/** The grid of pixels on which a picture is evaluated. */
public record Canvas(int width, int height) {
  public long pixels() {
    return (long) width * height;
  }

  /** Whether one canvas is the other scaled, give or take the rounding of a side. */
  public boolean hasShapeOf(Canvas other) {
    long cross = Math.abs((long) width * other.height - (long) height * other.width);
    return cross <= Math.max(Math.max(width, height), Math.max(other.width, other.height));
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}
