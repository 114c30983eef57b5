package dev.moire.internal.lower;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.builtin.Meaning;
import dev.moire.internal.builtin.Statistic;
import dev.moire.internal.builtin.Type;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.lower.Coordinates.Pair;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.program.Specification;
import dev.moire.internal.program.Term;
import dev.moire.internal.program.TermHead.Plain;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.tree.Definition;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lowers one evaluation of a filter or function, following what each variable holds. */
final class Evaluation {
  private final Unit unit;
  private final Builder b;
  private final Definition definition;
  private final CoordinateSystem system;
  private final Place place;
  private final Map<Variable, Term<Value>> variables = new HashMap<>();

  Evaluation(Unit unit, Definition definition, CoordinateSystem system, Place place) {
    this.unit = unit;
    this.b = unit.b;
    this.definition = definition;
    this.system = system;
    this.place = place;
  }

  Term<Value> run(List<Term<Value>> arguments) {
    for (int i = 0; i < arguments.size(); i++) {
      assign(definition.variables().get(i), arguments.get(i));
    }
    return statement(definition.body());
  }

  Term<Value> read(Variable variable) {
    Term<Value> value = variables.get(variable);
    return value != null ? value : Images.zeros(variable.type());
  }

  void write(Variable variable, Term<Value> value) {
    variables.put(variable, value);
  }

  Value condition(Node node) {
    return b.ne(statement(node).words().getFirst(), 0);
  }

  /** Lowers an expression that stands by itself, and so has a rate worth showing. */
  Term<Value> statement(Node node) {
    Term<Value> value = lower(node);
    boolean compound =
        node instanceof Node.Sequence
            || node instanceof Node.If
            || node instanceof Node.While
            || node instanceof Node.Block;
    if (unit.lowering.takesNotes() && !compound) {
      b.emit(
          new Operation.Note(definition.source(), node.span().start(), definition.name(), "", ""),
          List.of(),
          value.flatten());
    }
    return value;
  }

  private Term<Value> lower(Node node) {
    unit.lowering.checkSize(b.size());
    return switch (node) {
      case Node.Literal n -> numbers(List.of(f32(n.value())));
      case Node.Read n -> read(n.variable());
      case Node.ReadBuiltin n -> numbers(unit.geometry.read(n.variable(), system, place));
      case Node.Tuple n -> numbers(Term.flatten(lower(n.elements())));
      case Node.Retag n -> lower(n.operand());
      case Node.Subscript n -> {
        List<Value> tuple = lower(n.tuple()).words();
        yield numbers(
            n.indices().stream().map(index -> Subscripts.read(b, tuple, scalar(index))).toList());
      }
      case Node.Assign n -> assign(n.variable(), lower(n.value()));
      case Node.AssignElements n -> assignElements(n);
      case Node.Sequence n -> n.steps().stream().map(this::statement).toList().getLast();
      case Node.If n -> new ControlFlow(unit, this, n).branch(n);
      case Node.While n -> new ControlFlow(unit, this, n).loop(n);
      case Node.Block n -> lower(unit.lowering.survey().withoutJumps(n));
      case Node.Leave _ -> throw new IllegalStateException("a jump outside its block");
      case Node.Shader n -> numbers(n.code().emit(new ShaderHost(unit, arguments(), place)));
      case Node.Passes _ ->
          numbers(
              Samples.colour(
                  unit, unit.images.passes((Filter) definition, arguments(), place.time()), place));
      case Node.Table n ->
          Term.leaf(Plain.TABLE, List.of(i32(unit.lowering.survey().offsetOf(n.setting()))));
      case Node.Apply n -> apply(n, lower(n.arguments()));
      case Node.Graded n ->
          numbers(LookupTables.apply(unit, lower(n.table()), lower(n.colour()).words()));
      case Node.Call n -> {
        List<Term<Value>> arguments = lower(n.arguments());
        yield unit.mayInline(n.function())
            ? unit.inline(n.function(), system, arguments, place)
            : CallingConvention.function(unit, n, system, arguments, place);
      }
      case Node.Lookup n ->
          numbers(Subscripts.lookUp(b, scalar(n.table()), scalar(n.position()), n.type().length()));
      case Node.Closure n ->
          unit.images.viewed(unit.images.closure(n.filter(), lower(n.arguments())), system);
      case Node.Native n ->
          unit.images.viewed(unit.images.nativeResult(n.filter(), lower(n.arguments())), system);
      case Node.Sample n -> {
        Term<Value> image = lower(n.image());
        List<Value> position = lower(n.position()).words();
        Value time = n.time().map(this::scalar).orElse(place.time());
        yield numbers(
            Samples.colour(unit, image, new Place(position.get(0), position.get(1), time)));
      }
    };
  }

