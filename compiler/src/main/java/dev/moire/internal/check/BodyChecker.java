package dev.moire.internal.check;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.syntax.Expression;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Word;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks the body of a filter or function, in the order of its text. */
final class BodyChecker {
  static final int MAX_TUPLE_LENGTH = 1024;

  /** A longer run of operators goes through temporaries, so that the tree stays shallow. */
  private static final int MAX_RUN = 8;

  private final Globals globals;
  private final Problems problems;
  private final Scope scope;
  private final Overloads overloads;
  private final Calls calls;

  private BodyChecker(List<Variable> parameters, Globals globals, Problems problems) {
    this.globals = globals;
    this.problems = problems;
    scope = new Scope(parameters, globals, problems);
    overloads = new Overloads(problems);
    calls = new Calls(scope, globals, overloads, problems);
  }

  static Node check(
      Expression body, List<Variable> parameters, Globals globals, Problems problems) {
    var checker = new BodyChecker(parameters, globals, problems);
    Node checked = checker.check(body);
    checker.scope.reportUnknownNames();
    return checked;
  }

  private Node check(Expression expression) {
    globals.budget().descend(1, globals.source(), expression.span());
    Node node =
        switch (expression) {
          case Expression.Literal e -> number(e.span(), e.value());
          case Expression.Name e -> scope.read(e.name());
          case Expression.Tuple e -> tuple(e);
          case Expression.Call e -> calls.resolve(e.name(), e.span(), checkAll(e.arguments()));
          case Expression.Subscript e -> subscript(e);
          case Expression.Cast e -> cast(e);
          case Expression.Prefix e ->
              overloads.apply(e.operator(), e.span(), List.of(check(e.operand())));
          case Expression.Chain e -> chain(e);
          case Expression.Assignment e -> scope.assign(e.span(), e.name(), check(e.value()));
          case Expression.ElementAssignment e -> elementAssignment(e);
          case Expression.Sequence e -> sequence(e.span(), checkAll(e.steps()));
          case Expression.If e -> choice(e);
          case Expression.While e ->
              new Node.While(Type.NUMBER, e.span(), condition(e.condition()), check(e.body()));
          case Expression.DoWhile e -> doWhile(e);
          case Expression.For e -> count(e);
        };
    globals.budget().ascend(1);
    spend(node.type().length(), node.span());
    return node;
  }

  private List<Node> checkAll(List<Expression> expressions) {
    List<Node> nodes = new ArrayList<>();
    for (Expression expression : expressions) {
      nodes.add(check(expression));
    }
    return List.copyOf(nodes);
  }

  private Node tuple(Expression.Tuple tuple) {
    List<Node> elements = new ArrayList<>();
    for (Expression element : tuple.elements()) {
      elements.add(
          scalar(
              check(element),
              "an element of a tuple",
              "list its elements one by one, as in v[0], v[1]"));
    }
    if (elements.size() > MAX_TUPLE_LENGTH) {
      return tooLong(tuple.span());
    }
    return Unknown.isAmong(elements)
        ? Unknown.at(tuple.span())
        : new Node.Tuple(new Type("nil", elements.size()), tuple.span(), List.copyOf(elements));
  }

  private Node cast(Expression.Cast cast) {
    Node operand = numeric(check(cast.operand()), "relabelled");
    return Unknown.is(operand)
        ? operand
        : new Node.Retag(
            new Type(cast.tag().text(), operand.type().length()), cast.span(), operand);
  }

  private Node chain(Expression.Chain chain) {
    List<Node> steps = new ArrayList<>();
    Node left = check(chain.first());
    int run = 0;
    for (Expression.Link link : chain.links()) {
      if (run++ == MAX_RUN) {
        left = keep(left, steps);
        run = 1;
      }
      Node right = check(link.operand());
      left =
          overloads.apply(
              link.operator(), chain.span().to(link.operand().span()), List.of(left, right));
      spend(left.type().length(), link.operator().span());
    }
    steps.add(left);
    return sequence(chain.span(), steps);
  }

  /** Adds a step that stores a value in a temporary, and gives a read of it. */
  private static Node keep(Node value, List<Node> steps) {
    var temporary = new Variable("", value.type());
    steps.add(new Node.Assign(value.type(), value.span(), temporary, value));
    return new Node.Read(value.type(), value.span(), temporary);
  }

  private Node subscript(Expression.Subscript subscript) {
    Node tuple = numeric(check(subscript.tuple()), "subscripted");
    List<Node> indices = indices(subscript.indices(), subscript.span());
    if (Unknown.is(tuple) || Unknown.isAmong(indices)) {
      return Unknown.at(subscript.span());
    }
    Type type = indices.size() == 1 ? Type.NUMBER : new Type(tuple.type().tag(), indices.size());
    return new Node.Subscript(type, subscript.span(), tuple, indices);
  }

