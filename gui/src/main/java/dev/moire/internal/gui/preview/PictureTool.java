package dev.moire.internal.gui.preview;

import dev.moire.internal.gui.model.Viewing;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;

/**
 * A way of working on the picture with the pointer. Points are in the preview's own coordinates.
 */
interface PictureTool {
  /** The step that it changes. */
  String step();

  /** What to do, in a few words. */
  String hint();

  /** What the preview shows meanwhile, if not the output. */
  default Optional<Viewing> viewing() {
    return Optional.empty();
  }

  /** Whether the step still has what the tool works on. */
  boolean suitsStep();

  /** Its controls, which stand beside the hint. */
  default List<Node> options() {
    return List.of();
  }

  /** What it draws over the picture. */
  default List<Node> marks() {
    return List.of();
  }

  default void place(CanvasMapping mapping) {}

  default void hover(Point2D point, CanvasMapping mapping) {}

  void press(MouseEvent event, CanvasMapping mapping);

  default void drag(Point2D point, CanvasMapping mapping) {}
}
