package dev.moire.internal.lower;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.builtin.Statistic;
import dev.moire.internal.builtin.Type;
import dev.moire.internal.lower.Coordinates.Pair;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.program.Inputs;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.Term;
import dev.moire.internal.program.TermHead;
import dev.moire.internal.program.TermHead.Plain;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Makes image terms: closures, float maps, views, and the boxes that hide a shape. */
final class Images {
  /** A larger tree is cut into records, or {@code c = mix(c, c)} would double it line by line. */
  private static final int MAX_TERMS = 256;

  static final Term<Value> UNSET = Term.leaf(Plain.UNSET, List.of());

  private final Unit unit;
  private final Lowering lowering;
  private final Builder b;

  Images(Unit unit) {
    this.unit = unit;
    this.lowering = unit.lowering;
    this.b = unit.b;
  }

  static Term<Value> viewed(Term<Value> source, Pair view) {
    return new Term<>(Plain.VIEW, view.list(), List.of(source));
  }

  static Term<Value> source(Term<Value> viewed) {
    return viewed.parts().getFirst();
  }

  /** A source through the view of a coordinate system. */
  Term<Value> viewed(Term<Value> source, CoordinateSystem system) {
    return viewed(source, unit.geometry.view(system, size(source)));
  }

  /** Whether a term is small enough to be kept whole. */
  static boolean isSmall(Term<Value> term) {
    return term.size() <= MAX_TERMS;
  }

  Term<Value> closure(Filter filter, List<Term<Value>> arguments) {
    List<Term<Value>> parts =
        filter.isShader()
            ? arguments.stream().map(given -> given.isImage() ? source(given) : given).toList()
            : passed(filter.parameters(), arguments);
    var closure = new Term<>(new TermHead.Closure(filter), List.of(), parts);
    return isSmall(closure) ? closure : shallow(closure);
  }

  Term<Value> nativeResult(NativeFilter filter, List<Term<Value>> arguments) {
    List<Term<Value>> passed = passed(filter.parameters(), arguments);
    return floatMap(new Program.Maker.Native(filter), passed, size(passed.getFirst()));
  }

  Term<Value> render(Term<Value> viewed) {
    // With no view to apply, the source alone keeps its pixels recognisable as its own.
    Term<Value> captured = viewed.words().equals(Coordinates.UNIT.list()) ? source(viewed) : viewed;
    return viewed(
        floatMap(Program.Maker.Store.RENDER, List.of(captured), unit.geometry.canvas),
        Coordinates.UNIT);
  }

  /** The same image, as it is at one time, computed once over the canvas. */
  Term<Value> layer(Term<Value> viewed, Value time) {
    Term<Value> source = source(viewed);
    if (source.form() instanceof TermHead.Bitmap || source.form() == Plain.INTERPOLATED_MAP) {
      return viewed;
    }
    var still = new Term<>(Plain.LAYER, List.of(time), List.of(source));
    return viewed.withParts(
        List.of(floatMap(Program.Maker.Store.LAYER, List.of(still), size(source))));
  }

  /** The result of a shader with several passes, each of which becomes a stage. */
  Term<Value> passes(Filter shader, List<Term<Value>> arguments, Value time) {
    var still = new Term<>(Plain.LAYER, List.of(time), List.of(closure(shader, arguments)));
    return floatMap(Program.Maker.Store.PASSES, List.of(still), unit.geometry.canvas);
  }

  /** The four channels of a statistic of an image as it is at one time. */
  List<Value> statistic(Statistic statistic, Term<Value> viewed, Value share, Value time) {
    List<Term<Value>> arguments =
        List.of(
            new Term<>(Plain.LAYER, List.of(time), List.of(source(viewed))),
            Term.leaf(Plain.NUMBERS, List.of(share)));
    List<Value> channels = new ArrayList<>();
    for (int channel = 0; channel < 4; channel++) {
      var site =
          new Program.Site(
              new Program.Maker.Measure(statistic, channel),
              arguments.stream().map(Term::shapeOf).toList(),
              unit.geometry.number);
      Value word =
          b.emit(lowering.site(site), List.of(Kind.I32), Term.flatten(arguments)).getFirst();
      channels.add(b.apply(Op.BITCAST, b.not(word)));
    }
    return channels;
  }

  /** The frame before, through the view of a coordinate system. */
  Term<Value> previous(CoordinateSystem system) {
    return viewed(
        lowering
            .specification()
            .previous()
            .map(index -> Term.<Value>leaf(new TermHead.Bitmap(index), List.of()))
            .orElse(UNSET),
        system);
  }

  /** How many images a source is. */
  static int count(Term<Value> source) {
    return source.form() == Plain.SEQUENCE ? source.parts().size() : 1;
  }

  Term<Value> floatMap(Program.Maker maker, List<Term<Value>> arguments, Pair size) {
    var site =
        new Program.Site(
            maker, arguments.stream().map(Term::shapeOf).toList(), unit.geometry.number);
    Value handle =
        b.emit(lowering.site(site), List.of(Kind.I32), Term.flatten(arguments)).getFirst();
    return Term.leaf(
        site.isInterpolated() ? Plain.INTERPOLATED_MAP : Plain.FLOAT_MAP,
        List.of(handle, size.x(), size.y()));
  }

