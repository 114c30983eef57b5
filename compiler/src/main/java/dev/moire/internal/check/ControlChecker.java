package dev.moire.internal.check;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.syntax.Expression;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Word;
import dev.moire.internal.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks branches, loops and jumps. */
final class ControlChecker {
  private final BodyChecker body;
  private final Scope scope;
  private final Overloads overloads;
  private final Problems problems;
  private int loops;

  ControlChecker(BodyChecker body, Scope scope, Overloads overloads, Problems problems) {
    this.body = body;
    this.scope = scope;
    this.overloads = overloads;
    this.problems = problems;
  }

  /** The whole of a filter or function. */
  Node definition(Expression expression) {
    var result = new Exit();
    Node checked =
        body.step(
            expression, new Exit.Targets(Optional.of(result), Optional.empty(), Optional.empty()));
    if (!Nodes.alwaysJumps(checked)) {
      Node last = checked instanceof Node.Sequence steps ? steps.steps().getLast() : checked;
      if (!agrees(result, last)) {
        return Unknown.at(checked.span());
      }
    }
    return result.around(checked);
  }

  private boolean agrees(Exit result, Node value) {
    Type type = result.type().orElse(value.type());
    if (type.equals(value.type()) || type.equals(Unknown.TYPE) || Unknown.is(value)) {
      return true;
    }
    problems.error(
        value.span(),
        "this result is " + value.type() + ", but the first 'return' gives " + type,
        value instanceof Node.While || value instanceof Node.Block
            ? "add the result for when the loop ends by itself"
            : Wording.relabel(type, value.type()));
    return false;
  }

  Node sequence(Expression.Sequence sequence, Exit.Targets targets) {
    List<Node> steps = new ArrayList<>();
    for (Expression step : sequence.steps()) {
      if (!steps.isEmpty() && steps.getLast() instanceof Node.Leave) {
        problems.warn(step.span(), "this never runs, since the step before it jumps", "");
      }
      steps.add(body.step(step, targets));
    }
    return Nodes.sequence(sequence.span(), steps);
  }

  Node jump(Expression.Jump jump, Exit.Targets targets) {
    Word keyword = jump.keyword();
    Node value = jump.value().map(body::check).orElse(Nodes.number(jump.span(), 0));
    Optional<Exit> exit =
        switch (keyword.text()) {
          case "break" -> targets.loop();
          case "continue" -> targets.round();
          default -> targets.result();
        };
    if (exit.isPresent()) {
      value = Nodes.fitted(value, exit.get().type().orElse(value.type()));
      return exit.get()
          .leave(jump.span(), agrees(exit.get(), value) ? value : Unknown.at(value.span()));
    }
    return loops == 0 && jump.value().isEmpty()
        ? problems.error(keyword.span(), keyword.quoted() + " stands outside a loop", "")
        : problems.error(
            keyword.span(),
            keyword.quoted() + " cannot stand inside an operand, a condition or an assignment",
            "make it a step of its own, as in: if c then " + keyword.text() + " ... end;");
  }

  Node choice(Expression.If choice, Exit.Targets targets) {
    Node condition = condition(choice.condition());
    Node then = body.step(choice.then(), targets);
    if (choice.otherwise().isEmpty()) {
      return new Node.If(then.type(), choice.span(), condition, then, Optional.empty());
    }
    Node otherwise = Nodes.fitted(body.step(choice.otherwise().get(), targets), then.type());
    then = Nodes.fitted(then, otherwise.type());
    if (Unknown.is(then) || Unknown.is(otherwise)) {
      return Unknown.at(choice.span());
    }
    Type type = Nodes.alwaysJumps(then) ? otherwise.type() : then.type();
    if (!type.equals(otherwise.type()) && !Nodes.alwaysJumps(otherwise)) {
      return problems.error(
          choice.span(),
          "the branches of this 'if' have different types: " + type + " and " + otherwise.type(),
          "they must agree even if the value is not used; in that case end both with '; 0'");
    }
    return new Node.If(type, choice.span(), condition, then, Optional.of(otherwise));
  }

  Node whileLoop(Expression.While loop, Exit.Targets targets) {
    var exit = new Exit();
    Node condition = condition(loop.condition());
    return exit.around(
        new Node.While(Type.NUMBER, loop.span(), condition, round(loop.body(), exit, targets)));
  }

  Node doWhile(Expression.DoWhile loop, Exit.Targets targets) {
    var exit = new Exit();
    Node round = round(loop.body(), exit, targets);
    Node test = Nodes.sequence(loop.span(), List.of(round, condition(loop.condition())));
    return exit.around(
        new Node.While(Type.NUMBER, loop.span(), test, Nodes.number(loop.span(), 0)));
  }

  /** {@code v = from; limit = to; while v <= limit do body; v = v + 1 end}. */
  Node count(Expression.For loop, Exit.Targets targets) {
    var exit = new Exit();
    Span span = loop.counter().span();
    Node from = body.scalar(loop.from(), "the start of a 'for'");
    Node start = scope.assign(span, loop.counter(), from);
    Node to = body.scalar(loop.to(), "the end of a 'for'");
    Node round = round(loop.body(), exit, targets);
    if (!(start instanceof Node.Assign assign) || Unknown.is(from) || Unknown.is(to)) {
      return Nodes.number(loop.span(), 0);
    }
    Type type = from.type();
    if (!type.equals(to.type())) {
      return problems.error(
          to.span(),
          "this 'for' runs from " + type + " to " + to.type(),
          Wording.relabel(type, to.type()));
    }
    List<Node> steps = new ArrayList<>(List.of(start));
    Node counter = new Node.Read(type, span, assign.variable());
    Node test =
        overloads.apply(new Word(span, "<="), span, List.of(counter, Nodes.keep(to, steps)));
    Node next = overloads.apply(new Word(span, "+"), span, List.of(counter, Nodes.number(span, 1)));
    Node step = new Node.Assign(type, span, assign.variable(), next);
    Node repeated = Nodes.sequence(round.span(), List.of(round, step));
    steps.add(exit.around(new Node.While(Type.NUMBER, loop.span(), test, repeated)));
    return Nodes.sequence(loop.span(), steps);
  }

  private Node round(Expression round, Exit ofLoop, Exit.Targets outer) {
    var exit = new Exit();
    loops++;
    Node checked = body.step(round, outer.inLoop(ofLoop, exit));
    loops--;
    return exit.around(checked);
  }

  private Node condition(Expression condition) {
    return body.scalar(condition, "a condition");
  }
}
