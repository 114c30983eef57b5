package dev.moire.internal.gui.widget;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** A handle that is dragged with the mouse or moved with the arrow keys. */
public final class Handle extends Region {
  private static final double LONG_STRIDE = 10;

  private Point2D centre = Point2D.ZERO;
  private Point2D grip = Point2D.ZERO;

  /**
   * The listener is told where in the parent the user wants the handle, and calls {@link #place}.
   */
  public Handle(String name, Consumer<Point2D> onMove) {
    getStyleClass().add("handle");
    setFocusTraversable(true);
    setManaged(false);
    setPickOnBounds(true);
    setAccessibleRole(AccessibleRole.THUMB);
    setAccessibleText(name);
    setOnMousePressed(
        event -> {
          requestFocus();
          grip = localToParent(event.getX(), event.getY()).subtract(centre);
          event.consume();
        });
    setOnMouseDragged(
        event -> {
          onMove.accept(localToParent(event.getX(), event.getY()).subtract(grip));
          event.consume();
        });
    setOnMouseClicked(MouseEvent::consume);
    addEventHandler(
        KeyEvent.KEY_PRESSED,
        event ->
            direction(event)
                .ifPresent(
                    way -> {
                      onMove.accept(
                          centre.add(way.multiply(event.isShiftDown() ? LONG_STRIDE : 1)));
                      event.consume();
                    }));
  }

  /** The unit vector of an arrow key, on the screen. */
  public static Optional<Point2D> direction(KeyEvent event) {
    return switch (event.getCode()) {
      case LEFT -> Optional.of(new Point2D(-1, 0));
      case RIGHT -> Optional.of(new Point2D(1, 0));
      case UP -> Optional.of(new Point2D(0, -1));
      case DOWN -> Optional.of(new Point2D(0, 1));
      default -> Optional.empty();
    };
  }

  /** Centres the handle, as a square of the given side, on a point of its parent. */
  public void place(Point2D point, double side) {
    centre = point;
    resizeRelocate(point.getX() - side / 2, point.getY() - side / 2, side, side);
  }

  /** Lets Delete, Backspace and the secondary button remove what the handle stands for. */
  public void setOnRemove(Runnable action) {
    setOnContextMenuRequested(_ -> action.run());
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE) {
            action.run();
            event.consume();
          }
        });
  }
}