  /**
   * A picture from outside, with the arguments of its closures converted as a call would. A shader
   * takes them as they are.
   */
  Term<Value> converted(Term<Value> picture) {
    List<Term<Value>> parts = new ArrayList<>();
    for (Term<Value> part : picture.parts()) {
      parts.add(
          picture.form() instanceof TermHead.Closure(Filter filter)
                  && !part.isImage()
                  && !filter.isShader()
              ? convert(filter.parameters().get(parts.size()), part)
              : converted(part));
    }
    return picture.withParts(parts);
  }

  private List<Term<Value>> passed(List<Parameter> parameters, List<Term<Value>> arguments) {
    List<Term<Value>> passed = new ArrayList<>();
    for (Term<Value> argument : arguments) {
      passed.add(
          argument.isImage() ? source(argument) : convert(parameters.get(passed.size()), argument));
    }
    return passed;
  }

  private Term<Value> convert(Parameter parameter, Term<Value> argument) {
    return switch (parameter.kind()) {
      // Adding 0 turns -0 into 0, which is all that an integer has.
      case INT, CHOICE -> argument.map(v -> b.add(b.apply(Op.TRUNC, v), 0));
      case BOOL -> argument.map(v -> b.apply(Op.TO_F32, b.ne(v, 0)));
      case COLOR -> argument.map(v -> b.div(level(v), 255));
      default -> argument;
    };
  }

  /** MathMap's 8-bit level of a channel, truncated. */
  Value level(Value channel) {
    return b.floor(b.mul(b.clamp(channel, 0, 1), 255));
  }

  Pair size(Term<Value> image) {
    List<Term<Value>> parts = image.parts();
    return switch (image.form()) {
      case TermHead.Bitmap(int index) ->
          Coordinates.size(lowering.specification().bitmaps().get(index).size());
      case TermHead.OnCanvas(int size) -> Coordinates.size(size);
      case Plain.VIEW, Plain.SEQUENCE, Plain.LISTED -> size(parts.getFirst());
      case TermHead.Shrinkable _ -> size(parts.getFirst());
      case TermHead.Closure _ ->
          parts.stream()
              .filter(Term::isImage)
              .findFirst()
              .map(this::size)
              .orElse(unit.geometry.canvas);
      case Plain.FLOAT_MAP, Plain.INTERPOLATED_MAP, Plain.BOXED ->
          new Pair(image.words().get(1), image.words().get(2));
      case Plain.EITHER -> {
        Pair first = size(parts.get(0));
        Pair second = size(parts.get(1));
        Value isFirst = b.ne(image.words().getFirst(), 0);
        yield first.equals(second)
            ? first
            : new Pair(
                b.select(isFirst, first.x(), second.x()), b.select(isFirst, first.y(), second.y()));
      }
      case Plain.LAYER, Plain.UNSET, Plain.NUMBERS, Plain.TABLE -> unit.geometry.canvas;
    };
  }

  /** The same source, with one shape whatever it is. */
  Term<Value> box(Term<Value> source) {
    Pair size = size(source);
    return Term.leaf(Plain.BOXED, List.of(handle(source), size.x(), size.y()));
  }

  /**
   * The same term with each part that has parts boxed. There are finitely many such shapes, however
   * often a recursion wraps an image.
   */
  Term<Value> shallow(Term<Value> term) {
    return unit.onCanvas(
        term.form() instanceof TermHead.OnCanvas(int size) ? size : unit.geometry.number,
        () ->
            term.withParts(
                term.parts().stream().map(part -> isFlat(part) ? part : box(part)).toList()));
  }

  private static boolean isFlat(Term<Value> term) {
    // No script can make a sequence, so keeping one whole, with its count, adds few shapes.
    return term.form() == Plain.SEQUENCE
        || (term.parts().isEmpty() && !(term.form() instanceof TermHead.Closure));
  }

  private Value handle(Term<Value> source) {
    return switch (source.form()) {
      case TermHead.Bitmap bitmap -> {
        lowering.boxedRasters().add(bitmap);
        yield i32(Inputs.rasterHandle(bitmap.index()));
      }
      case Plain.FLOAT_MAP, Plain.INTERPOLATED_MAP -> {
        lowering.boxedRasters().add(source.form());
        yield source.words().getFirst();
      }
      case Plain.BOXED -> source.words().getFirst();
      case Plain.UNSET -> i32(0);
      case Plain.EITHER ->
          b.branch(
                  b.ne(source.words().getFirst(), 0),
                  () -> List.of(handle(source.parts().get(0))),
                  () -> List.of(handle(source.parts().get(1))))
              .getFirst();
      default -> {
        Term<Value> record = shallow(source);
        List<Value> fields = new ArrayList<>(record.flatten());
        fields.addFirst(
            i32(
                lowering.recordSort(
                    new Subroutine.Image(Term.shapeOf(record), unit.geometry.number))));
        yield b.emit(new Operation.Allocate(), List.of(Kind.I32), fields).getFirst();
      }
    };
  }

  /** What a variable of a type holds before its assignment has run. */
  static Term<Value> zeros(Type type) {
    if (type.equals(Type.IMAGE)) {
      return viewed(UNSET, Coordinates.UNIT);
    }
    return type.isOpaque()
        ? Term.leaf(Plain.TABLE, List.of(i32(0)))
        : Term.leaf(Plain.NUMBERS, Collections.nCopies(type.length(), f32(0)));
  }

  /** The same value with a shape that its type alone decides, as a loop or a return needs. */
  Term<Value> general(Term<Value> value) {
    return value.isImage() ? value.withParts(List.of(box(source(value)))) : value;
  }
}
