package dev.moire.internal.lower;

import static dev.moire.internal.ssa.Arithmetic.f32;

import dev.moire.internal.builtin.BuiltinVariable;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.program.Inputs;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import java.util.List;

/** The coordinate systems of filters and the views of images, on one canvas. */
final class Coordinates {
  /** Two values, one for each axis. */
  record Pair(Value x, Value y) {
    List<Value> list() {
      return List.of(x, y);
    }
  }

  static final Pair UNIT = new Pair(f32(1), f32(1));

  /** The number of the canvas's size; 0 is the output's. */
  final int number;

  final Pair canvas;
  private final Builder b;
  private final Pair defaultExtent;
  private final Pair canvasView;

  /** Appends the constants of the canvas, which must be visible wherever it is used. */
  Coordinates(Builder b, int number) {
    this.number = number;
    this.canvas = size(number);
    this.b = b;
    Value longer = b.max(canvas.x, canvas.y);
    this.defaultExtent = new Pair(b.div(canvas.x, longer), b.div(canvas.y, longer));
    this.canvasView = defaultView(canvas);
  }

  static Pair size(int number) {
    return new Pair(Inputs.width(number), Inputs.height(number));
  }

  /** The normalised position of a column and row of the canvas. */
  Place placeOf(Pair pixel, Value time) {
    Pair middle = middle(canvas);
    return new Place(
        normalise(b.sub(pixel.x, middle.x), middle.x),
        normalise(b.sub(middle.y, pixel.y), middle.y),
        time);
  }

  /** The column and row of a normalised position in a raster. */
  Pair pixelOf(Place place, Pair size) {
    Pair middle = middle(size);
    return new Pair(
        b.mul(b.add(place.u(), 1), middle.x), b.mul(b.sub(f32(1), place.v()), middle.y));
  }

  /** The factors of the view that a system has of a source of some size. */
  Pair view(CoordinateSystem system, Pair size) {
    return switch (system) {
      case DEFAULT -> size.equals(canvas) ? canvasView : defaultView(size);
      case STRETCHED -> UNIT;
      case PIXEL -> new Pair(b.div(f32(2), size.x), b.div(f32(2), size.y));
    };
  }

  /** The normalised position that a view makes of a position. */
  Place through(Pair view, Pair position, Value time) {
    return new Place(
        scale(position.x, view.x, defaultExtent.x, canvasView.x),
        scale(position.y, view.y, defaultExtent.y, canvasView.y),
        time);
  }

  List<Value> read(BuiltinVariable variable, CoordinateSystem system, Place place) {
    return switch (variable) {
      case X -> List.of(position(system, place).x);
      case Y -> List.of(position(system, place).y);
      case MAX_X -> List.of(extent(system).x);
      case MAX_Y -> List.of(extent(system).y);
      case WIDTH -> List.of(size(system).x);
      case HEIGHT -> List.of(size(system).y);
      case RADIUS -> polar(system, place).subList(0, 1);
      case ANGLE -> polar(system, place).subList(1, 2);
      case TIME -> List.of(place.time());
      case FRAME -> List.of(Inputs.FRAME_NUMBER);
      case MAX_RADIUS -> List.of(f32(Math.sqrt(2)));
      case POSITION -> position(system, place).list();
      case POLAR -> polar(system, place);
      case MAX_POSITION -> extent(system).list();
      case SIZE -> size(system).list();
      case IMAGINARY_UNIT -> List.of(f32(0), f32(1));
      case PI -> List.of(f32(Math.PI));
      case E -> List.of(f32(Math.E));
    };
  }

  private List<Value> polar(CoordinateSystem system, Place place) {
    return dev.moire.internal.builtin.VectorMaths.toRA(b, position(system, place).list());
  }

  private Pair position(CoordinateSystem system, Place place) {
    if (system == CoordinateSystem.STRETCHED) {
      return new Pair(place.u(), place.v());
    }
    Pair extent = extent(system);
    return new Pair(b.mul(place.u(), extent.x), b.mul(place.v(), extent.y));
  }

  private Pair extent(CoordinateSystem system) {
    return switch (system) {
      case DEFAULT -> defaultExtent;
      case STRETCHED -> UNIT;
      case PIXEL -> middle(canvas);
    };
  }

  private Pair size(CoordinateSystem system) {
    Pair extent = extent(system);
    return system == CoordinateSystem.PIXEL
        ? canvas
        : new Pair(b.mul(extent.x, 2), b.mul(extent.y, 2));
  }

  /**
   * Multiplies a coordinate by a view's factor. {@code (u * X) * (1 / X)} is {@code u} itself and
   * not a rounding of it, which is what makes {@code in(xy)} exact through any number of calls.
   */
  private Value scale(Value coordinate, Value factor, Value extent, Value inverse) {
    if (factor.equals(f32(1))) {
      return coordinate;
    }
    return b.definition(coordinate)
        .filter(
            d -> factor.equals(inverse) && d.operation() == Op.MUL && d.operand(1).equals(extent))
        .map(product -> product.operand(0))
        .orElseGet(() -> b.mul(coordinate, factor));
  }

  private Pair defaultView(Pair size) {
    Value longer = b.max(size.x, size.y);
    return new Pair(b.div(longer, size.x), b.div(longer, size.y));
  }

  private Pair middle(Pair size) {
    return new Pair(b.mul(b.sub(size.x, 1), 0.5), b.mul(b.sub(size.y, 1), 0.5));
  }

  private Value normalise(Value offset, Value middle) {
    return b.select(b.eq(middle, 0), f32(0), b.div(offset, middle));
  }
}
