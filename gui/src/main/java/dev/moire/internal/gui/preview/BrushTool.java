package dev.moire.internal.gui.preview;

import atlantafx.base.controls.ProgressSliderSkin;
import atlantafx.base.theme.Styles;
import dev.moire.internal.document.BrushStroke;
import dev.moire.internal.document.Compositing;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.param.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.feather.Feather;

/** Paints the mask of a step. Each stroke is one step of the history. */
final class BrushTool implements PictureTool {
  /** The brush, which stays as it was left. */
  record Brush(Slider radius, Slider softness, BooleanProperty erases) {
    Brush() {
      this(
          slider("brush-size", "Size", 0.01, 0.8, 0.2),
          slider("brush-softness", "Softness", 0, 1, 0.6),
          new SimpleBooleanProperty());
    }

    private static Slider slider(String id, String name, double lower, double upper, double value) {
      Slider slider = Widgets.named(id, new Slider(lower, upper, value));
      slider.setSkin(new ProgressSliderSkin(slider));
      slider.setAccessibleText(name);
      slider.setBlockIncrement((upper - lower) / 20);
      slider.setPrefWidth(76);
      return slider;
    }
  }

  /** A stroke gets a further point once the pointer has moved this share of the radius. */
  private static final double SPACING = 0.12;

  private final EditorModel model;
  private final String step;
  private final Brush brush;
  private final Circle outline = Widgets.styled(new Circle(), "guide");
  private Point2D last = Point2D.ZERO;
  private Object stroke = new Object();

  BrushTool(EditorModel model, String step, Brush brush) {
    this.model = model;
    this.step = step;
    this.brush = brush;
  }

  @Override
  public String step() {
    return step;
  }

  @Override
  public String hint() {
    return "Brush";
  }

  private Optional<ImageRef.Painted> mask() {
    return model
        .project()
        .step(step)
        .compositing()
        .flatMap(Compositing::maskImage)
        .filter(ImageRef.Painted.class::isInstance)
        .map(ImageRef.Painted.class::cast);
  }

  @Override
  public boolean suitsStep() {
    return mask().isPresent();
  }

  @Override
  public List<Node> options() {
    return List.of(
        Widgets.label("Size", Styles.TEXT_MUTED),
        brush.radius(),
        Widgets.label("Softness", Styles.TEXT_MUTED),
        brush.softness(),
        Widgets.wordToggle("brush-erase", Feather.MINUS_CIRCLE, "Erase", brush.erases()));
  }

  @Override
  public List<Node> marks() {
    return List.of(outline);
  }

  /** A mask covers the canvas. It takes the canvas's shape with its first stroke. */
  private CanvasMapping covering(CanvasMapping canvas) {
    Rectangle2D area = canvas.area();
    double shape =
        mask()
            .filter(mask -> !mask.strokes().isEmpty())
            .map(mask -> (double) mask.shape())
            .orElse(area.getWidth() / area.getHeight());
    double width = Math.max(area.getWidth(), area.getHeight() * shape);
    Point2D middle = canvas.fromShare(0.5, 0.5);
    return new CanvasMapping(
        new Rectangle2D(
            middle.getX() - width / 2, middle.getY() - width / shape / 2, width, width / shape),
        canvas.canvas(),
        canvas.density());
  }

  @Override
  public void hover(Point2D point, CanvasMapping mapping) {
    outline.setCenterX(point.getX());
    outline.setCenterY(point.getY());
    outline.setRadius(brush.radius().getValue() * covering(mapping).halfSide());
  }

  @Override
  public void press(MouseEvent event, CanvasMapping mapping) {
    last = new Point2D(event.getX(), event.getY());
    stroke = new Object();
    CanvasMapping cover = covering(mapping);
    List<BrushStroke> strokes = new ArrayList<>(mask().orElseThrow().strokes());
    strokes.add(
        new BrushStroke(
            CanvasMapping.rounded(brush.radius().getValue()),
            CanvasMapping.rounded(brush.softness().getValue()),
            brush.erases().get() != event.isAltDown(),
            List.of(share(last, cover))));
    paint(
        new ImageRef.Painted(
            CanvasMapping.rounded(cover.area().getWidth() / cover.area().getHeight()), strokes));
  }

  @Override
  public void drag(Point2D point, CanvasMapping mapping) {
    hover(point, mapping);
    ImageRef.Painted mask = mask().orElseThrow();
    if (!mask.strokes().isEmpty()
        && point.distance(last) >= Math.max(2, SPACING * outline.getRadius())) {
      last = point;
      List<BrushStroke> strokes = new ArrayList<>(mask.strokes());
      strokes.add(strokes.removeLast().to(share(point, covering(mapping))));
      paint(new ImageRef.Painted(mask.shape(), strokes));
    }
  }

  private static Setting.Point share(Point2D point, CanvasMapping cover) {
    Point2D share = cover.toShare(point);
    return new Setting.Point(
        CanvasMapping.rounded(share.getX()), CanvasMapping.rounded(share.getY()));
  }

  private void paint(ImageRef.Painted mask) {
    model.adjust(
        Labels.of(step) + ": brush stroke",
        stroke,
        project -> project.withStep(step, old -> old.composited(c -> c.withMask(mask))));
  }
}
