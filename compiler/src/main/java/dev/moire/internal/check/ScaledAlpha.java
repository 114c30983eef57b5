package dev.moire.internal.check;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Warns where arithmetic on whole colours changes the alpha of a filter's result, as in {@code
 * in(xy) * 0.5}. It follows the alpha that each value has if every sample is opaque, and says
 * nothing once that is unknown, so a mean of samples or an alpha that is set by hand passes.
 */
final class ScaledAlpha {
  private static final Set<String> OPAQUE = Set.of("rgbColor", "grayColor");
  private static final double SLACK = 0.01;

  /** What is known of a scalar, or of a colour's alpha. */
  private sealed interface Known {}

  private record Unsure() implements Known {}

  /** A number, with the operation that last changed it. */
  private record Exactly(double value, Optional<Node.Apply> cause) implements Known {}

  /** An opaque colour's, times a scalar that is not known. */
  private record Scaled(Node.Apply cause) implements Known {}

  private static final Known UNSURE = new Unsure();
  private static final Known ONE = new Exactly(1, Optional.empty());

  private final Map<Variable, Known> variables = new HashMap<>();
  private int branches;

  private ScaledAlpha() {}

  static void check(Filter filter, Problems problems) {
    Optional<Node.Apply> cause =
        switch (new ScaledAlpha().follow(filter.body())) {
          case Scaled scaled -> Optional.of(scaled.cause);
          case Exactly(double alpha, Optional<Node.Apply> last) ->
              last.filter(step -> alpha < 1 - SLACK || (alpha > 1 + SLACK && scales(step)));
          case Unsure _ -> Optional.empty();
        };
    cause.ifPresent(
        step ->
            problems.pitfall(
                step.span(),
                "this '" + step.overload().name() + "' also changes the result's alpha",
                "to keep it, work on the colour alone, as in: c = in(xy); c.rgb *= 0.5; c\n"
                    + "to fade the picture, write c.a *= 0.5"));
  }

  private static boolean scales(Node.Apply step) {
    return step.overload().name().equals("*") || step.overload().name().equals("/");
  }

  private Known follow(Node node) {
    int conditional = node instanceof Node.If || node instanceof Node.While ? 1 : 0;
    branches += conditional;
    List<Known> parts = new ArrayList<>();
    for (Node child : node.children()) {
      parts.add(follow(child));
    }
    branches -= conditional;
    return switch (node) {
      case Node.Literal literal -> new Exactly(literal.value(), Optional.empty());
      case Node.Sample _ -> ONE;
      case Node.Read read -> variables.getOrDefault(read.variable(), UNSURE);
      case Node.Sequence _ -> parts.getLast();
      case Node.Assign assign -> {
        variables.put(assign.variable(), branches == 0 ? parts.getFirst() : UNSURE);
        yield parts.getFirst();
      }
      case Node.AssignElements assign -> {
        variables.remove(assign.variable());
        yield UNSURE;
      }
      case Node.If choice when choice.otherwise().isPresent() && node.type().equals(Type.RGBA) ->
          either(parts.get(1), parts.get(2));
      case Node.Apply apply -> apply(apply, parts);
      default -> UNSURE;
    };
  }

  /** A branch that changes alpha counts if the other leaves it. */
  private static Known either(Known first, Known second) {
    return first.equals(ONE) ? second : second.equals(ONE) ? first : UNSURE;
  }

  private static Known apply(Node.Apply node, List<Known> parts) {
    String name = node.overload().name();
    if (OPAQUE.contains(name)) {
      return ONE;
    }
    if (parts.size() != 2 || !(node.type().equals(Type.RGBA) || node.type().isScalar())) {
      return UNSURE;
    }
    if (parts.get(0) instanceof Exactly p && parts.get(1) instanceof Exactly q) {
      return switch (name) {
        case "+" -> new Exactly(p.value + q.value, Optional.of(node));
        case "-" -> new Exactly(p.value - q.value, Optional.of(node));
        case "*" -> new Exactly(p.value * q.value, Optional.of(node));
        case "/" -> new Exactly(p.value / q.value, Optional.of(node));
        default -> UNSURE;
      };
    }
    int colour = node.arguments().get(0).type().equals(Type.RGBA) ? 0 : 1;
    boolean scaled =
        scales(node)
            && node.type().equals(Type.RGBA)
            && node.arguments().get(1 - colour).type().isScalar()
            && (parts.get(colour) instanceof Scaled
                || (parts.get(colour) instanceof Exactly alpha && alpha.value == 1));
    return scaled ? new Scaled(node) : UNSURE;
  }
}
