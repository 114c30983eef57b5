package dev.moire.internal.check;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.param.Setting;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.util.ArrayList;
import java.util.List;

/** Makes the nodes that the checker adds of its own accord. */
final class Nodes {
  private Nodes() {}

  static Node number(Span span, float value) {
    return new Node.Literal(Type.NUMBER, span, value);
  }

  static Node tuple(Type type, Span span, float... values) {
    List<Node> elements = new ArrayList<>();
    for (float value : values) {
      elements.add(number(span, value));
    }
    return new Node.Tuple(type, span, List.copyOf(elements));
  }

  static Node constant(Span span, Setting setting) {
    return switch (setting) {
      case Setting.Scalar(float value) -> number(span, value);
      case Setting.Point(float x, float y) -> tuple(Type.XY, span, x, y);
      case Setting.Colour(Rgba c) ->
          tuple(Type.RGBA, span, c.red(), c.green(), c.blue(), c.alpha());
      case Setting.Curve _ -> new Node.Table(Type.CURVE, span, setting);
      case Setting.Gradient _ -> new Node.Table(Type.GRADIENT, span, setting);
    };
  }

  static Node sequence(Span span, List<Node> steps) {
    return steps.size() == 1
        ? steps.getFirst()
        : new Node.Sequence(steps.getLast().type(), span, List.copyOf(steps));
  }

  /** Adds a step that stores a value in a temporary, and gives a read of it. */
  static Node keep(Node value, List<Node> steps) {
    var temporary = new Variable("", value.type());
    steps.add(new Node.Assign(value.type(), value.span(), temporary, value));
    return new Node.Read(value.type(), value.span(), temporary);
  }

  /** Whether a node is a tuple written out with no tag, such as {@code [1, 0, 0]}. */
  static boolean isUntagged(Node node) {
    return node instanceof Node.Tuple && node.type().tag().equals("nil");
  }

  /** A node under a type's tag if it {@linkplain #isUntagged has none} and has that length. */
  static Node fitted(Node node, Type wanted) {
    boolean fits =
        isUntagged(node) && wanted.length() == node.type().length() && wanted.length() > 1;
    return fits && !wanted.equals(node.type()) ? new Node.Retag(wanted, node.span(), node) : node;
  }

  /** Whether a jump keeps every evaluation of a node from reaching its end. */
  static boolean alwaysJumps(Node node) {
    return switch (node) {
      case Node.Leave _ -> true;
      case Node.Sequence n -> n.steps().stream().anyMatch(Nodes::alwaysJumps);
      case Node.If n ->
          n.otherwise().filter(Nodes::alwaysJumps).isPresent() && alwaysJumps(n.then());
      default -> false;
    };
  }
}
