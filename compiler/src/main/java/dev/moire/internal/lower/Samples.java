package dev.moire.internal.lower;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.lower.Coordinates.Pair;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.program.Inputs;
import dev.moire.internal.program.Specification;
import dev.moire.internal.program.Term;
import dev.moire.internal.program.TermHead;
import dev.moire.internal.program.TermHead.Plain;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Sampler;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Lowers the question "what colour has this image here?". */
final class Samples {
  static final List<Kind> COLOUR = Collections.nCopies(4, Kind.F32);
  static final List<Value> TRANSPARENT = Collections.nCopies(4, f32(0));

  private Samples() {}

  static List<Value> colour(Unit unit, Term<Value> image, Place place) {
    List<Value> words = image.words();
    List<Term<Value>> parts = image.parts();
    return switch (image.form()) {
      case TermHead.Bitmap(int index) -> {
        Specification.Input input = unit.lowering.specification().bitmaps().get(index);
        yield interpolated(unit, i32(Inputs.rasterHandle(index)), input, place);
      }
      case Plain.INTERPOLATED_MAP ->
          interpolated(
              unit,
              words.getFirst(),
              new Specification.Input(PixelFormat.F32, unit.geometry.number),
              place);
      case TermHead.OnCanvas(int size) ->
          unit.onCanvas(size, () -> colour(unit, parts.getFirst(), place));
      case TermHead.Closure(Filter filter) ->
          unit.mayInline(filter)
              ? inline(unit, filter, parts, place)
              : CallingConvention.image(unit, unit.images.shallow(image), place);
      case Plain.FLOAT_MAP -> floatMap(unit, words.getFirst(), place);
      case Plain.BOXED -> CallingConvention.dispatcher(unit, words.getFirst(), place);
      case Plain.LAYER ->
          unit.asStep(
              () ->
                  colour(
                      unit, parts.getFirst(), new Place(place.u(), place.v(), words.getFirst())));
      case Plain.VIEW -> {
        var view = new Pair(words.get(0), words.get(1));
        yield colour(
            unit,
            parts.getFirst(),
            unit.geometry.through(view, new Pair(place.u(), place.v()), place.time()));
      }
      case Plain.EITHER ->
          unit.branch(
              unit.b.ne(words.getFirst(), 0),
              () -> colour(unit, parts.get(0), place),
              () -> colour(unit, parts.get(1), place));
      case Plain.SEQUENCE -> chosen(unit, parts, 0, place);
      case Plain.UNSET -> TRANSPARENT;
      case TermHead.Shrinkable(boolean drawsOutside) ->
          ShrunkSteps.colour(unit, parts.getFirst(), drawsOutside, place);
      case Plain.NUMBERS, Plain.TABLE, Plain.LISTED ->
          throw new IllegalArgumentException("not an image: " + image);
    };
  }

  /** Halves some images, of which the first has a number, until the time has picked one. */
  private static List<Value> chosen(Unit unit, List<Term<Value>> images, int first, Place place) {
    int half = images.size() / 2;
    return half == 0
        ? colour(unit, images.getFirst(), place)
        : unit.branch(
            unit.b.ge(place.time(), first + half),
            () -> chosen(unit, images.subList(half, images.size()), first + half, place),
            () -> chosen(unit, images.subList(0, half), first, place));
  }

  private static List<Value> inline(
      Unit unit, Filter filter, List<Term<Value>> arguments, Place place) {
    List<Term<Value>> seen = new ArrayList<>();
    for (Term<Value> argument : arguments) {
      CoordinateSystem system = filter.parameters().get(seen.size()).system();
      seen.add(argument.isImage() ? unit.images.viewed(argument, system) : argument);
    }
    return unit.inline(filter, filter.system(), seen, place).words();
  }

  private static List<Value> interpolated(
      Unit unit, Value handle, Specification.Input input, Place place) {
    Specification specification = unit.lowering.specification();
    boolean own = input.canvasSized() && unit.isOwn(place);
    if (own && specification.aligned()) {
      return sample(unit, Sampler.nearest(input.format()), handle, unit.pixel);
    }
    Pair size = Coordinates.size(input.size());
    Pair unclamped = unit.onSphere.get(new Pair(place.u(), place.v()));
    var sampler =
        new Sampler(
            input.format(),
            specification.sampling().interpolation(),
            unclamped == null ? specification.edgeX() : Edge.SPHERE,
            unclamped == null ? specification.edgeY() : Edge.SPHERE);
    if (own) {
      return sample(unit, sampler, handle, unit.pixel);
    }
    Pair position =
        unit.geometry.pixelOf(
            unclamped == null ? place : new Place(unclamped.x(), unclamped.y(), place.time()),
            size);
    return specification.sampling() == Sampling.AUTO
        ? filtered(unit, sampler, handle, position, size)
        : sample(unit, sampler, handle, position);
  }

  /**
   * The outer edges of a panorama are at -1 and 1. A filter is given the position clamped to its
   * canvas, and a bitmap that it passes that on to is read with the edges of a sphere.
   */
  static List<Value> panorama(Unit unit, Term<Value> source, Place place) {
    Builder b = unit.b;
    Pair size = unit.images.size(source);
    var position =
        new Pair(
            b.mul(place.u(), b.div(size.x(), b.max(b.sub(size.x(), 1), 1))),
            b.mul(place.v(), b.div(size.y(), b.max(b.sub(size.y(), 1), 1))));
    // The bound keeps rounding errors from stepping over the border.
    double bound = 0.9999997;
    var clamped =
        new Pair(b.clamp(position.x(), -bound, bound), b.clamp(position.y(), -bound, bound));
    unit.onSphere.put(clamped, position);
    List<Value> colour = colour(unit, source, new Place(clamped.x(), clamped.y(), place.time()));
    unit.onSphere.remove(clamped);
    return colour;
  }

  static List<Value> filtered(Unit unit, Sampler sampler, Value handle, Pair position, Pair size) {
    return unit.b.emit(
        new Operation.Footprint.Filtered(sampler),
        COLOUR,
        List.of(handle, position.x(), position.y(), size.x(), size.y()));
  }

  private static List<Value> floatMap(Unit unit, Value handle, Place place) {
    Builder b = unit.b;
    Sampler sampler = Sampler.nearest(PixelFormat.F32);
    if (unit.geometry.number == 0 && unit.isOwn(place) && unit.lowering.specification().aligned()) {
      return sample(unit, sampler, handle, unit.pixel);
    }
    Pair position = unit.geometry.pixelOf(place, unit.geometry.canvas);
    return sample(
        unit,
        sampler,
        handle,
        new Pair(b.apply(Op.RINT, position.x()), b.apply(Op.RINT, position.y())));
  }

  /** The one way in which an image's pixels are read. */
  static List<Value> sample(Unit unit, Sampler sampler, Value handle, Pair position) {
    return unit.b.emit(
        new Operation.Sample(sampler), COLOUR, List.of(handle, position.x(), position.y()));
  }
}
