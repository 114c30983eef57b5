package dev.moire.internal.gui.preview;

import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.Size;
import dev.moire.internal.document.Step;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.gui.model.ValueRef;
import dev.moire.internal.gui.widget.Handle;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.control.Tooltip;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;

/**
 * The handles of the selected step's filter, or of its mask: one for each point, a ring for each
 * radius about a centre, and the edges of a linear mask.
 */
final class ValueHandles extends Group {
  private static final double POINT_SIDE = 18;
  private static final double GRIP_SIDE = 13;
  private static final Set<String> RADII = Set.of("radius", "inner", "outer");

  /** A smaller radius is that of a blur, and not of a circle about the centre. */
  private static final float LEAST_RING_RANGE = 0.5f;

  private final EditorModel model;
  private final List<Runnable> placers = new ArrayList<>();
  private final ObservableValue<Boolean> guided;
  private List<ValueRef> values = List.of();
  private CoordinateSystem system = CoordinateSystem.DEFAULT;
  private boolean inHalfSides;
  private Rectangle2D room = Rectangle2D.EMPTY;
  private CanvasMapping mapping = new CanvasMapping(new Rectangle2D(0, 0, 1, 1), Size.DEFAULT, 1);

  /** Rings and lines would spoil the picture, so they show only while a condition holds. */
  ValueHandles(EditorModel model, ObservableValue<Boolean> guided) {
    this.guided = guided;
    this.model = model;
    setManaged(false);
    setAutoSizeChildren(false);
  }

  /** Shows the handles of a mask or of a filter, within the room that the preview has. */
  void place(boolean ofMask, CanvasMapping next, Rectangle2D nextRoom) {
    mapping = next;
    room = nextRoom;
    StepScript script = model.selected().get();
    Step step = model.selectedStep();
    system =
        script.filter().filter(_ -> !ofMask).map(Filter::system).orElse(CoordinateSystem.DEFAULT);
    inHalfSides =
        ofMask
            || script.origin().ref() instanceof FilterRef.Named
            || Stream.of("to_local", "half_side", "min(X, Y)")
                .anyMatch(script.text().get()::contains);
    List<ValueRef> wanted =
        // A shader's points are in units of its own.
        !step.enabled() || (!ofMask && script.filter().filter(Filter::isShader).isPresent())
            ? List.of()
            : ofMask
                ? ValueRef.ofMask(step)
                : ValueRef.ofFilter(script.name(), script.parameters());
    if (!wanted.equals(values)) {
      values = wanted;
      rebuild();
    }
    placers.forEach(Runnable::run);
  }

  private Optional<ValueRef> find(String name, Parameter.Kind kind) {
    return values.stream()
        .filter(value -> value.parameter().name().equals(name) && value.parameter().kind() == kind)
        .findFirst();
  }

  private void rebuild() {
    getChildren().clear();
    placers.clear();
    find("centre", Parameter.Kind.POINT)
        .or(() -> find("center", Parameter.Kind.POINT))
        .or(() -> find("source", Parameter.Kind.POINT))
        .ifPresent(this::addRings);
    find("start", Parameter.Kind.POINT)
        .ifPresent(
            start ->
                find("finish", Parameter.Kind.POINT)
                    .ifPresent(
                        finish -> {
                          addEdge(start, finish, "guide");
                          addEdge(finish, start, "guide", "faint");
                        }));
    values.stream()
        .filter(value -> value.parameter().kind() == Parameter.Kind.POINT)
        .forEach(this::addPoint);
  }

  private void addPoint(ValueRef point) {
    Handle handle =
        handle(
            point,
            place ->
                model.set(
                    point,
                    mapping.toScript(
                        new Point2D(
                            Math.clamp(place.getX(), 0, room.getWidth()),
                            Math.clamp(place.getY(), 0, room.getHeight())),
                        system)));
    Widgets.styled(handle, "point");
    placers.add(() -> handle.place(at(point), POINT_SIDE));
  }

