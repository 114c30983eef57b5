package dev.moire.internal.check;

import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.builtin.Type;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import java.util.List;
import java.util.Optional;

/** A filter or function that a call can name. */
sealed interface Callee permits Callee.Imaging, Template {
  /** A filter of either kind. */
  sealed interface Imaging extends Callee {
    List<Parameter> parameters();

    /** The image that it makes of these arguments. */
    Node bind(Span span, List<Node> arguments);
  }

  /** A filter from a script or composition. */
  record Scripted(Filter filter) implements Imaging {
    @Override
    public List<Parameter> parameters() {
      return filter.parameters();
    }

    @Override
    public Node bind(Span span, List<Node> arguments) {
      return new Node.Closure(Type.IMAGE, span, filter, arguments);
    }
  }

  /** A native filter. */
  record Native(NativeFilter filter) implements Imaging {
    static Optional<Callee> named(String name) {
      for (NativeFilter filter : NativeFilter.values()) {
        if (filter.spelling().equals(name)) {
          return Optional.of(new Native(filter));
        }
      }
      return Optional.empty();
    }

    @Override
    public List<Parameter> parameters() {
      return filter.parameters();
    }

    @Override
    public Node bind(Span span, List<Node> arguments) {
      return new Node.Native(Type.IMAGE, span, filter, arguments);
    }
  }
}
