package dev.moire.internal.gui.preview;

import dev.moire.internal.document.Binder;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.gui.model.ValueRef;
import dev.moire.internal.gui.model.Viewing;
import dev.moire.internal.gui.widget.Chooser;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.SVGPath;

/** Shows the whole of what a crop works on, with a frame to draw, move and resize. */
final class CropTool implements PictureTool {
  private static final List<String> SIDES = List.of("left", "top", "width", "height");
  private static final List<String> SHAPES =
      List.of("Free", "1:1", "3:2", "4:3", "16:9", "2:3", "4:5", "9:16");

  /** How near an edge the pointer takes hold of it. */
  private static final double REACH = 10;

  private static final double SMALLEST = 0.01;

  private final EditorModel model;
  private final String step;
  private final SVGPath shade = Widgets.styled(new SVGPath(), "crop-shade");
  private final SVGPath thirds = Widgets.styled(new SVGPath(), "crop-thirds");
  private final SVGPath corners = Widgets.styled(new SVGPath(), "crop-corners");
  private final Chooser<String> shape =
      new Chooser<>("crop-shape", SHAPES, name -> name, _ -> reshape());
  private double canvasShape = 1;

  // What the present drag started from, and which edges it moves: -1 the first, 1 the second, 0
  // neither.
  private Rectangle2D start = Rectangle2D.EMPTY;
  private Point2D grip = Point2D.ZERO;
  private int across;
  private int down;

  CropTool(EditorModel model, String step) {
    this.model = model;
    this.step = step;
    shade.setFillRule(FillRule.EVEN_ODD);
    shape.display(SHAPES.getFirst());
  }

  static boolean suits(StepScript script) {
    return script.text().get().contains("@crop " + String.join(" ", SIDES))
        && script.parameters().stream()
            .filter(p -> p.kind() == Parameter.Kind.FLOAT)
            .map(Parameter::name)
            .toList()
            .containsAll(SIDES);
  }

  private static ValueRef side(EditorModel model, String step, int index) {
    return new ValueRef(
        step,
        ValueRef.Owner.FILTER,
        Binder.parameter(model.script(step).filter().orElseThrow(), SIDES.get(index)));
  }

  /** What a crop keeps, as shares. */
  static Rectangle2D part(EditorModel model, String step) {
    double[] v =
        IntStream.range(0, 4)
            .mapToDouble(i -> ((Setting.Scalar) model.get(side(model, step, i))).value())
            .toArray();
    double left = Math.clamp(v[0], 0, 1 - SMALLEST);
    double top = Math.clamp(v[1], 0, 1 - SMALLEST);
    return new Rectangle2D(
        left,
        top,
        Math.max(SMALLEST, Math.min(v[2], 1 - left)),
        Math.max(SMALLEST, Math.min(v[3], 1 - top)));
  }

  @Override
  public String step() {
    return step;
  }

  @Override
  public String hint() {
    return "Drag to crop";
  }

  @Override
  public Optional<Viewing> viewing() {
    return Optional.of(new Viewing.InputOf(step));
  }

  @Override
  public boolean suitsStep() {
    return suits(model.script(step));
  }

  @Override
  public List<Node> options() {
    return List.of(shape);
  }

  @Override
  public List<Node> marks() {
    return List.of(shade, thirds, corners);
  }

  @Override
  public void place(CanvasMapping mapping) {
    canvasShape = mapping.area().getWidth() / mapping.area().getHeight();
    Rectangle2D part = part(model, step);
    Point2D a = mapping.fromShare(part.getMinX(), part.getMinY());
    Point2D b = mapping.fromShare(part.getMaxX(), part.getMaxY());
    shade.setContent(box(mapping.fromShare(0, 0), mapping.fromShare(1, 1)) + box(a, b));
    var lines = new StringBuilder(box(a, b));
    for (int i = 1; i < 3; i++) {
      Point2D third = a.interpolate(b, i / 3.0);
      lines.append(
          "M"
              + third.getX()
              + " "
              + a.getY()
              + "V"
              + b.getY()
              + "M"
              + a.getX()
              + " "
              + third.getY()
              + "H"
              + b.getX());
    }
    thirds.setContent(lines.toString());
    corners.setContent(
        corner(a.getX(), a.getY(), 1, 1)
            + corner(b.getX(), a.getY(), -1, 1)
            + corner(a.getX(), b.getY(), 1, -1)
            + corner(b.getX(), b.getY(), -1, -1));
  }

