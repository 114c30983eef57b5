package dev.moire.internal.gui.steps;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.document.Compositing;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Step;
import dev.moire.internal.document.Words;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.GraphLayout;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.Photo;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.model.Viewing;
import dev.moire.internal.gui.model.Wiring;
import dev.moire.internal.gui.widget.Widgets;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.image.Image;
import javafx.scene.shape.CubicCurve;

/**
 * Draws the project as boxes and wires: the photo, each step, and the output. It takes no input.
 */
final class GraphDrawing extends Group {
  /** Where a wire to the output ends. */
  static final Wiring.Port OUTPUT = new Wiring.Port("", "in");

  private static final double SAG = 76;

  private final EditorModel model;
  private final Map<String, NodeView> steps = new LinkedHashMap<>();
  private final NodeView photo =
      new NodeView(new NodeView.Content("the-photo", "Photo", List.of(), List.of(), true));
  private final NodeView output =
      new NodeView(
          new NodeView.Content("the-output", "Output", List.of(OUTPUT), List.of(""), false));
  private final Group wires = new Group();
  private final Group boxes = new Group();
  private final CubicCurve pending =
      Widgets.named("pending-wire", Widgets.styled(new CubicCurve(), "wire", "pending"));
  private Map<String, Step.Position> places = Map.of();
  private List<Link> links = List.of();

  /** A wire as it is drawn. */
  private record Link(Point2D from, Point2D to, String style) {}

  GraphDrawing(EditorModel model) {
    this.model = model;
    setManaged(false);
    setMouseTransparent(true);
    pending.setVisible(false);
    Stream.of(photo, output).forEach(end -> Widgets.styled(end, "end"));
    getChildren().addAll(wires, photo, output, boxes, pending);
  }

  Map<String, Step.Position> places() {
    return places;
  }

  void refresh() {
    Wiring wiring = model.wiring();
    places = GraphLayout.of(wiring);
    steps.keySet().retainAll(places.keySet());
    Set<String> seen = wiring.upstream(wiring.output());
    for (Step step : model.project().steps()) {
      String name = Project.nameOf(step);
      NodeView.Content content = content(wiring, step);
      NodeView box =
          steps.compute(
              name,
              (_, old) ->
                  old != null && old.content().equals(content) ? old : new NodeView(content));
      Step.Position place = requireNonNull(places.get(name));
      box.relocate(place.x(), place.y());
      box.mark("selected", name.equals(model.selectedName()));
      box.mark("off", !step.enabled() || !seen.contains(name));
      box.mark("broken", model.lack(step).isPresent() || model.script(name).hasErrors());
      box.mark("previewed", model.viewing().get().equals(new Viewing.ResultOf(name)));
    }
    if (!boxes.getChildren().equals(List.copyOf(steps.values()))) {
      boxes.getChildren().setAll(steps.values());
    }
    DoubleSummaryStatistics across =
        places.values().stream().mapToDouble(Step.Position::x).summaryStatistics();
    photo.relocate(
        across.getMin() - GraphLayout.COLUMN, box(model.project().names().getFirst()).getLayoutY());
    output.relocate(across.getMax() + GraphLayout.COLUMN, box(wiring.output()).getLayoutY());
    drawWires(wiring);
  }

  private static NodeView.Content content(Wiring wiring, Step step) {
    String name = Project.nameOf(step);
    Map<Wiring.Port, ImageRef> wired = wiring.wires(name);
    List<Wiring.Port> ports = NodeView.ports(wiring, name);
    List<String> notes =
        ports.stream()
            .map(
                port ->
                    Optional.ofNullable(wired.get(port))
                        .filter(ImageRef::isFixed)
                        .map(Labels::of)
                        .or(
                            () ->
                                step.compositing()
                                    .flatMap(Compositing::mask)
                                    .filter(mask -> port.isMask() && mask.image().isEmpty())
                                    .map(mask -> Words.of(mask.kind())))
                        .map(note -> ": " + note)
                        .orElse(""))
            .toList();
    return new NodeView.Content(name, Labels.of(name), ports, notes, true);
  }

