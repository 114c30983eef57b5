package dev.moire.internal.check;

import dev.moire.internal.syntax.Expression;
import java.util.List;

/** Warns where MathMap groups operators otherwise than mathematics and other languages do. */
final class Precedence {
  private Precedence() {}

  static void check(Expression.Chain chain, Problems problems) {
    Expression.Link first = chain.links().getFirst();
    if (first.operator().text().equals("^")
        && chain.first() instanceof Expression.Prefix prefix
        && prefix.operator().text().equals("-")
        && !(first.operand() instanceof Expression.Literal power && power.value() % 2 == 1)) {
      String base = problems.excerpt(prefix.operand().span(), "p");
      String power = base + "^" + problems.excerpt(first.operand().span(), "q");
      problems.pitfall(
          chain.span(),
          "this '-' binds tighter than '^', so the base is negated and not the power",
          "write -(%s), or (-%s)%s if that is meant"
              .formatted(power, base, power.substring(base.length())));
    }
    List<String> operators = chain.links().stream().map(link -> link.operator().text()).toList();
    int and = operators.indexOf("&&");
    int or = operators.indexOf("||");
    if (and >= 0 && or >= 0) {
      problems.pitfall(
          chain.links().get(Math.max(and, or)).operator().span(),
          "'&&' and '||' bind equally, so they are applied from left to right",
          or < and
              ? "write p || (q && s), or (p || q) && s, which is what this means"
              : "write (p && q) || s, which is what this means, or p && (q || s)");
    }
  }
}
