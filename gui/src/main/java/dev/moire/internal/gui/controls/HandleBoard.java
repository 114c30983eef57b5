package dev.moire.internal.gui.controls;

import dev.moire.internal.gui.widget.Handle;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;

/**
 * A unit square with handles in ascending x, which is what curves and gradients have in common. A
 * click or Insert adds a handle, and a handle cannot pass its neighbours. At least two remain.
 */
final class HandleBoard extends Pane {
  /** The room around the square, so that a handle on its edge is whole. */
  static final double MARGIN = 7;

  private static final double HANDLE_SIDE = 13;
  private static final int STOPS = 1000;

  /** Told of the user's edits, in the square's coordinates, with y upward. */
  interface Listener {
    void add(int index, Setting.Point point);

    void move(int index, Setting.Point point);

    void remove(int index);

    /** The y that a handle added from the keyboard takes. */
    float heightAt(float x);
  }

  private final String name;
  private final Listener listener;
  private final List<Handle> handles = new ArrayList<>();
  private final ReadOnlyIntegerWrapper selected = new ReadOnlyIntegerWrapper();
  private List<Setting.Point> points = List.of();

  HandleBoard(String id, Parameter parameter, Listener listener) {
    this.name = parameter.name();
    this.listener = listener;
    setId(id);
    setOnMousePressed(
        event -> {
          if (event.isPrimaryButtonDown()) {
            add(fromLocal(new Point2D(event.getX(), event.getY())));
          }
          // The scroll pane around it would take the keyboard.
          event.consume();
        });
    setOnMouseDragged(event -> move(selected.get(), new Point2D(event.getX(), event.getY())));
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.INSERT || event.getCode() == KeyCode.ENTER) {
            int before = Math.min(selected.get(), points.size() - 2);
            float x = round((points.get(before).x() + points.get(before + 1).x()) / 2);
            add(new Setting.Point(x, round(listener.heightAt(x))));
            event.consume();
          }
        });
  }

  /** The index of the handle that last had the focus. */
  ReadOnlyIntegerProperty selected() {
    return selected.getReadOnlyProperty();
  }

  Node handle(int index) {
    return handles.get(index);
  }

  void show(List<Setting.Point> next) {
    points = next;
    while (handles.size() < points.size()) {
      addHandle(handles.size());
    }
    selected.set(Math.min(selected.get(), points.size() - 1));
    while (handles.size() > points.size()) {
      if (handles.getLast().isFocused()) {
        handles.get(selected.get()).requestFocus();
      }
      getChildren().remove(handles.removeLast());
    }
    requestLayout();
  }

  private void addHandle(int index) {
    var handle = new Handle(name + " " + (index + 1), place -> move(index, place));
    handle.setOnRemove(
        () -> {
          if (points.size() > 2) {
            listener.remove(index);
          }
        });
    handle.addEventHandler(MouseEvent.MOUSE_PRESSED, _ -> selected.set(index));
    handle
        .focusedProperty()
        .subscribe((_, focused) -> selected.set(focused ? index : selected.get()));
    handles.add(handle);
    getChildren().add(handle);
  }

  private void add(Setting.Point point) {
    int index = (int) points.stream().filter(p -> p.x() < point.x()).count();
    if (index == points.size() || points.get(index).x() != point.x()) {
      listener.add(index, point);
    }
    selected.set(Math.min(index, points.size() - 1));
    handles.get(selected.get()).requestFocus();
  }

  private void move(int index, Point2D place) {
    Setting.Point wanted = fromLocal(place);
    float lower = index == 0 ? 0 : round(points.get(index - 1).x() + 1.0 / STOPS);
    float upper = index == points.size() - 1 ? 1 : round(points.get(index + 1).x() - 1.0 / STOPS);
    float x = lower <= upper ? Math.clamp(wanted.x(), lower, upper) : points.get(index).x();
    listener.move(index, new Setting.Point(x, wanted.y()));
  }

  private Setting.Point fromLocal(Point2D place) {
    return new Setting.Point(
        round((place.getX() - MARGIN) / (getWidth() - 2 * MARGIN)),
        round(1 - (place.getY() - MARGIN) / (getHeight() - 2 * MARGIN)));
  }

  Point2D toLocal(double x, double y) {
    return new Point2D(
        MARGIN + Math.clamp(x, 0, 1) * (getWidth() - 2 * MARGIN),
        MARGIN + (1 - Math.clamp(y, 0, 1)) * (getHeight() - 2 * MARGIN));
  }

  private static float round(double unit) {
    return (float) Math.round(Math.clamp(unit, 0, 1) * STOPS) / STOPS;
  }

  @Override
  protected void layoutChildren() {
    for (int i = 0; i < points.size(); i++) {
      handles.get(i).place(toLocal(points.get(i).x(), points.get(i).y()), HANDLE_SIDE);
    }
  }
}
