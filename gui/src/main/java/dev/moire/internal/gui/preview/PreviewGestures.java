package dev.moire.internal.gui.preview;

import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.widget.Handle;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/**
 * What the pointer and the keys do in the preview: use the tool, look around, pan, zoom or inspect.
 */
final class PreviewGestures {
  /** How far the wheel turns, in JavaFX's units, to double the zoom. */
  private static final double SCROLL_TO_DOUBLE = 160;

  private static final double KEY_PAN = 48;

  private final PreviewPane pane;
  private final EditorModel model;
  private final PictureTools tools;
  private final Inspector inspector;
  private Point2D dragged = Point2D.ZERO;
  private boolean toolPressed;

  PreviewGestures(PreviewPane pane, EditorModel model, PictureTools tools, Inspector inspector) {
    this.pane = pane;
    this.model = model;
    this.tools = tools;
    this.inspector = inspector;
  }

  void install() {
    pane.setOnMousePressed(this::press);
    pane.setOnMouseDragged(this::drag);
    pane.setOnMouseMoved(
        event -> {
          tool().ifPresent(tool -> tool.hover(at(event), pane.mapping()));
          pane.setCursor(lookAround().isPresent() ? Cursor.OPEN_HAND : Cursor.CROSSHAIR);
        });
    pane.setOnMouseClicked(
        event -> {
          if (event.isStillSincePress()
              && event.getButton() == MouseButton.PRIMARY
              && !toolPressed
              && inspector.isWanted()) {
            pane.inspectAt(event.getX(), event.getY());
          }
        });
    pane.setOnScroll(
        event -> {
          double factor = Math.pow(2, event.getDeltaY() / SCROLL_TO_DOUBLE);
          if (event.isShortcutDown()
              || lookAround().filter(view -> view.zoom(Math.sqrt(factor))).isEmpty()) {
            pane.zoomBy(factor, event.getX(), event.getY());
          }
        });
    pane.setOnZoom(event -> pane.zoomBy(event.getZoomFactor(), event.getX(), event.getY()));
    pane.setOnKeyPressed(this::key);
  }

  private Optional<PictureTool> tool() {
    return tools.tool().getValue();
  }

  /** While the whole picture shows there is nothing to pan, so a drag turns a panorama. */
  private Optional<LookAround> lookAround() {
    return tool().isEmpty() && pane.geometry().getValue().showsAll()
        ? LookAround.of(model)
        : Optional.empty();
  }

  private static Point2D at(MouseEvent event) {
    return new Point2D(event.getX(), event.getY());
  }

  private void press(MouseEvent event) {
    pane.requestFocus();
    dragged = at(event);
    toolPressed = event.isPrimaryButtonDown() && tool().isPresent();
    tool().filter(_ -> toolPressed).ifPresent(tool -> tool.press(event, pane.mapping()));
  }

  private void drag(MouseEvent event) {
    if (toolPressed) {
      tool().ifPresent(tool -> tool.drag(at(event), pane.mapping()));
    } else {
      dragged = dragged.add(move(at(event).subtract(dragged)));
    }
  }

  /** Returns how much of the distance was used. */
  private Point2D move(Point2D distance) {
    Optional<LookAround> view = lookAround();
    view.ifPresent(
        found ->
            found.turn(
                distance.multiply(pane.density() / pane.geometry().getValue().visible().width())));
    return view.isPresent() ? distance : pane.pan(distance);
  }

  private void key(KeyEvent event) {
    Optional<Point2D> direction = Handle.direction(event);
    if (event.isAltDown() || event.isShortcutDown()) {
      return;
    }
    if (direction.isPresent() && event.isShiftDown()) {
      inspector.nudge((int) direction.get().getX(), (int) direction.get().getY());
    } else if (direction.isPresent()) {
      move(direction.get().multiply(-KEY_PAN));
    } else if (event.getCode() == KeyCode.ENTER && tool().isEmpty()) {
      pane.inspectAt(pane.getWidth() / 2, pane.getHeight() / 2);
    } else if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
      tools.finish();
      inspector.clear();
    } else {
      return;
    }
    event.consume();
  }
}
