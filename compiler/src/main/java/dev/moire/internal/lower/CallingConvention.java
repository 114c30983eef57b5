package dev.moire.internal.lower;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.builtin.Meaning;
import dev.moire.internal.builtin.Type;
import dev.moire.internal.lower.Coordinates.Pair;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.program.Inputs;
import dev.moire.internal.program.Term;
import dev.moire.internal.program.TermHead;
import dev.moire.internal.program.TermHead.Plain;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * Both ends of a call that is not inlined. A procedure takes the place, the pixel, the count of
 * draws and then the words of its arguments; it gives the words of its result and the count.
 */
final class CallingConvention {
  private static final Term<Kind> BOXED_RESULT =
      new Term<>(
          Plain.VIEW,
          List.of(Kind.F32, Kind.F32),
          List.of(Term.leaf(Plain.BOXED, List.of(Kind.I32, Kind.F32, Kind.F32))));

  private CallingConvention() {}

  /** Calls for the colour of an image whose parts are flat. */
  static List<Value> image(Unit unit, Term<Value> image, Place place) {
    return call(
        unit,
        new Subroutine.Image(Term.shapeOf(image), unit.geometry.number),
        image.flatten(),
        Samples.COLOUR,
        place);
  }

  static List<Value> dispatcher(Unit unit, Value handle, Place place) {
    return call(
        unit,
        new Subroutine.Dispatcher(unit.geometry.number),
        List.of(handle),
        Samples.COLOUR,
        place);
  }

  static Term<Value> function(
      Unit unit,
      Node.Call call,
      CoordinateSystem system,
      List<Term<Value>> arguments,
      Place place) {
    List<Term<Value>> flat = arguments.stream().map(unit.images::shallow).toList();
    var callee =
        new Subroutine.Body(
            call.function(),
            system,
            flat.stream().map(Term::shapeOf).toList(),
            unit.geometry.number);
    Term<Kind> result =
        call.type().equals(Type.IMAGE) ? BOXED_RESULT : Term.shapeOf(Images.zeros(call.type()));
    return result.fill(call(unit, callee, Term.flatten(flat), result.flatten(), place).iterator());
  }

  private static List<Value> call(
      Unit unit, Subroutine callee, List<Value> words, List<Kind> results, Place place) {
    Survey survey = unit.lowering.survey();
    boolean random = survey.uses(Meaning.Special.RAND);
    // Passing only what can matter lets equal calls be merged.
    Pair pixel = random ? unit.pixel : new Pair(f32(0), f32(0));
    List<Value> operands =
        new ArrayList<>(
            List.of(
                place.u(),
                place.v(),
                place.time(),
                pixel.x(),
                pixel.y(),
                random ? unit.draws : i32(0)));
    operands.addAll(words);
    List<Kind> kinds = new ArrayList<>(results);
    kinds.add(Kind.I32);
    return unit.takeDraws(unit.b.emit(unit.lowering.call(callee), kinds, operands));
  }

  static Procedure define(Lowering lowering, Subroutine callee) {
    var b = new Builder();
    var place = new Place(b.parameter(Kind.F32), b.parameter(Kind.F32), b.parameter(Kind.F32));
    var unit =
        new Unit(
            lowering,
            b,
            callee.canvas(),
            new Pair(b.parameter(Kind.F32), b.parameter(Kind.F32)),
            b.parameter(Kind.I32));
    return switch (callee) {
      case Subroutine.Image(Term<Kind> shape, _) -> {
        String name =
            shape.form() instanceof TermHead.Closure(Filter filter) ? filter.name() : "view";
        yield b.finish(name, unit.withDraws(Samples.colour(unit, shape.map(b::parameter), place)));
      }
      case Subroutine.Dispatcher _ ->
          b.finish("dispatch", unit.withDraws(dispatch(unit, b.parameter(Kind.I32), place)));
      case Subroutine.Body body -> {
        List<Term<Value>> arguments =
            body.arguments().stream().map(shape -> shape.<Value>map(b::parameter)).toList();
        Term<Value> result = unit.inline(body.function(), body.system(), arguments, place);
        yield b.finish(
            body.function().name(), unit.withDraws(unit.images.general(result).flatten()));
      }
    };
  }

  /** Tests for each thing that a handle may be. Lanes that hold the same sort run together. */
  private static List<Value> dispatch(Unit unit, Value handle, Place place) {
    Builder b = unit.b;
    List<Value> colour = Samples.TRANSPARENT;
    int firstMap = Inputs.rasterHandle(unit.lowering.specification().bitmaps().size());
    for (TermHead raster : unit.lowering.boxedRasters()) {
      Value matches =
          switch (raster) {
            case TermHead.Bitmap(int index) -> b.eq(handle, Inputs.rasterHandle(index));
            case Plain.INTERPOLATED_MAP -> b.le(handle, Inputs.FIRST_INTERPOLATED_HANDLE);
            default ->
                b.and(b.le(handle, firstMap), b.gt(handle, Inputs.FIRST_INTERPOLATED_HANDLE));
          };
      colour =
          replaceIf(
              unit,
              matches,
              () -> Samples.colour(unit, Term.leaf(raster, List.of(handle)), place),
              colour);
    }
    return replaceIf(unit, b.gt(handle, 0), () -> dispatchRecord(unit, handle, place), colour);
  }

  private static List<Value> dispatchRecord(Unit unit, Value handle, Place place) {
    Value sort = field(unit.b, handle, 0, Kind.I32);
    List<Value> colour = Samples.TRANSPARENT;
    List<Subroutine.Image> sorts = unit.lowering.records();
    for (int i = 0; i < sorts.size(); i++) {
      Subroutine.Image image = sorts.get(i);
      var next = new AtomicInteger(1);
      Supplier<List<Value>> called =
          () ->
              call(
                  unit,
                  image,
                  image
                      .shape()
                      .<Value>map(kind -> field(unit.b, handle, next.getAndIncrement(), kind))
                      .flatten(),
                  Samples.COLOUR,
                  place);
      colour = replaceIf(unit, unit.b.eq(sort, i), called, colour);
    }
    return colour;
  }

  private static List<Value> replaceIf(
      Unit unit, Value condition, Supplier<List<Value>> replacement, List<Value> colour) {
    return unit.branch(condition, replacement, () -> colour);
  }

  private static Value field(Builder b, Value handle, int index, Kind kind) {
    return b.emit(new Operation.Field(index), List.of(kind), List.of(handle)).getFirst();
  }
}
