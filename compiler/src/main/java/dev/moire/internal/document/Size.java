package dev.moire.internal.document;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.scene.Canvas;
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
    if (sides.length != 2 || sides[0].isBlank() || sides[1].isBlank()) {
      throw new IllegalArgumentException("'" + text + "' is not a size; write it like 1920x1080");
    }
    return new Size(
        (int) Words.whole(sides[0], 1, Frame.MAX_SIDE),
        (int) Words.whole(sides[1], 1, Frame.MAX_SIDE));
  }

  /** The same shape, with each side rounded; a {@link DocumentException} if that is too large. */
  Size times(double factor) {
    if (Math.rint(Math.max(width, height) * factor) > Frame.MAX_SIDE) {
      throw new DocumentException(
          "a side of the canvas would have more than " + Frame.MAX_SIDE + " pixels");
    }
    return new Size(
        (int) Math.max(1, Math.round(width * factor)),
        (int) Math.max(1, Math.round(height * factor)));
  }

  Canvas canvas() {
    return new Canvas(width, height);
  }

  public long pixels() {
    return (long) width * height;
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}
