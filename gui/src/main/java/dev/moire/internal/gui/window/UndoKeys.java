package dev.moire.internal.gui.window;

import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.widget.NumberField;
import java.time.Duration;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/**
 * Gives Ctrl+Z to the project wherever the keyboard is, and tells the history where gestures end.
 */
final class UndoKeys {
  private static final KeyCombination UNDO = KeyCombination.valueOf("Shortcut+Z");
  private static final KeyCombination REDO = KeyCombination.valueOf("Shortcut+Shift+Z");
  private static final KeyCombination REDO_TOO = KeyCombination.valueOf("Shortcut+Y");

  /** After so long a pause, typing or turning the wheel starts a new step of the history. */
  private static final Duration PAUSE = Duration.ofSeconds(1);

  private final EditorModel model;
  private final Scene scene;
  private long lastInput;

  private UndoKeys(EditorModel model, Scene scene) {
    this.model = model;
    this.scene = scene;
  }

  static void install(EditorModel model, Scene scene) {
    var keys = new UndoKeys(model, scene);
    scene.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> model.history().endGesture());
    scene.addEventFilter(ScrollEvent.SCROLL, _ -> keys.notice());
    scene.addEventFilter(KeyEvent.KEY_PRESSED, keys::press);
  }

  private void notice() {
    if (System.nanoTime() - lastInput > PAUSE.toNanos()) {
      model.history().endGesture();
    }
    lastInput = System.nanoTime();
  }

  private void press(KeyEvent event) {
    notice();
    if (event.getCode() == KeyCode.ENTER || event.isShortcutDown()) {
      model.history().endGesture();
    }
    // A number that is still being typed is not in the project yet.
    if (scene.getFocusOwner() instanceof NumberField field && field.isUndoable()) {
      return;
    }
    if (UNDO.match(event)) {
      model.undo();
      event.consume();
    } else if (REDO.match(event) || REDO_TOO.match(event)) {
      model.redo();
      event.consume();
    }
  }
}
