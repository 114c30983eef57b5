package dev.moire.internal.gui.window;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;

/** The light and the dark look, and the fonts, which are the same on every platform. */
final class Theme {
  private static final String FONTS = "/com/formdev/flatlaf/fonts/";
  private static final int ICON_SIDE = 64;

  // What lies around the picture.
  private static final Color DARK_STAGE = Color.web("#141416");
  private static final Color LIGHT_STAGE = Color.web("#d4d4d7");

  static {
    Stream.of(
            "inter/Inter-Regular.otf",
            "inter/Inter-Bold.otf",
            "jetbrains_mono/JetBrainsMono-Regular.ttf",
            "jetbrains_mono/JetBrainsMono-Bold.ttf")
        .forEach(file -> Font.loadFont(resource(FONTS + file), 0));
  }

  private Theme() {}

  static void follow(ObservableValue<Boolean> dark, Scene scene) {
    dark.subscribe(
        on -> {
          var base = on ? new PrimerDark() : new PrimerLight();
          scene.setFill(on ? DARK_STAGE : LIGHT_STAGE);
          Application.setUserAgentStylesheet(base.getUserAgentStylesheetBSS());
          scene
              .getStylesheets()
              .setAll(resource(on ? "dark.css" : "light.css"), resource("editor.css"));
        });
  }

  /** Two sets of rings that cross. */
  static Image icon() {
    var icon = new WritableImage(ICON_SIDE, ICON_SIDE);
    for (int row = 0; row < ICON_SIDE; row++) {
      for (int column = 0; column < ICON_SIDE; column++) {
        double x = (column + 0.5) / ICON_SIDE * 2 - 1;
        double y = (row + 0.5) / ICON_SIDE * 2 - 1;
        double waves =
            Math.cos(18 * Math.hypot(x - 0.3, y)) * Math.cos(18 * Math.hypot(x + 0.3, y));
        double cover = Math.clamp((1 - Math.hypot(x, y)) * ICON_SIDE / 2, 0, 1);
        Color colour = Color.MIDNIGHTBLUE.interpolate(Color.LIGHTSKYBLUE, (waves + 1) / 2);
        icon.getPixelWriter().setColor(column, row, colour.deriveColor(0, 1, 1, cover));
      }
    }
    return icon;
  }

  private static String resource(String name) {
    return requireNonNull(Theme.class.getResource(name), name).toExternalForm();
  }
}