  private List<Term<Value>> lower(List<Node> nodes) {
    List<Term<Value>> values = new ArrayList<>(nodes.size());
    for (Node node : nodes) {
      values.add(lower(node));
    }
    return values;
  }

  private List<Term<Value>> arguments() {
    return definition.variables().stream().map(this::read).toList();
  }

  private Value scalar(Node node) {
    return lower(node).words().getFirst();
  }

  private Term<Value> assign(Variable variable, Term<Value> value) {
    write(variable, value);
    if (unit.lowering.takesNotes() && value.form() == Plain.NUMBERS && !variable.name().isEmpty()) {
      var note =
          new Operation.Note(
              definition.source(),
              0,
              definition.name(),
              variable.name(),
              variable.type().toString());
      b.emit(note, List.of(), value.words());
    }
    return value;
  }

  private Term<Value> assignElements(Node.AssignElements node) {
    Term<Value> value = lower(node.value());
    for (int i = 0; i < node.indices().size(); i++) {
      Value index = scalar(node.indices().get(i));
      assign(
          node.variable(),
          numbers(Subscripts.write(b, read(node.variable()).words(), index, value.words().get(i))));
    }
    return value;
  }

  private Term<Value> apply(Node.Apply node, List<Term<Value>> arguments) {
    return switch (node.overload().meaning()) {
      case Statistic statistic -> {
        Value share = arguments.size() > 1 ? arguments.get(1).words().getFirst() : f32(0);
        yield numbers(unit.images.statistic(statistic, arguments.getFirst(), share, place.time()));
      }
      case Meaning.Special.COUNT ->
          numbers(List.of(f32(Images.count(Images.source(arguments.getFirst())))));
      case Meaning.Special.PREVIOUS -> previous(node, Term.flatten(arguments));
      case Meaning.Expansion expansion ->
          numbers(expansion.expand(b, arguments.stream().map(Term::words).toList()));
      case Meaning.Special.RAND -> {
        List<Value> range = Term.flatten(arguments);
        yield numbers(
            List.of(b.add(range.get(0), b.mul(unit.draw(), b.sub(range.get(1), range.get(0))))));
      }
      case Meaning.Special.PRINT -> {
        b.emit(new Operation.Print(), List.of(), Term.flatten(arguments));
        yield numbers(List.of(f32(0)));
      }
      case Meaning.Special.PIXEL_SIZE -> {
        Pair size = unit.images.size(arguments.getFirst());
        yield numbers(size.list());
      }
      case Meaning.Special.LAYER -> unit.images.layer(arguments.getFirst(), place.time());
      case Meaning.Special.WRAPS -> {
        Specification specification = unit.lowering.specification();
        yield numbers(
            List.of(
                f32(specification.edgeX().acrossColumns() == Edge.WRAP ? 1 : 0),
                f32(specification.edgeY() == Edge.WRAP ? 1 : 0)));
      }
      case Meaning.Special.PANORAMA -> {
        List<Value> position = arguments.get(1).words();
        yield numbers(
            Samples.panorama(
                unit,
                Images.source(arguments.getFirst()),
                new Place(position.get(0), position.get(1), place.time())));
      }
      case Meaning.Special.RENDER -> unit.images.render(arguments.getFirst());
    };
  }

  private Term<Value> previous(Node.Apply node, List<Value> given) {
    Term<Value> image = unit.images.previous(system);
    if (given.isEmpty()) {
      return image;
    }
    List<Value> position =
        node.arguments().getFirst().type().equals(Type.RA)
            ? dev.moire.internal.builtin.VectorMaths.toXY(b, given)
            : given;
    return numbers(
        Samples.colour(unit, image, new Place(position.get(0), position.get(1), place.time())));
  }

  private static Term<Value> numbers(List<Value> elements) {
    return Term.leaf(Plain.NUMBERS, elements);
  }
}
