package dev.moire.internal.gui.preview;

import dev.moire.internal.document.Size;
import dev.moire.internal.engine.Inspection;
import dev.moire.internal.gui.widget.Widgets;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;

/** A box around the inspected pixel, and rings where it sampled the input. */
final class InspectionMarks extends Group {
  private static final double MIN_BOX_SIDE = 7;
  private static final double RING_RADIUS = 3.5;

  private final Inspector inspector;
  private PreviewGeometry view = PreviewGeometry.fitting(new Size(1, 1), new Size(1, 1));
  private double density = 1;

  InspectionMarks(Inspector inspector) {
    this.inspector = inspector;
    setManaged(false);
    setMouseTransparent(true);
    inspector.pixel().subscribe((_, _) -> place());
    inspector.inspection().subscribe((_, _) -> place());
  }

  void follow(PreviewGeometry next, double nextDensity) {
    if (!next.equals(view) || nextDensity != density) {
      view = next;
      density = nextDensity;
      place();
    }
  }

  private void place() {
    getChildren().clear();
    if (inspector.pixel().get().isEmpty()) {
      return;
    }
    Inspector.Pixel pixel = inspector.pixel().get().orElseThrow();
    for (Inspection.Sample sample : inspector.samples()) {
      if (Size.of(sample.image()).equals(view.canvas())) {
        Point2D place = toLocal(sample.column() + 0.5, sample.row() + 0.5);
        getChildren()
            .add(
                Widgets.styled(new Circle(place.getX(), place.getY(), RING_RADIUS), "sample-mark"));
      }
    }
    Point2D centre = toLocal(pixel.column() + 0.5, pixel.row() + 0.5);
    double side = Math.max(MIN_BOX_SIDE, view.zoom() / density);
    for (String style : List.of("pixel-mark-shade", "pixel-mark")) {
      getChildren()
          .add(
              Widgets.styled(
                  new Rectangle(centre.getX() - side / 2, centre.getY() - side / 2, side, side),
                  style));
    }
  }

  private Point2D toLocal(double column, double row) {
    return new Point2D(view.x(column) / density, view.y(row) / density);
  }
}
