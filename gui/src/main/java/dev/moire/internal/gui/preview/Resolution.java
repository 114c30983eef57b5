package dev.moire.internal.gui.preview;

import dev.moire.internal.builtin.Meaning;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.tree.Definition;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds out whether a filter can tell an image from a smaller copy of it. */
final class Resolution {
  private final Set<Definition> seen = new HashSet<>();

  private Resolution() {}

  /**
   * Whether the filters, or anything that they call, count an image's pixels. A whole-image stage
   * counts too: it would be computed for the copy and again for the image.
   */
  static boolean mattersTo(List<Filter> filters) {
    return filters.stream().anyMatch(new Resolution()::mattersTo);
  }

  private boolean mattersTo(Definition definition) {
    boolean pixelView =
        definition instanceof Filter filter
            && filter.parameters().stream().anyMatch(p -> p.system() == CoordinateSystem.PIXEL);
    return seen.add(definition) && (pixelView || mattersTo(definition.body()));
  }

  private boolean mattersTo(Node node) {
    return switch (node) {
      case Node.Native _ -> true;
      case Node.Apply apply ->
          apply.overload().meaning() == Meaning.Special.PIXEL_SIZE
              || apply.overload().meaning() == Meaning.Special.RENDER
              || any(apply.arguments());
      case Node.Call call -> mattersTo(call.function()) || any(call.arguments());
      case Node.Closure closure -> mattersTo(closure.filter()) || any(closure.arguments());
      default -> any(node.children());
    };
  }

  private boolean any(List<Node> nodes) {
    for (Node node : nodes) {
      if (mattersTo(node)) {
        return true;
      }
    }
    return false;
  }
}
