package dev.moire.internal.gui.steps;

import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Step;
import dev.moire.internal.gui.library.LibraryPane;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.GraphLayout;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.StepCommands;
import dev.moire.internal.gui.model.Wiring;
import dev.moire.internal.gui.widget.Handle;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Affine;

/** The graph with the pointer and the keys: it pans, zooms, moves boxes and draws wires. */
final class GraphView extends Region {
  private static final double REACH = 11;
  private static final double MARGIN = 16;
  private static final double MIN_SCALE = 0.2;
  private static final double KEY_STEP = 16;

  /** What a drag does with each point that it passes, and with the last. */
  private record Drag(Consumer<Point2D> move, Consumer<Point2D> drop) {
    static final Drag NONE = new Drag(_ -> {}, _ -> {});
  }

  private final EditorModel model;
  private final StepCommands steps;
  private final StepMenu menu;
  private final GraphDrawing drawing;
  private final Affine camera = new Affine();
  private Drag drag = Drag.NONE;

  /** Whether the whole graph is kept in view. */
  private boolean fitted = true;

  GraphView(EditorModel model, StepCommands steps, GraphDrawing drawing) {
    this.model = model;
    this.steps = steps;
    this.drawing = drawing;
    menu = new StepMenu(model, steps);
    setId("graph");
    setFocusTraversable(true);
    setMinHeight(0);
    setPrefHeight(0);
    setAccessibleText(
        "Graph. Arrows choose a step, W wires it, P previews it and O makes it the output.");
    drawing.getTransforms().add(camera);
    getChildren().add(drawing);
    layoutBoundsProperty()
        .subscribe(
            (_, bounds) -> {
              setClip(new Rectangle(bounds.getWidth(), bounds.getHeight()));
              follow();
            });
    setOnMousePressed(this::press);
    setOnMouseDragged(event -> drag.move().accept(inGraph(event.getX(), event.getY())));
    setOnMouseReleased(
        event -> {
          Drag ended = drag;
          drag = Drag.NONE;
          drawing.hidePending();
          ended.drop().accept(inGraph(event.getX(), event.getY()));
        });
    setOnContextMenuRequested(event -> menu.show(this, event.getScreenX(), event.getScreenY()));
    setOnScroll(
        event -> zoom(Math.pow(2, event.getDeltaY() / 240), inGraph(event.getX(), event.getY())));
    setOnKeyPressed(this::key);
    acceptFilters();
  }

  private void acceptFilters() {
    setOnDragOver(
        event -> {
          if (event.getDragboard().hasContent(LibraryPane.FILTER)) {
            event.acceptTransferModes(TransferMode.COPY);
            event.consume();
          }
        });
    setOnDragDropped(
        event -> {
          if (event.getDragboard().getContent(LibraryPane.FILTER) instanceof String word) {
            Point2D at = inGraph(event.getX(), event.getY());
            steps.addLoose(
                FilterRef.of(word),
                new Step.Position(
                    Math.round(at.getX() - NodeView.WIDTH / 2), Math.round(at.getY() - 40)));
            event.setDropCompleted(true);
            event.consume();
          }
        });
  }

  private Point2D inGraph(double x, double y) {
    return drawing.parentToLocal(x, y);
  }

  void fit() {
    fitted = true;
    follow();
  }

  /** Keeps the whole graph in view, unless the user has chosen another view. */
  void follow() {
    if (fitted && drag.equals(Drag.NONE) && getWidth() > 0 && !drawing.places().isEmpty()) {
      Rectangle2D all = drawing.extent();
      double scale =
          Math.clamp(
              Math.min(
                  (getWidth() - 2 * MARGIN) / all.getWidth(),
                  (getHeight() - MARGIN) / all.getHeight()),
              MIN_SCALE,
              1);
      camera.setToTransform(
          scale,
          0,
          Math.rint((getWidth() - all.getWidth() * scale) / 2 - all.getMinX() * scale),
          0,
          scale,
          Math.rint((getHeight() - all.getHeight() * scale) / 2 - all.getMinY() * scale));
    }
  }

  void zoomAboutMiddle(double factor) {
    zoom(factor, inGraph(getWidth() / 2, getHeight() / 2));
  }

  private void zoom(double factor, Point2D about) {
    fitted = false;
    double allowed = Math.clamp(camera.getMxx() * factor, MIN_SCALE, 2) / camera.getMxx();
    camera.appendScale(allowed, allowed, about);
  }