  private Handle handle(ValueRef value, Consumer<Point2D> onMove) {
    String name = Labels.of(value.parameter().name());
    Handle handle = Widgets.named("handle-" + value.id(), new Handle(name, onMove));
    Tooltip.install(handle, Widgets.tooltip(name));
    getChildren().add(handle);
    return handle;
  }

  private Point2D at(ValueRef point) {
    return mapping.toLocal((Setting.Point) model.get(point), system);
  }

  private float number(ValueRef value) {
    return ((Setting.Scalar) model.get(value)).value();
  }

  private double unit() {
    return inHalfSides
        ? mapping.halfSide()
        : mapping
            .toLocal(new Setting.Point(1, 0), system)
            .distance(mapping.toLocal(new Setting.Point(0, 0), system));
  }

  private void addRings(ValueRef centre) {
    for (ValueRef radius : values) {
      Parameter parameter = radius.parameter();
      if (RADII.contains(parameter.name())
          && parameter.kind() == Parameter.Kind.FLOAT
          && parameter.upper() >= LEAST_RING_RANGE) {
        DoubleSupplier length = () -> Math.abs(number(radius)) * unit();
        addRing(
            centre,
            radius,
            length,
            distance -> Math.max(parameter.lower(), distance / unit()),
            "guide");
        find("softness", Parameter.Kind.FLOAT)
            .filter(value -> value.owner() == ValueRef.Owner.MASK)
            .ifPresent(
                softness ->
                    addRing(
                        centre,
                        softness,
                        () -> length.getAsDouble() * (1 - Math.clamp(number(softness), 0, 1)),
                        distance ->
                            Math.clamp(1 - distance / Math.max(1, length.getAsDouble()), 0, 1),
                        "guide",
                        "faint"));
      }
    }
  }

  private void addRing(
      ValueRef centre,
      ValueRef value,
      DoubleSupplier length,
      DoubleUnaryOperator fromLength,
      String... styles) {
    Circle ring = Widgets.styled(new Circle(), styles);
    ring.setMouseTransparent(true);
    ring.visibleProperty().bind(guided);
    getChildren().add(ring);
    Handle grip =
        handle(
            value,
            place ->
                model.set(
                    value,
                    new Setting.Scalar(
                        CanvasMapping.rounded(
                            fromLength.applyAsDouble(place.distance(at(centre)))))));
    // The grips of two rings lie on different sides, so that one cannot hide the other.
    double first = styles.length > 1 ? Math.PI : 0;
    placers.add(
        () -> {
          Point2D middle = at(centre);
          double radius = Math.min(length.getAsDouble(), 20_000);
          ring.setCenterX(middle.getX());
          ring.setCenterY(middle.getY());
          ring.setRadius(radius);
          List<Point2D> round =
              IntStream.range(0, 16)
                  .mapToObj(
                      i ->
                          middle.add(
                              Math.cos(first + i * Math.PI / 8) * radius,
                              Math.sin(first + i * Math.PI / 8) * radius))
                  .toList();
          grip.place(
              round.stream().filter(room::contains).findFirst().orElse(round.getFirst()),
              GRIP_SIDE);
        });
  }

  /** A line through one point, square to the way to another. */
  private void addEdge(ValueRef through, ValueRef other, String... styles) {
    Line line = Widgets.styled(new Line(), styles);
    line.setMouseTransparent(true);
    line.visibleProperty().bind(guided);
    getChildren().add(line);
    placers.add(
        () -> {
          Point2D point = at(through);
          Point2D way =
              at(other).subtract(point).normalize().multiply(room.getWidth() + room.getHeight());
          line.setStartX(point.getX() - way.getY());
          line.setStartY(point.getY() + way.getX());
          line.setEndX(point.getX() + way.getY());
          line.setEndY(point.getY() - way.getX());
        });
  }
}
