package dev.moire.internal.lower;

import dev.moire.internal.builtin.Meaning;
import dev.moire.internal.program.Form;
import dev.moire.internal.program.Term;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.tree.Definition;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** What the lowering has to know about a tree before it walks it. */
final class Survey {
  private final IdentityHashMap<Node, Set<Variable>> assignments = new IdentityHashMap<>();
  private final Set<Meaning.Special> specials = EnumSet.noneOf(Meaning.Special.class);

  /** Surveys every filter and function that a picture can reach. */
  Survey(Term<Kind> picture) {
    Set<Definition> seen = new HashSet<>();
    Deque<Node> pending = new ArrayDeque<>();
    Consumer<Definition> reach =
        definition -> {
          if (seen.add(definition)) {
            pending.push(definition.body());
          }
        };
    reachFilters(picture, reach);
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      pending.addAll(children(node));
      switch (node) {
        case Node.Closure closure -> reach.accept(closure.filter());
        case Node.Call call -> reach.accept(call.function());
        case Node.Apply apply when apply.overload().meaning() instanceof Meaning.Special special ->
            specials.add(special);
        default -> {}
      }
    }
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
    for (Node node : children(parent)) {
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

  private static void reachFilters(Term<Kind> term, Consumer<Definition> reach) {
    if (term.form() instanceof Form.Closure closure) {
      reach.accept(closure.filter());
    }
    term.parts().forEach(part -> reachFilters(part, reach));
  }

  private static List<Node> children(Node node) {
    return switch (node) {
      case Node.Literal _, Node.Read _, Node.ReadBuiltin _ -> List.of();
      case Node.Tuple n -> n.elements();
      case Node.Retag n -> List.of(n.operand());
      case Node.Subscript n -> concat(List.of(n.tuple()), n.indices());
      case Node.Assign n -> List.of(n.value());
      case Node.AssignElements n -> concat(List.of(n.value()), n.indices());
      case Node.Sequence n -> n.steps();
      case Node.If n -> concat(List.of(n.condition(), n.then()), n.otherwise().stream().toList());
      case Node.While n -> List.of(n.condition(), n.body());
      case Node.Apply n -> n.arguments();
      case Node.Call n -> n.arguments();
      case Node.Lookup n -> List.of(n.table(), n.position());
      case Node.Closure n -> n.arguments();
      case Node.Native n -> n.arguments();
      case Node.Sample n -> concat(List.of(n.image(), n.position()), n.time().stream().toList());
    };
  }

  private static List<Node> concat(List<Node> first, List<Node> second) {
    List<Node> all = new ArrayList<>(first);
    all.addAll(second);
    return all;
  }
}
