package dev.moire.internal.lower;

import dev.moire.internal.builtin.Meaning;
import dev.moire.internal.param.Setting;
import dev.moire.internal.program.TableLayout;
import dev.moire.internal.program.Term;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Reach;
import dev.moire.internal.tree.Variable;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the lowering has to know about a tree before it walks it. */
final class Survey {
  private final IdentityHashMap<Node, Set<Variable>> assignments = new IdentityHashMap<>();
  private final IdentityHashMap<Node.Block, Node> rewritten = new IdentityHashMap<>();
  private final TableLayout tables;
  private final Set<Meaning.Special> specials = EnumSet.noneOf(Meaning.Special.class);

  /** Surveys every filter and function that a picture can reach. */
  Survey(Term<Kind> picture) {
    List<Filter> filters = picture.filters();
    for (Node node : Reach.nodes(filters)) {
      if (node instanceof Node.Apply apply
          && apply.overload().meaning() instanceof Meaning.Special special) {
        specials.add(special);
      }
    }
    tables = new TableLayout(filters);
  }

  /** Where the table of a curve or gradient that a script spells out lies. */
  int offsetOf(Setting table) {
    return tables.offsetOf(table);
  }

  /** A block with its jumps rewritten. */
  Node withoutJumps(Node.Block block) {
    return rewritten.computeIfAbsent(block, Jumps::remove);
  }

  boolean uses(Meaning.Special builtin) {
    return specials.contains(builtin);
  }

  /** The variables that a branch or loop may assign, in the order of the text. */
  Set<Variable> assignedIn(Node control) {
    Set<Variable> variables = assignments.get(control);
    if (variables == null) {
      variables = new LinkedHashSet<>();
      collectBelow(control, variables);
      assignments.put(control, variables);
    }
    return variables;
  }

  private void collectBelow(Node parent, Set<Variable> variables) {
    for (Node child : parent.children()) {
      Node node = child instanceof Node.Block block ? withoutJumps(block) : child;
      if (node instanceof Node.If || node instanceof Node.While) {
        variables.addAll(assignedIn(node));
        continue;
      }
      if (node instanceof Node.Assign assign) {
        variables.add(assign.variable());
      } else if (node instanceof Node.AssignElements assign) {
        variables.add(assign.variable());
      }
      collectBelow(node, variables);
    }
  }
}
