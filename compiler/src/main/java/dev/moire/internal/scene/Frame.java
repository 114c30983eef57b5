package dev.moire.internal.scene;

/**
 * Everything that decides the pixels of one image.
 *
 * @param width of the canvas, in pixels
 * @param time the script's {@code t}
 * @param number the script's {@code frame}
 */
public record Frame(
    Picture picture, int width, int height, float time, int number, RenderSettings settings) {
  /** The longest side of a canvas or bitmap; positions are float32. */
  public static final int MAX_SIDE = 1 << 22;

  public Frame {
    if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
      throw new IllegalArgumentException("each side of the canvas must be from 1 to " + MAX_SIDE);
    }
  }

  public static Frame still(Picture picture, int width, int height, RenderSettings settings) {
    return new Frame(picture, width, height, 0, 0, settings);
  }
}
