package dev.moire.internal.check;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.tree.Label;
import dev.moire.internal.tree.Node;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A place that jumps can go to: the end of a body, of a loop or of one of its rounds. */
final class Exit {
  private final Label label = new Label();
  private @Nullable Type type;

  /** Where the jumps of a step go. An operand has none of these, so it cannot be left halfway. */
  record Targets(Optional<Exit> result, Optional<Exit> loop, Optional<Exit> round) {
    static final Targets NONE = new Targets(Optional.empty(), Optional.empty(), Optional.empty());

    Targets inLoop(Exit ofLoop, Exit ofRound) {
      return new Targets(result, Optional.of(ofLoop), Optional.of(ofRound));
    }
  }

  /** The type of the first jump's value. */
  Optional<Type> type() {
    return Optional.ofNullable(type);
  }

  Node leave(Span span, Node value) {
    if (type == null) {
      type = value.type();
    }
    return new Node.Leave(value.type(), span, label, value);
  }

  /** The node that the jumps leave, in a block if there are any. */
  Node around(Node body) {
    return type == null ? body : new Node.Block(type, body.span(), label, body);
  }
}