  private void press(MouseEvent event) {
    requestFocus();
    Point2D point = inGraph(event.getX(), event.getY());
    double reach = REACH / Math.min(1, Math.sqrt(camera.getMxx()));
    Optional<ImageRef> result =
        drawing
            .sourceAt(point, reach)
            .filter(
                source ->
                    drawing.boxOf(source).orElseThrow().resultPlace().distance(point) < reach);
    Optional<Wiring.Port> port =
        drawing
            .portAt(point, reach)
            .filter(found -> drawing.placeOf(found).distance(point) < reach);
    if (event.isPrimaryButtonDown() && result.isPresent()) {
      drag = wireFrom(result.get());
    } else if (event.isPrimaryButtonDown() && port.isPresent()) {
      drag = wireTo(port.get(), point);
    } else if (!event.isMiddleButtonDown()
        && drawing.sourceAt(point, 0).orElse(null) instanceof ImageRef.Result(String step)) {
      model.selected().set(model.script(step));
      if (event.isPrimaryButtonDown()
          && (drawing.box(step).isOnEye(point) || event.getClickCount() == 2)) {
        menu.togglePreview();
      }
      Point2D grip = point.subtract(drawing.box(step).getLayoutX(), drawing.box(step).getLayoutY());
      drag = new Drag(to -> place(step, to.subtract(grip)), _ -> {});
    } else {
      drag =
          new Drag(
              to -> {
                fitted = false;
                camera.appendTranslation(to.getX() - point.getX(), to.getY() - point.getY());
              },
              _ -> {});
    }
  }

  /** Moving one box fixes the places of all, so that the others stay where they are. */
  private void place(String step, Point2D corner) {
    fitted = false;
    Map<String, Step.Position> places = new HashMap<>(drawing.places());
    places.put(step, new Step.Position(Math.round(corner.getX()), Math.round(corner.getY())));
    model.adjust(
        "Place " + Labels.of(step),
        List.of(this, step),
        project -> GraphLayout.placed(project, places));
  }

  private Drag wireFrom(ImageRef source) {
    Set<String> barred =
        source instanceof ImageRef.Result(String step) ? model.wiring().upstream(step) : Set.of();
    Point2D start = drawing.boxOf(source).orElseThrow().resultPlace();
    return new Drag(
        to -> {
          Optional<Wiring.Port> port =
              drawing.portAt(to, REACH).filter(_ -> to.distance(start) > 2 * REACH);
          boolean refused = port.filter(found -> barred.contains(found.step())).isPresent();
          drawing.showPending(
              start, port.map(drawing::placeOf).orElse(to), refused, barred::contains);
        },
        to ->
            drawing
                .portAt(to, REACH)
                .filter(_ -> to.distance(start) > 2 * REACH)
                .ifPresent(port -> connect(source, port)));
  }

  /** A wire that is pulled from a port and dropped on nothing is taken away. */
  private Drag wireTo(Wiring.Port port, Point2D start) {
    Wiring wiring = model.wiring();
    Set<String> barred =
        model.project().names().stream()
            .filter(name -> wiring.wouldLoop(new ImageRef.Result(name), port.step()))
            .collect(Collectors.toSet());
    return new Drag(
        to -> {
          Optional<ImageRef> source =
              drawing.sourceAt(to, REACH).filter(_ -> to.distance(start) > 2 * REACH);
          boolean refused =
              source.filter(found -> wiring.wouldLoop(found, port.step())).isPresent();
          drawing.showPending(
              source.flatMap(drawing::boxOf).map(NodeView::resultPlace).orElse(to),
              drawing.placeOf(port),
              refused,
              barred::contains);
        },
        to -> {
          if (to.distance(start) > 2 * REACH) {
            drawing
                .sourceAt(to, REACH)
                .ifPresentOrElse(source -> connect(source, port), () -> disconnect(port));
          }
        });
  }

  private void connect(ImageRef source, Wiring.Port port) {
    if (!port.equals(GraphDrawing.OUTPUT)) {
      steps.connect(source, port);
    } else if (source instanceof ImageRef.Result(String step)) {
      steps.makeOutput(step);
    } else {
      model.notice().set("The output must be a step");
    }
  }

  private void disconnect(Wiring.Port port) {
    if (!port.equals(GraphDrawing.OUTPUT) && model.wiring().wires(port.step()).containsKey(port)) {
      steps.disconnect(port);
    }
  }

  private void key(KeyEvent event) {
    if (menu.press(event, this) || event.isShortcutDown()) {
      return;
    }
    Handle.direction(event)
        .ifPresent(
            way -> {
              NodeView box = drawing.box(model.selectedName());
              Point2D here = new Point2D(box.getLayoutX(), box.getLayoutY());
              if (event.isShiftDown()) {
                place(model.selectedName(), here.add(way.multiply(KEY_STEP)));
              } else {
                selectTowards(here, way);
              }
              event.consume();
            });
  }

  /** Selects the nearest step in a direction; being off to one side counts double. */
  private void selectTowards(Point2D here, Point2D way) {
    Function<String, Point2D> offset =
        name ->
            new Point2D(drawing.box(name).getLayoutX(), drawing.box(name).getLayoutY())
                .subtract(here);
    model.project().names().stream()
        .filter(name -> offset.apply(name).dotProduct(way) > 0)
        .min(
            Comparator.comparingDouble(
                name ->
                    offset.apply(name).dotProduct(way)
                        + 2 * offset.apply(name).crossProduct(way).magnitude()))
        .ifPresent(name -> model.selected().set(model.script(name)));
  }
}
