package dev.moire.internal.lower;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.program.Term;
import dev.moire.internal.program.TermHead.Plain;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;

/** Lowers branches and loops, with a phi for each word of each variable that they assign. */
final class ControlFlow {
  /** A side of a branch: its block, its value and then its variables, and its count of draws. */
  private record Outcome(Builder.Scope scope, List<Term<Value>> values, Value draws) {}

  private final Unit unit;
  private final Builder b;
  private final Evaluation evaluation;
  private final List<Variable> assigned;

  ControlFlow(Unit unit, Evaluation evaluation, Node control) {
    this.unit = unit;
    this.b = unit.b;
    this.evaluation = evaluation;
    this.assigned = List.copyOf(unit.lowering.survey().assignedIn(control));
  }

  Term<Value> branch(Node.If node) {
    Value condition = evaluation.condition(node.condition());
    List<Term<Value>> before = variables();
    Value draws = unit.draws;
    Outcome then = side(() -> evaluation.statement(node.then()));
    assign(before);
    unit.draws = draws;
    Outcome otherwise =
        side(
            () ->
                node.otherwise()
                    .map(evaluation::statement)
                    .orElseGet(() -> Images.zeros(node.type())));
    for (int i = 0; i < then.values.size(); i++) {
      reconcile(then, otherwise, i);
    }
    List<Value> joined = unit.takeDraws(b.join(condition, finish(then), finish(otherwise), false));
    List<Term<Value>> values = refill(then.values, joined);
    assign(values.subList(1, values.size()));
    return values.getFirst();
  }

  Term<Value> loop(Node.While node) {
    List<Term<Value>> initial = generalVariables();
    List<Term<Value>> tested = new ArrayList<>();
    List<Value> results =
        b.loop(
            unit.withDraws(Term.flatten(initial)),
            state -> {
              assign(refill(initial, unit.takeDraws(state)));
              Value proceed = evaluation.condition(node.condition());
              tested.addAll(variables());
              return new Builder.Test(proceed, unit.withDraws(Term.flatten(tested)));
            },
            _ -> {
              evaluation.statement(node.body());
              return unit.withDraws(Term.flatten(generalVariables()));
            });
    assign(refill(tested, unit.takeDraws(results)));
    return Term.leaf(Plain.NUMBERS, List.of(f32(0)));
  }

  private Outcome side(Supplier<Term<Value>> contents) {
    Builder.Scope scope = b.open();
    Term<Value> value = b.within(scope, contents);
    List<Term<Value>> values = variables();
    values.addFirst(value);
    return new Outcome(scope, values, unit.draws);
  }

  private static Builder.Side finish(Outcome outcome) {
    List<Value> words = Term.flatten(outcome.values);
    words.add(outcome.draws);
    return new Builder.Side(outcome.scope, words);
  }

  /** Gives two images one shape: a choice, which keeps both inlinable, or else a box. */
  private void reconcile(Outcome then, Outcome otherwise, int index) {
    Term<Value> first = then.values.get(index);
    Term<Value> second = otherwise.values.get(index);
    if (!first.isImage() || Term.shapeOf(first).equals(Term.shapeOf(second))) {
      return;
    }
    Term<Value> chosen = choice(1, Images.source(first), blank(Images.source(second)));
    if (Images.isSmall(chosen)) {
      then.values.set(index, first.withParts(List.of(chosen)));
      otherwise.values.set(
          index,
          second.withParts(List.of(choice(0, blank(Images.source(first)), Images.source(second)))));
    } else {
      then.values.set(index, b.within(then.scope, () -> unit.images.general(first)));
      otherwise.values.set(index, b.within(otherwise.scope, () -> unit.images.general(second)));
    }
  }

  private static Term<Value> choice(int isFirst, Term<Value> first, Term<Value> second) {
    return new Term<>(Plain.EITHER, List.of(i32(isFirst)), List.of(first, second));
  }

  /** The side of a choice that was not chosen. Words that need no phi are kept. */
  private Term<Value> blank(Term<Value> image) {
    return image.map(
        word -> b.home(word).depth() <= b.current().depth() ? word : Arithmetic.like(word, 0));
  }

  private List<Term<Value>> variables() {
    List<Term<Value>> values = new ArrayList<>();
    assigned.forEach(variable -> values.add(evaluation.read(variable)));
    return values;
  }

  private List<Term<Value>> generalVariables() {
    return variables().stream().map(unit.images::general).toList();
  }

  private void assign(List<Term<Value>> values) {
    for (int i = 0; i < values.size(); i++) {
      evaluation.write(assigned.get(i), values.get(i));
    }
  }

  private static List<Term<Value>> refill(List<Term<Value>> shapes, List<Value> words) {
    Iterator<Value> source = words.iterator();
    return shapes.stream().map(shape -> shape.<Value>fill(source)).toList();
  }
}