  private void drawWires(Wiring wiring) {
    List<Link> next = new ArrayList<>();
    steps.forEach(
        (name, box) -> {
          boolean selected = name.equals(model.selectedName());
          wiring
              .wires(name)
              .forEach(
                  (port, source) ->
                      boxOf(source)
                          .ifPresent(
                              from ->
                                  next.add(
                                      new Link(
                                          from.resultPlace(),
                                          box.portPlace(port),
                                          selected ? "selected" : "plain"))));
          if (wiring.liesOnStepBefore(name)) {
            boxOf(wiring.before(name))
                .ifPresent(
                    from ->
                        next.add(new Link(from.resultPlace(), box.backdropPlace(), "backdrop")));
          }
        });
    next.add(new Link(box(wiring.output()).resultPlace(), output.portPlace(OUTPUT), "plain"));
    if (!next.equals(links)) {
      links = next;
      wires
          .getChildren()
          .setAll(
              next.stream()
                  .map(
                      link ->
                          bend(
                              Widgets.styled(new CubicCurve(), "wire", link.style()),
                              link.from(),
                              link.to()))
                  .toList());
    }
  }

  private static CubicCurve bend(CubicCurve curve, Point2D from, Point2D to) {
    double pull = Math.max(26, Math.min(120, Math.abs(to.getX() - from.getX()) / 2));
    curve.setStartX(from.getX());
    curve.setStartY(from.getY());
    curve.setControlX1(from.getX() + pull);
    // A wire that passes boxes of its own row would be hidden behind them.
    double sag =
        Math.abs(to.getX() - from.getX()) > GraphLayout.COLUMN
                && Math.abs(to.getY() - from.getY()) < SAG / 2
            ? SAG
            : 0;
    curve.setControlY1(from.getY() + sag);
    curve.setControlX2(to.getX() - pull);
    curve.setControlY2(to.getY() + sag);
    curve.setEndX(to.getX());
    curve.setEndY(to.getY());
    return curve;
  }

  void showThumbnails(Map<String, Optional<Image>> images) {
    steps.forEach((name, box) -> box.showThumbnail(images.getOrDefault(name, Optional.empty())));
    photo.showThumbnail(model.input().get().map(Photo::icon));
    output.showThumbnail(images.getOrDefault(model.wiring().output(), Optional.empty()));
  }

  /** Draws the wire that the user is pulling, and fades the steps at which it may not end. */
  void showPending(Point2D from, Point2D to, boolean refused, Predicate<String> barred) {
    bend(pending, from, to).setVisible(true);
    pending.pseudoClassStateChanged(PseudoClass.getPseudoClass("refused"), refused);
    steps.forEach((name, box) -> box.mark("barred", barred.test(name)));
  }

  void hidePending() {
    pending.setVisible(false);
    steps.values().forEach(box -> box.mark("barred", false));
  }

  NodeView box(String step) {
    return requireNonNull(steps.get(step));
  }

  Optional<NodeView> boxOf(ImageRef source) {
    return source instanceof ImageRef.Result(String step)
        ? Optional.ofNullable(steps.get(step))
        : Optional.of(photo).filter(_ -> source instanceof ImageRef.Input);
  }

  Point2D placeOf(Wiring.Port port) {
    return (port.equals(OUTPUT) ? output : box(port.step())).portPlace(port);
  }

  /** The step, or the photo, whose box is at a point or near it. */
  Optional<ImageRef> sourceAt(Point2D point, double margin) {
    return List.copyOf(steps.keySet()).reversed().stream()
        .filter(name -> box(name).covers(point, margin))
        .findFirst()
        .<ImageRef>map(ImageRef.Result::new)
        .or(() -> Optional.of(ImageRef.INPUT).filter(_ -> photo.covers(point, margin)));
  }

  /** The nearest port of the box that is at a point or near it. */
  Optional<Wiring.Port> portAt(Point2D point, double margin) {
    return Stream.concat(List.copyOf(steps.values()).reversed().stream(), Stream.of(output))
        .filter(box -> box.covers(point, margin))
        .findFirst()
        .flatMap(box -> box.nearestPort(point));
  }

  /** What all the boxes cover. */
  Rectangle2D extent() {
    double top = steps.values().stream().mapToDouble(NodeView::getLayoutY).min().orElse(0);
    double bottom =
        steps.values().stream()
            .mapToDouble(box -> box.getLayoutY() + box.getHeight())
            .max()
            .orElse(0);
    return new Rectangle2D(
        photo.getLayoutX(),
        top,
        output.getLayoutX() + NodeView.WIDTH - photo.getLayoutX(),
        bottom - top);
  }
}
