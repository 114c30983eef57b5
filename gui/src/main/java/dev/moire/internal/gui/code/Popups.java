package dev.moire.internal.gui.code;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import javafx.stage.Screen;

/** Places pop-ups so that they never cover the text that they are about. */
final class Popups {
  private static final double GAP = 3;

  private Popups() {}

  /** Shows a pop-up under a place on the screen, or over it if it may not fit there. */
  static void showBeside(Popup popup, Node owner, Bounds place, double height) {
    boolean fits =
        Screen.getScreensForRectangle(place.getMinX(), place.getMinY(), 1, 1).stream()
            .allMatch(screen -> place.getMaxY() + height < screen.getVisualBounds().getMaxY());
    popup.setAnchorLocation(
        fits
            ? PopupWindow.AnchorLocation.CONTENT_TOP_LEFT
            : PopupWindow.AnchorLocation.CONTENT_BOTTOM_LEFT);
    popup.show(owner, place.getMinX(), fits ? place.getMaxY() + GAP : place.getMinY() - GAP);
  }
}
