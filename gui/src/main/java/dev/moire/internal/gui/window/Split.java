package dev.moire.internal.gui.window;

import dev.moire.internal.gui.store.Preferences;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Side;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;

/**
 * A main panel with a lesser one beside it, which keeps its size when the window changes and from
 * run to run.
 */
final class Split extends SplitPane {
  private static final double LARGEST = 10_000;

  /** As the style sheet has it. */
  private static final double DIVIDER = 4;

  private final Region lesser;
  private final Side side;

  /** Held here, since a binding that nothing holds is collected and stops working. */
  private final ObservableValue<Boolean> shown;

  private double size;
  private boolean placed;

  /** The lesser panel's id names its size in the preferences. */
  Split(
      Region main,
      Side side,
      Region lesser,
      double usual,
      ObservableValue<Boolean> shown,
      Preferences preferences) {
    this.lesser = lesser;
    this.side = side;
    this.shown = shown;
    String key = "size." + lesser.getId();
    size = preferences.number(key, 1, LARGEST).orElse(usual);
    setOrientation(side.isVertical() ? Orientation.HORIZONTAL : Orientation.VERTICAL);
    setResizableWithParent(lesser, false);
    getItems().add(main);
    shown.subscribe(_ -> show());
    (side.isVertical() ? lesser.widthProperty() : lesser.heightProperty())
        .subscribe(
            (_, now) -> {
              if (placed) {
                size = now.doubleValue();
                preferences.put(key, size);
              }
            });
  }

  private void show() {
    placed = false;
    getItems().remove(lesser);
    if (shown.getValue()) {
      getItems().add(side == Side.LEFT ? 0 : 1, lesser);
    }
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    double length = side.isVertical() ? getWidth() : getHeight();
    if (!placed && length > size && !getDividers().isEmpty()) {
      // A position is that of the divider's middle.
      double share = (size + DIVIDER / 2) / length;
      setDividerPositions(side == Side.LEFT ? share : 1 - share);
      super.layoutChildren();
      // The panel itself is resized later in this pass.
      Platform.runLater(() -> placed = true);
    }
  }
}
