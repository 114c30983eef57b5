package dev.moire.internal.check;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.tree.Definition;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Warns where a filter that takes many samples is itself sampled many times, as in {@code
 * lens_blur(surface_blur(in))}. A closure is evaluated anew for each sample, so the counts
 * multiply.
 */
final class MultipliedSamples {
  /** How often a loop is taken to run. */
  private static final double ROUNDS = 8;

  /** A product below this, such as four samples of four, is not worth a stored image. */
  private static final double LEAST_PRODUCT = 24;

  /** What is known of an image. */
  private sealed interface Image {}

  private record Given(Variable parameter) implements Image {}

  private record Made(Node.Closure closure, List<Image> arguments) implements Image {}

  /** Pixels that are stored, or anything that is not followed. */
  private record Opaque() implements Image {}

  private static final Image OPAQUE = new Opaque();

  /** For each definition, how many samples one evaluation takes of each parameter. */
  private final Map<Definition, Map<Variable, Double>> known;

  private final Map<Variable, Image> variables = new HashMap<>();
  private final Map<Variable, Double> samples = new HashMap<>();

  /** In the order of their making, each with the number of times that it is evaluated. */
  private final List<Made> closures = new ArrayList<>();

  private final IdentityHashMap<Made, Double> evaluations = new IdentityHashMap<>();

  private MultipliedSamples(Definition definition, Map<Definition, Map<Variable, Double>> known) {
    this.known = known;
    // A recursion counts as taking none.
    known.put(definition, Map.of());
    definition.variables().forEach(parameter -> variables.put(parameter, new Given(parameter)));
    follow(definition.body(), 1);
    for (Made made : closures.reversed()) {
      pass(made.closure.filter(), made.arguments, evaluations.getOrDefault(made, 0.0));
    }
    known.put(definition, samples);
  }

  static void check(Filter filter, Problems problems) {
    var count = new MultipliedSamples(filter, new HashMap<>());
    for (Made made : count.closures) {
      double outer = count.evaluations.getOrDefault(made, 0.0);
      double inner =
          outer < 2
              ? 0
              : count.samplesOf(made.closure.filter()).values().stream().reduce(0.0, Math::max);
      if (inner >= 2 && outer * inner >= LEAST_PRODUCT) {
        String name = made.closure.filter().name();
        problems.pitfall(
            made.closure.span(),
            "'"
                + name
                + "' takes many samples and is itself sampled many times, so their costs multiply",
            "to compute it once, write layer(" + name + "(...))");
      }
    }
  }

  private Image follow(Node node, double times) {
    List<Image> parts = new ArrayList<>();
    for (Node child : node.children()) {
      parts.add(follow(child, node instanceof Node.While ? times * ROUNDS : times));
    }
    switch (node) {
      case Node.Sample _ -> sample(parts.getFirst(), times);
      case Node.Call call -> pass(call.function(), parts, times);
      case Node.Assign assign -> variables.put(assign.variable(), parts.getFirst());
      case Node.Closure closure -> closures.add(new Made(closure, parts));
      // What is stored is evaluated once for each pixel, however often the result is read.
      case Node.Native _, Node.Apply _ -> parts.forEach(this::evaluateOnce);
      default -> {}
    }
    return switch (node) {
      case Node.Closure _ -> closures.getLast();
      case Node.Read read -> variables.getOrDefault(read.variable(), OPAQUE);
      case Node.Assign _, Node.Sequence _, Node.If _ -> parts.getLast();
      default -> OPAQUE;
    };
  }

  private void evaluateOnce(Image image) {
    if (image instanceof Made made) {
      evaluations.merge(made, 1.0, Math::max);
    }
  }

  private void pass(Definition callee, List<Image> arguments, double times) {
    for (int i = 0; i < arguments.size(); i++) {
      if (!(arguments.get(i) instanceof Opaque)
          && callee.variables().get(i).type().equals(Type.IMAGE)) {
        sample(
            arguments.get(i),
            times * samplesOf(callee).getOrDefault(callee.variables().get(i), 0.0));
      }
    }
  }

  private void sample(Image image, double times) {
    switch (image) {
      case Given(Variable parameter) -> samples.merge(parameter, times, Double::sum);
      case Made made -> evaluations.merge(made, times, Double::sum);
      case Opaque _ -> {}
    }
  }

  private Map<Variable, Double> samplesOf(Definition definition) {
    Map<Variable, Double> counts = known.get(definition);
    return counts != null ? counts : new MultipliedSamples(definition, known).samples;
  }
}
