package dev.moire.internal.gui.window;

import dev.moire.internal.gui.store.Preferences;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The window's size and place, from run to run. */
final class WindowPlacement {
  private static final double MIN_WIDTH = 900;
  private static final double MIN_HEIGHT = 560;
  private static final double USUAL_WIDTH = 1600;
  private static final double USUAL_HEIGHT = 1000;
  private static final double MARGIN = 16;
  private static final double FARTHEST = 100_000;

  private WindowPlacement() {}

  /** Restores the last placement as far as the present screens allow, and records the next. */
  static void follow(Stage stage, Preferences preferences) {
    Optional<Double> x = preferences.number("window.x", -FARTHEST, FARTHEST);
    Optional<Double> y = preferences.number("window.y", -FARTHEST, FARTHEST);
    double width = preferences.number("window.width", MIN_WIDTH, FARTHEST).orElse(USUAL_WIDTH);
    double height = preferences.number("window.height", MIN_HEIGHT, FARTHEST).orElse(USUAL_HEIGHT);
    Rectangle2D room =
        Screen.getScreensForRectangle(x.orElse(0.0) + width / 2, y.orElse(0.0), 1, height).stream()
            .findFirst()
            .orElse(Screen.getPrimary())
            .getVisualBounds();
    stage.setMinWidth(MIN_WIDTH);
    stage.setMinHeight(MIN_HEIGHT);
    stage.setWidth(Math.min(width, room.getWidth() - 2 * MARGIN));
    stage.setHeight(Math.min(height, room.getHeight() - 2 * MARGIN));
    x.ifPresent(
        at -> stage.setX(Math.clamp(at, room.getMinX(), room.getMaxX() - stage.getWidth())));
    y.ifPresent(
        at -> stage.setY(Math.clamp(at, room.getMinY(), room.getMaxY() - stage.getHeight())));
    boolean cramped = width > room.getWidth() || height > room.getHeight();
    stage.setMaximized(preferences.get("window.maximised", Boolean::valueOf).orElse(cramped));
    stage.addEventHandler(WindowEvent.WINDOW_HIDING, _ -> record(stage, preferences));
  }

  private static void record(Stage stage, Preferences preferences) {
    preferences.put("window.maximised", stage.isMaximized());
    if (!stage.isMaximized()) {
      preferences.put("window.x", stage.getX());
      preferences.put("window.y", stage.getY());
      preferences.put("window.width", stage.getWidth());
      preferences.put("window.height", stage.getHeight());
    }
  }
}
