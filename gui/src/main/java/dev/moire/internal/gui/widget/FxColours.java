package dev.moire.internal.gui.widget;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Rgba;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** Converts the compiler's colours and pixels to JavaFX's, and back. */
public final class FxColours {
  private FxColours() {}

  public static Color toFx(Rgba colour) {
    return new Color(
        unit(colour.red()), unit(colour.green()), unit(colour.blue()), unit(colour.alpha()));
  }

  /** The nearest colour of whole levels, which is what presets and {@code -D} can spell. */
  public static Rgba fromFx(Color colour) {
    return new Rgba(
        level(colour.getRed()),
        level(colour.getGreen()),
        level(colour.getBlue()),
        level(colour.getOpacity()));
  }

  /** A copy of a small buffer that JavaFX can draw. */
  public static Image toImage(PixelBuffer pixels) {
    var image = new WritableImage(pixels.width(), pixels.height());
    for (int row = 0; row < pixels.height(); row++) {
      for (int column = 0; column < pixels.width(); column++) {
        image.getPixelWriter().setColor(column, row, toFx(pixels.get(column, row)));
      }
    }
    return image;
  }

  private static double unit(float value) {
    return Float.isNaN(value) ? 0 : Math.clamp(value, 0f, 1f);
  }

  private static float level(double value) {
    return Math.round(value * 255) / 255f;
  }
}
