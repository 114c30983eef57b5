package dev.moire.internal.document;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.scene.Frame;

/** The size of a canvas, in pixels. */
public record Size(int width, int height) {
  /** The canvas of a filter that has no image to take its size from. */
  public static final Size DEFAULT = new Size(1024, 1024);

  public Size {
    if (Math.min(width, height) < 1 || Math.max(width, height) > Frame.MAX_SIDE) {
      throw new IllegalArgumentException("each side must be from 1 to " + Frame.MAX_SIDE);
    }
  }

  public static Size of(PixelBuffer image) {
    return new Size(image.width(), image.height());
  }

  /** Reads {@code WxH}, or throws an {@link IllegalArgumentException} for the user. */
  public static Size parse(String text) {
    String[] sides = text.split("[xX×]", -1);
    if (sides.length != 2) {
      throw new IllegalArgumentException("'" + text + "' is not a size; write it like 1920x1080");
    }
    return new Size(
        (int) Words.whole(sides[0], 1, Frame.MAX_SIDE),
        (int) Words.whole(sides[1], 1, Frame.MAX_SIDE));
  }

  public long pixels() {
    return (long) width * height;
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}
