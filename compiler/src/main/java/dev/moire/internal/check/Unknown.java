package dev.moire.internal.check;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.tree.Node;
import java.util.List;

/**
 * The type of an expression that has an error, and of a function's parameter before any call. It
 * fits everywhere, so one mistake gives one message.
 */
final class Unknown {
  static final Type TYPE = new Type("?", 1);

  private Unknown() {}

  static Node at(Span span) {
    return new Node.Literal(TYPE, span, 0);
  }

  static boolean is(Node node) {
    return node.type().equals(TYPE);
  }

  static boolean isAmong(List<Node> nodes) {
    for (Node node : nodes) {
      if (is(node)) {
        return true;
      }
    }
    return false;
  }
}
