package dev.moire.internal.gui.preview;

import dev.moire.internal.document.Size;
import dev.moire.internal.engine.Inspection;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Slot;
import dev.moire.internal.gui.widget.Knob;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.control.Tooltip;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;

/**
 * What is drawn over the picture: a handle for each point of the selected filter, a box around the
 * inspected pixel, and rings where it sampled the input.
 */
final class Overlay extends Group {
  private static final double HANDLE_SIDE = 18;
  private static final double MIN_BOX_SIDE = 7;
  private static final double RING_RADIUS = 3.5;

  private final EditorModel model;
  private final Inspector inspector;
  private final Map<Parameter, Knob> handles = new LinkedHashMap<>();
  private final Group marks = new Group();
  private View view = View.fitting(new Size(1, 1), new Size(1, 1));
  private double density = 1;

  Overlay(EditorModel model, Inspector inspector) {
    this.model = model;
    this.inspector = inspector;
    setManaged(false);
    setAutoSizeChildren(false);
    marks.setMouseTransparent(true);
    getChildren().add(marks);
    model.onChange(this::placeHandles);
    model.selected().subscribe((_, _) -> placeHandles());
    inspector.pixel().subscribe((_, _) -> placeMarks());
    inspector.inspection().subscribe((_, _) -> placeMarks());
  }

  void follow(View next, double nextDensity) {
    if (!next.equals(view) || nextDensity != density) {
      view = next;
      density = nextDensity;
      placeHandles();
      placeMarks();
    }
  }

  private void placeHandles() {
    Slot slot = model.selected().get();
    List<Parameter> points =
        slot.parameters().stream()
            .filter(parameter -> parameter.kind() == Parameter.Kind.POINT && slot.isEnabled())
            .toList();
    if (!List.copyOf(handles.keySet()).equals(points)) {
      getChildren().removeAll(handles.values());
      handles.clear();
      points.forEach(this::addHandle);
    }
    handles.forEach(
        (parameter, knob) -> {
          var point = (Setting.Point) slot.setting(parameter, model.setup().get());
          Point2D place = units().toCanvas(point);
          knob.place(toLocal(place.getX(), place.getY()), HANDLE_SIDE);
        });
  }

  private void addHandle(Parameter parameter) {
    var knob =
        new Knob(
            parameter.name(),
            place -> {
              double column =
                  view.column(Math.clamp(place.getX() * density, 0, view.pane().width()));
              double row = view.row(Math.clamp(place.getY() * density, 0, view.pane().height()));
              model.selected().get().set(parameter, units().fromCanvas(column, row, view.zoom()));
            });
    knob.setId("handle-" + parameter.name());
    Tooltip.install(knob, Widgets.tooltip(parameter.name()));
    handles.put(parameter, Widgets.styled(knob, "handle"));
    getChildren().add(knob);
  }

  private Units units() {
    return new Units(model.selected().get().filter().orElseThrow().system(), view.canvas());
  }

  private void placeMarks() {
    marks.getChildren().clear();
    if (inspector.pixel().get().isEmpty()) {
      return;
    }
    Inspector.Pixel pixel = inspector.pixel().get().orElseThrow();
    for (Inspection.Sample sample : inspector.samples()) {
      if (Size.of(sample.image()).equals(view.canvas())) {
        Point2D place = toLocal(sample.column() + 0.5, sample.row() + 0.5);
        var ring = new Circle(place.getX(), place.getY(), RING_RADIUS);
        marks.getChildren().add(Widgets.styled(ring, "sample-mark"));
      }
    }
    Point2D centre = toLocal(pixel.column() + 0.5, pixel.row() + 0.5);
    double side = Math.max(MIN_BOX_SIDE, view.zoom() / density);
    for (String style : List.of("pixel-mark-shade", "pixel-mark")) {
      var box = new Rectangle(centre.getX() - side / 2, centre.getY() - side / 2, side, side);
      marks.getChildren().add(Widgets.styled(box, style));
    }
  }

  private Point2D toLocal(double column, double row) {
    return new Point2D(view.x(column) / density, view.y(row) / density);
  }
}
