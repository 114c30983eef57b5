package dev.moire.internal.tree;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds all the code that some definitions can run. */
public final class Reach {
  private Reach() {}

  /** Every node of the definitions and of those that they call, in an order that never varies. */
  public static List<Node> nodes(Collection<? extends Definition> roots) {
    Set<Definition> seen = new LinkedHashSet<>(roots);
    List<Node> nodes = new ArrayList<>();
    seen.forEach(root -> nodes.add(root.body()));
    for (int i = 0; i < nodes.size(); i++) {
      Node node = nodes.get(i);
      nodes.addAll(node.children());
      if (node instanceof Node.Closure closure && seen.add(closure.filter())) {
        nodes.add(closure.filter().body());
      } else if (node instanceof Node.Call call && seen.add(call.function())) {
        nodes.add(call.function().body());
      }
    }
    return nodes;
  }
}
