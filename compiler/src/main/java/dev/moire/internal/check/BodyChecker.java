package dev.moire.internal.check;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.syntax.Expression;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Word;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.util.ArrayList;
import java.util.Collections;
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
  private final Literals literals;
  private final ControlChecker control;

  private BodyChecker(Scope scope, Globals globals, Problems problems) {
    this.globals = globals;
    this.problems = problems;
    this.scope = scope;
    overloads = new Overloads(problems);
    literals = new Literals(problems);
    calls = new Calls(scope, globals, overloads, problems);
    control = new ControlChecker(this, scope, overloads, problems);
  }

  /** The declarations are those of a filter's parameters; a function has none. */
  static Node check(
      Expression body,
      List<Variable> parameters,
      List<Parameter> declarations,
      Globals globals,
      Problems problems) {
    var scope = new Scope(parameters, declarations, globals, problems);
    Node checked = new BodyChecker(scope, globals, problems).control.definition(body);
    scope.reportUnknownNames();
    return scope.withStandIns(checked);
  }

  /** Checks an operand. */
  Node check(Expression expression) {
    return step(expression, Exit.Targets.NONE);
  }

  /** Checks an expression from which jumps may go to these places. */
  Node step(Expression expression, Exit.Targets targets) {
    // Brackets add nothing to the tree, and the parser has bounded their depth.
    int levels = expression instanceof Expression.Group ? 0 : 1;
    globals.budget().descend(levels, globals.source(), expression.span());
    Node node =
        switch (expression) {
          case Expression.Literal e -> Nodes.number(e.span(), e.value());
          case Expression.Text e -> literals.colour(e.contents());
          case Expression.Group e -> step(e.inner(), targets);
          case Expression.Name e -> scope.read(e.name());
          case Expression.Tuple e -> tuple(e);
          case Expression.Call e -> calls.resolve(e.name(), e.span(), arguments(e));
          case Expression.Subscript e -> subscript(e);
          case Expression.Cast e -> cast(e);
          case Expression.Prefix e ->
              overloads.apply(e.operator(), e.span(), List.of(check(e.operand())));
          case Expression.Chain e -> chain(e);
          case Expression.Assignment e -> assignment(e);
          case Expression.ElementAssignment e -> elementAssignment(e);
          case Expression.Sequence e -> control.sequence(e, targets);
          case Expression.If e -> control.choice(e, targets);
          case Expression.While e -> control.whileLoop(e, targets);
          case Expression.DoWhile e -> control.doWhile(e, targets);
          case Expression.For e -> control.count(e, targets);
          case Expression.Jump e -> control.jump(e, targets);
        };
    globals.budget().ascend(levels);
    spend(levels * node.type().length(), node.span());
    return node;
  }

  private List<Arguments.Given> arguments(Expression.Call call) {
    List<Arguments.Given> arguments = new ArrayList<>();
    for (Expression.Argument argument : call.arguments()) {
      arguments.add(
          argument.value() instanceof Expression.Text text
              ? new Arguments.Given(
                  argument.name(), Unknown.at(text.span()), Optional.of(text.contents()))
              : new Arguments.Given(argument.name(), check(argument.value()), Optional.empty()));
    }
    return List.copyOf(arguments);
  }

  private Node tuple(Expression.Tuple tuple) {
    List<Node> elements = new ArrayList<>();
    int length = 0;
    for (Expression element : tuple.elements()) {
      elements.add(numeric(check(element), "put in a tuple"));
      length += elements.getLast().type().length();
    }
    if (length > MAX_TUPLE_LENGTH) {
      return tooLong(tuple.span());
    }
    return Unknown.isAmong(elements)
        ? Unknown.at(tuple.span())
        : new Node.Tuple(new Type("nil", length), tuple.span(), List.copyOf(elements));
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
    Precedence.check(chain, problems);
    if (chain.first() instanceof Expression.Text text
        && chain.links().size() == 1
        && isEquality(chain.links().getFirst())) {
      Expression.Link link = chain.links().getFirst();
      Node right = check(link.operand());
      return overloads.apply(link.operator(), chain.span(), List.of(compared(text, right), right));
    }
    Node left = check(chain.first());
    int run = 0;
    for (Expression.Link link : chain.links()) {
      if (run++ == MAX_RUN) {
        left = Nodes.keep(left, steps);
        run = 1;
      }
      Node right =
          link.operand() instanceof Expression.Text text && isEquality(link)
              ? compared(text, left)
              : check(link.operand());
      left =
          overloads.apply(
              link.operator(), chain.span().to(link.operand().span()), List.of(left, right));
      spend(left.type().length(), link.operator().span());
    }
    steps.add(left);
    return Nodes.sequence(chain.span(), steps);
  }

  private static boolean isEquality(Expression.Link link) {
    return link.operator().text().equals("==") || link.operator().text().equals("!=");
  }

  /** A string that is compared with a choice is one of its names. */
  private Node compared(Expression.Text text, Node other) {
    return scope
        .choice(other)
        .map(choice -> literals.text(choice, text.contents()))
        .orElseGet(() -> globals.isFilter() && Unknown.is(other) ? other : check(text));
  }

  private Node subscript(Expression.Subscript subscript) {
    Node tuple = numeric(check(subscript.tuple()), "subscripted");
    List<Node> indices = indices(subscript.indices(), tuple.type(), subscript.span());
    if (Unknown.is(tuple) || Unknown.isAmong(indices)) {
      return Unknown.at(subscript.span());
    }
    return new Node.Subscript(
        picked(tuple.type(), subscript.indices(), indices.size()),
        subscript.span(),
        tuple,
        indices);
  }

  /** Several elements keep their tuple's tag, but the field {@code xy} is a position. */
  private static Type picked(Type tuple, List<Expression.Index> written, int count) {
    if (written.getFirst() instanceof Expression.Field field
        && field.letters().text().equals("xy")) {
      return Type.XY;
    }
    return count == 1 ? Type.NUMBER : new Type(tuple.tag(), count);
  }

  private Node assignment(Expression.Assignment assignment) {
    Word name = assignment.name();
    if (assignment.operator().isEmpty()) {
      return scope.assign(assignment.span(), name, check(assignment.value()));
    }
    List<Node> operands = List.of(scope.read(name), check(assignment.value()));
    return scope.assign(
        assignment.span(),
        name,
        overloads.apply(assignment.operator().get(), assignment.span(), operands));
  }

  private Node elementAssignment(Expression.ElementAssignment assignment) {
    Span span = assignment.span();
    Word name = assignment.name();
    Type whole = scope.find(name.text()).map(Variable::type).orElse(Unknown.TYPE);
    List<Node> indices = new ArrayList<>(indices(assignment.indices(), whole, span));
    Node value = numeric(check(assignment.value()), "stored in a tuple");
    if (!scope.isAssignable(name)
        || !(numeric(scope.read(name), "subscripted") instanceof Node.Read target)
        || Unknown.is(target)
        || Unknown.is(value)
        || Unknown.isAmong(indices)) {
      return Unknown.at(span);
    }
    List<Node> steps = new ArrayList<>();
    Type type = picked(target.type(), assignment.indices(), indices.size());
    if (assignment.operator().isPresent()) {
      indices.replaceAll(index -> index instanceof Node.Literal ? index : Nodes.keep(index, steps));
      Node old = new Node.Subscript(type, span, target, List.copyOf(indices));
      value = overloads.apply(assignment.operator().get(), span, List.of(old, value));
    } else if (assignment.indices().getFirst() instanceof Expression.Field
        && value.type().isScalar()) {
      value =
          new Node.Subscript(
              type,
              value.span(),
              value,
              Collections.nCopies(indices.size(), Nodes.number(span, 0)));
    }
    if (value.type().length() != indices.size() && !Unknown.is(value)) {
      return problems.error(
          value.span(),
          "the subscript picks "
              + Wording.count(indices.size(), "element")
              + ", but the value is "
              + value.type(),
          "");
    }
    steps.add(
        new Node.AssignElements(
            value.type(), span, target.variable(), value, List.copyOf(indices)));
    return Nodes.sequence(span, steps);
  }

  private List<Node> indices(List<Expression.Index> written, Type tuple, Span span) {
    List<Node> indices = new ArrayList<>();
    for (Expression.Index index : written) {
      switch (index) {
        case Expression.Single single -> indices.add(scalar(single.position(), "an index"));
        case Expression.Field field ->
            indices.addAll(
                tuple.equals(Unknown.TYPE) || tuple.isOpaque()
                    ? List.of(Unknown.at(span))
                    : Fields.indices(field.letters(), tuple, problems));
        case Expression.Range range -> {
          // Indices are clamped, so all those past the longest tuple mean the same.
          double first = Math.min(range.first(), MAX_TUPLE_LENGTH);
          int count = (int) Math.min(range.last() - range.first(), MAX_TUPLE_LENGTH) + 1;
          spend(count, range.span());
          for (int i = 0; i < count; i++) {
            indices.add(Nodes.number(range.span(), (float) (first + i)));
          }
        }
      }
      if (indices.size() > MAX_TUPLE_LENGTH) {
        return List.of(tooLong(span));
      }
    }
    return List.copyOf(indices);
  }

  Node scalar(Expression expression, String role) {
    Node node = check(expression);
    return node.type().isScalar()
        ? node
        : problems.error(node.span(), role + " must be one number, but this is " + node.type(), "");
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
}
