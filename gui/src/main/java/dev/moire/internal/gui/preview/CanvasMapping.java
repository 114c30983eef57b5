package dev.moire.internal.gui.preview;

import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Size;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Wiring;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Setting;
import dev.moire.internal.scene.Frame;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/**
 * Where the canvas of one step lies in the preview, in the units of the layout. A crop after that
 * step shows only a part of it.
 */
record CanvasMapping(Rectangle2D area, Size canvas, double density) {
  static CanvasMapping of(EditorModel model, String step, PreviewGeometry view, double density) {
    var area =
        new Rectangle2D(
            view.x(0) / density,
            view.y(0) / density,
            view.canvas().width() * view.zoom() / density,
            view.canvas().height() * view.zoom() / density);
    Wiring wiring = model.wiring();
    Rectangle2D uncropped = area;
    ImageRef at = new ImageRef.Result(model.viewing().get().subject().orElseGet(wiring::output));
    while (at instanceof ImageRef.Result(String name)
        && !name.equals(step)
        && wiring.indexOf(name) > wiring.indexOf(step)) {
      if (CropTool.suits(model.script(name)) && wiring.step(name).enabled()) {
        Rectangle2D part = CropTool.part(model, name);
        double width = uncropped.getWidth() / part.getWidth();
        double height = uncropped.getHeight() / part.getHeight();
        uncropped =
            new Rectangle2D(
                uncropped.getMinX() - part.getMinX() * width,
                uncropped.getMinY() - part.getMinY() * height,
                width,
                height);
      }
      at =
          wiring.workedOn(name) instanceof ImageRef.Result(String before)
                  && wiring.indexOf(before) < wiring.indexOf(name)
              ? wiring.workedOn(name)
              : ImageRef.INPUT;
    }
    double pixels = density / view.zoom();
    return new CanvasMapping(
        uncropped,
        new Size(side(uncropped.getWidth() * pixels), side(uncropped.getHeight() * pixels)),
        density);
  }

  private static int side(double pixels) {
    return Math.clamp(Math.round(pixels), 1, Frame.MAX_SIDE);
  }

  /** A point as shares of the canvas's width and height, from its top left. */
  Point2D toShare(Point2D local) {
    return new Point2D(
        (local.getX() - area.getMinX()) / area.getWidth(),
        (local.getY() - area.getMinY()) / area.getHeight());
  }

  Point2D fromShare(double across, double down) {
    return new Point2D(
        area.getMinX() + across * area.getWidth(), area.getMinY() + down * area.getHeight());
  }

  Point2D toLocal(Setting.Point point, CoordinateSystem system) {
    Point2D pixel = new ScriptUnits(system, canvas).toCanvas(point);
    return fromShare(pixel.getX() / canvas.width(), pixel.getY() / canvas.height());
  }

  Setting.Point toScript(Point2D local, CoordinateSystem system) {
    Point2D share = toShare(local);
    return new ScriptUnits(system, canvas)
        .fromCanvas(
            share.getX() * canvas.width(),
            share.getY() * canvas.height(),
            area.getWidth() * density / canvas.width());
  }

  /** Half the shorter side, which is the library's unit of length. */
  double halfSide() {
    return Math.min(area.getWidth(), area.getHeight()) / 2;
  }

  /** A number with no more decimals than a pointer can mean. */
  static float rounded(double number) {
    return (float) (Math.rint(number * 10_000) / 10_000);
  }
}