  private static String box(Point2D a, Point2D b) {
    return "M" + a.getX() + " " + a.getY() + "H" + b.getX() + "V" + b.getY() + "H" + a.getX() + "Z";
  }

  private static String corner(double x, double y, int right, int below) {
    return "M" + (x + 16 * right) + " " + (y + below) + "H" + (x + right) + "V" + (y + 16 * below);
  }

  @Override
  public void press(MouseEvent event, CanvasMapping mapping) {
    start = part(model, step);
    grip = mapping.toShare(new Point2D(event.getX(), event.getY()));
    double x = REACH / mapping.area().getWidth();
    double y = REACH / mapping.area().getHeight();
    boolean near =
        new Rectangle2D(
                start.getMinX() - x,
                start.getMinY() - y,
                start.getWidth() + 2 * x,
                start.getHeight() + 2 * y)
            .contains(grip);
    across = edge(grip.getX(), start.getMinX(), start.getMaxX(), x);
    down = edge(grip.getY(), start.getMinY(), start.getMaxY(), y);
    if (!near || (across == 0 && down == 0 && start.getWidth() == 1 && start.getHeight() == 1)) {
      start = new Rectangle2D(Math.clamp(grip.getX(), 0, 1), Math.clamp(grip.getY(), 0, 1), 0, 0);
      across = 1;
      down = 1;
    }
  }

  private static int edge(double at, double first, double second, double reach) {
    return Math.abs(at - second) < reach ? 1 : Math.abs(at - first) < reach ? -1 : 0;
  }

  @Override
  public void drag(Point2D point, CanvasMapping mapping) {
    Point2D share = mapping.toShare(point);
    if (across == 0 && down == 0) {
      Point2D way = share.subtract(grip);
      keep(
          start.getMinX() + way.getX(),
          start.getMinY() + way.getY(),
          start.getWidth(),
          start.getHeight());
      return;
    }
    // The edges opposite those that are held stay where they are.
    double fixedX = across < 0 ? start.getMaxX() : start.getMinX();
    double fixedY = down < 0 ? start.getMaxY() : start.getMinY();
    double width = across == 0 ? start.getWidth() : Math.clamp(share.getX(), 0, 1) - fixedX;
    double height = down == 0 ? start.getHeight() : Math.clamp(share.getY(), 0, 1) - fixedY;
    if (ratio().isPresent()) {
      double ratio = ratio().getAsDouble();
      double wide =
          Math.min(across == 0 ? 1 : Math.abs(width), (down == 0 ? 1 : Math.abs(height)) * ratio);
      width = Math.copySign(wide, width);
      height = Math.copySign(wide / ratio, height);
    }
    keep(
        fixedX + Math.min(0, width),
        fixedY + Math.min(0, height),
        Math.abs(width),
        Math.abs(height));
  }

  /** The share of the width over the share of the height that gives the chosen shape. */
  private OptionalDouble ratio() {
    String[] terms = shape.getValue().split(":", -1);
    return terms.length < 2
        ? OptionalDouble.empty()
        : OptionalDouble.of(
            Double.parseDouble(terms[0]) / Double.parseDouble(terms[1]) / canvasShape);
  }

  private void reshape() {
    ratio()
        .ifPresent(
            ratio -> {
              Rectangle2D part = part(model, step);
              double width =
                  Math.min(Math.min(1, ratio), Math.max(part.getWidth(), part.getHeight() * ratio));
              keep(
                  part.getMinX() + (part.getWidth() - width) / 2,
                  part.getMinY() + (part.getHeight() - width / ratio) / 2,
                  width,
                  width / ratio);
            });
  }

  private void keep(double left, double top, double width, double height) {
    double wide = Math.clamp(width, SMALLEST, 1);
    double high = Math.clamp(height, SMALLEST, 1);
    double[] sides = {Math.clamp(left, 0, 1 - wide), Math.clamp(top, 0, 1 - high), wide, high};
    model.adjust(
        "Crop",
        this,
        project -> {
          Project next = project;
          for (int i = 0; i < sides.length; i++) {
            next =
                side(model, step, i)
                    .set(
                        next,
                        model.time().get(),
                        new Setting.Scalar((float) (Math.rint(sides[i] * 100_000) / 100_000)));
          }
          return next;
        });
  }
}
