package dev.moire.internal.check;

import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Definition;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Warns of {@code pmod(floor(v), n)}. It gives {@code n} and not 0 at each negative multiple of
 * {@code n}, which a fraction hardly ever hits but a whole number does in every n-th cell.
 */
final class WholeRemainders {
  private static final Set<String> ROUNDINGS = Set.of("floor", "ceil", "round");
  private static final Set<String> EXACT = Set.of("+", "-", "*");

  private final Set<Variable> rounded = new HashSet<>();
  private final Set<Definition> seen = new HashSet<>();
  private final Source source;
  private final Problems problems;

  WholeRemainders(Source source, Problems problems) {
    this.source = source;
    this.problems = problems;
  }

  void check(Definition definition) {
    if (definition.source().equals(source) && seen.add(definition)) {
      isRounded(definition.body());
    }
  }

  /** Whether a node's value is whole because a rounding went into it. */
  private boolean isRounded(Node node) {
    List<Node> children = node.children();
    List<Boolean> parts = new ArrayList<>();
    boolean exact = true;
    for (Node child : children) {
      parts.add(isRounded(child));
      exact &= parts.getLast() || (child instanceof Node.Literal n && n.value() % 1 == 0);
    }
    boolean whole = exact && parts.contains(true);
    switch (node) {
      case Node.Assign assign when whole -> rounded.add(assign.variable());
      case Node.Assign assign -> rounded.remove(assign.variable());
      case Node.AssignElements assign -> rounded.remove(assign.variable());
      case Node.Call call -> check(call.function());
      case Node.Apply apply when apply.overload().name().equals("pmod") && parts.getFirst() ->
          problems.pitfall(
              node.span(),
              "'pmod' of a whole number gives the divisor, not 0, at its negative multiples",
              "write mod(p, q), which is always below q");
      default -> {}
    }
    return switch (node) {
      case Node.Read read -> rounded.contains(read.variable());
      case Node.Subscript _ -> parts.getFirst();
      case Node.Assign _, Node.Retag _, Node.Tuple _ -> whole;
      case Node.Apply apply ->
          ROUNDINGS.contains(apply.overload().name())
              || (whole && EXACT.contains(apply.overload().name()));
      default -> false;
    };
  }
}