  private Node elementAssignment(Expression.ElementAssignment assignment) {
    List<Node> indices = indices(assignment.indices(), assignment.span());
    Node value = numeric(check(assignment.value()), "stored in a tuple");
    if (!scope.isAssignable(assignment.name())
        || !(numeric(scope.read(assignment.name()), "subscripted") instanceof Node.Read target)
        || Unknown.is(value)
        || Unknown.isAmong(indices)) {
      return value;
    }
    if (value.type().length() != indices.size()) {
      problems.error(
          value.span(),
          "the subscript picks "
              + Wording.count(indices.size(), "element")
              + ", but the value is "
              + value.type(),
          "");
    }
    return new Node.AssignElements(
        value.type(), assignment.span(), target.variable(), value, indices);
  }

  private List<Node> indices(List<Expression.Index> written, Span span) {
    List<Node> indices = new ArrayList<>();
    for (Expression.Index index : written) {
      switch (index) {
        case Expression.Single single ->
            indices.add(scalar(check(single.position()), "an index", ""));
        case Expression.Range range -> {
          // Indices are clamped, so all those past the longest tuple mean the same.
          double first = Math.min(range.first(), MAX_TUPLE_LENGTH);
          int count = (int) Math.min(range.last() - range.first(), MAX_TUPLE_LENGTH) + 1;
          spend(count, range.span());
          for (int i = 0; i < count; i++) {
            indices.add(number(range.span(), (float) (first + i)));
          }
        }
      }
      if (indices.size() > MAX_TUPLE_LENGTH) {
        return List.of(tooLong(span));
      }
    }
    return List.copyOf(indices);
  }

  private Node choice(Expression.If choice) {
    Node condition = condition(choice.condition());
    Node then = check(choice.then());
    if (choice.otherwise().isEmpty()) {
      return new Node.If(then.type(), choice.span(), condition, then, Optional.empty());
    }
    Node otherwise = check(choice.otherwise().get());
    if (Unknown.is(then) || Unknown.is(otherwise)) {
      return Unknown.at(choice.span());
    }
    if (!then.type().equals(otherwise.type())) {
      return problems.error(
          choice.span(),
          "the branches of this 'if' have different types: "
              + then.type()
              + " and "
              + otherwise.type(),
          "they must agree even if the value is not used; in that case end both with '; 0'");
    }
    return new Node.If(then.type(), choice.span(), condition, then, Optional.of(otherwise));
  }

  private Node doWhile(Expression.DoWhile loop) {
    Node test = sequence(loop.span(), List.of(check(loop.body()), condition(loop.condition())));
    return new Node.While(Type.NUMBER, loop.span(), test, number(loop.span(), 0));
  }

  /** {@code v = from; limit = to; while v <= limit do body; v = v + 1 end}. */
  private Node count(Expression.For loop) {
    Span span = loop.counter().span();
    Node from = scalar(check(loop.from()), "the start of a 'for'", "");
    Node start = scope.assign(span, loop.counter(), from);
    Node to = scalar(check(loop.to()), "the end of a 'for'", "");
    Node body = check(loop.body());
    if (!(start instanceof Node.Assign assign) || Unknown.is(from) || Unknown.is(to)) {
      return number(loop.span(), 0);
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
    Node test = overloads.apply(new Word(span, "<="), span, List.of(counter, keep(to, steps)));
    Node next = overloads.apply(new Word(span, "+"), span, List.of(counter, number(span, 1)));
    Node step = new Node.Assign(type, span, assign.variable(), next);
    steps.add(
        new Node.While(Type.NUMBER, loop.span(), test, sequence(body.span(), List.of(body, step))));
    return sequence(loop.span(), steps);
  }

  private Node condition(Expression condition) {
    return scalar(check(condition), "a condition", "");
  }

  private Node scalar(Node node, String role, String hint) {
    Type type = node.type();
    return type.length() == 1 && !type.isOpaque()
        ? node
        : problems.error(
            node.span(),
            role + " must be one number, but this is " + type,
            type.isOpaque() ? "" : hint);
  }

  private Node numeric(Node node, String use) {
    return node.type().isOpaque()
        ? problems.error(
            node.span(),
            "this " + node.type().tag() + " holds no numbers and cannot be " + use,
            Wording.howToRead(node.type()))
        : node;
  }

  private Node tooLong(Span span) {
    return problems.error(
        span, "this tuple is longer than the limit of " + MAX_TUPLE_LENGTH + " elements", "");
  }

  private void spend(int values, Span span) {
    globals.budget().spend(values, globals.source(), span);
  }

  private static Node sequence(Span span, List<Node> steps) {
    return steps.size() == 1
        ? steps.getFirst()
        : new Node.Sequence(steps.getLast().type(), span, List.copyOf(steps));
  }

  private static Node number(Span span, float value) {
    return new Node.Literal(Type.NUMBER, span, value);
  }
}
