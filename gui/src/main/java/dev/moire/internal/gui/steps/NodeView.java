package dev.moire.internal.gui.steps;

import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.Wiring;
import dev.moire.internal.gui.widget.Widgets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * A box of the graph: a title, a thumbnail, a port for each image that it reads, and one for its
 * picture.
 */
final class NodeView extends Pane {
  static final double WIDTH = 124;
  private static final double HEAD = 22;
  private static final double PICTURE = 62;
  private static final double PORT_ROW = 16;
  private static final double PORT_RADIUS = 5;

  /**
   * All that decides how a box is built.
   *
   * @param notes beside each port, what it reads if that is no other box
   */
  record Content(
      String id, String title, List<Wiring.Port> ports, List<String> notes, boolean hasResult) {}

  private final Content content;
  private final ImageView picture = new ImageView();

  NodeView(Content content) {
    this.content = content;
    setId("node-" + content.id());
    getStyleClass().add("node");
    setManaged(false);
    resize(WIDTH, HEAD + PICTURE + PORT_ROW * Math.max(1, content.ports().size()) + 4);
    picture.setFitWidth(WIDTH - 8);
    picture.setFitHeight(PICTURE - 2);
    picture.setPreserveRatio(true);
    add(Widgets.label(content.title(), "node-title"), 8, 0, WIDTH - 32, HEAD);
    add(Widgets.styled(new StackPane(picture), "thumbnail"), 4, HEAD, WIDTH - 8, PICTURE - 2);
    for (int i = 0; i < content.ports().size(); i++) {
      Wiring.Port port = content.ports().get(i);
      add(
          Widgets.label(title(port) + content.notes().get(i), "port-name"),
          10,
          portY(i) - PORT_ROW / 2,
          WIDTH - 14,
          PORT_ROW);
      getChildren()
          .add(
              Widgets.named(
                  "port-" + content.id() + "-" + (port.isMask() ? "step-mask" : port.parameter()),
                  Widgets.styled(
                      new Circle(0, portY(i), PORT_RADIUS),
                      "port",
                      port.isMask() ? "mask" : "image")));
    }
    if (content.hasResult()) {
      getChildren()
          .add(
              Widgets.named(
                  "result-" + content.id(),
                  Widgets.styled(new Circle(WIDTH, portY(0), PORT_RADIUS + 1), "port", "result")));
    }
    if (content.hasResult() && !content.ports().isEmpty()) {
      add(
          Widgets.named(
              "eye-" + content.id(),
              Widgets.styled(new StackPane(new FontIcon(Feather.EYE)), "eye")),
          WIDTH - HEAD - 2,
          0,
          HEAD,
          HEAD);
    }
  }

  private void add(Region part, double x, double y, double width, double height) {
    part.setMinSize(width, height);
    part.setMaxSize(width, height);
    part.relocate(x, y);
    getChildren().add(part);
  }

  /** Those of a step's images, and then that of its mask. */
  static List<Wiring.Port> ports(Wiring wiring, String step) {
    return Stream.concat(
            wiring.images(step).keySet().stream()
                .map(parameter -> new Wiring.Port(step, parameter)),
            Stream.of(Wiring.Port.maskOf(step)))
        .toList();
  }

  static String title(Wiring.Port port) {
    return port.isMask() ? "Step mask" : Labels.of(port.parameter());
  }

  Content content() {
    return content;
  }

  void showThumbnail(Optional<Image> image) {
    picture.setImage(image.orElse(null));
  }

  void mark(String state, boolean on) {
    pseudoClassStateChanged(PseudoClass.getPseudoClass(state), on);
  }

  private static double portY(int index) {
    return HEAD + PICTURE + PORT_ROW * (index + 0.5);
  }

  // All points are in the coordinates of the graph.

  Point2D portPlace(Wiring.Port port) {
    return localToParent(0, portY(Math.max(0, content.ports().indexOf(port))));
  }

  Point2D resultPlace() {
    return localToParent(WIDTH, portY(0));
  }

  /** Where a wire ends that no parameter takes. */
  Point2D backdropPlace() {
    return localToParent(0, HEAD + PICTURE / 2);
  }

  boolean covers(Point2D point, double margin) {
    return new Rectangle2D(
            getLayoutX() - margin,
            getLayoutY() - margin,
            WIDTH + 2 * margin,
            getHeight() + 2 * margin)
        .contains(point);
  }

  boolean isOnEye(Point2D point) {
    return point.distance(localToParent(WIDTH - HEAD / 2 - 2, HEAD / 2)) < HEAD / 2;
  }

  Optional<Wiring.Port> nearestPort(Point2D point) {
    return content.ports().stream()
        .min(Comparator.comparingDouble(port -> portPlace(port).distance(point)));
  }
}
