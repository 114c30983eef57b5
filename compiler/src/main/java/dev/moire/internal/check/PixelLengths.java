package dev.moire.internal.check;

import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Warns of a filter in unit coordinates that seems to measure in pixels, as filters did by default
 * before MathMap 1.3: it adds to a position, or compares it with, a length far beyond the canvas.
 */
final class PixelLengths {
  /** The canvas is 2 wide. */
  private static final float FAR = 4;

  private static final Set<String> SAME_UNITS = Set.of("%", "<", ">", "<=", ">=");
  private static final Set<String> SWINGS = Set.of("sin", "cos", "sign");
  private static final Set<String> KEEP_UNITS = Set.of("+", "-", "%", "abs", "min", "max");

  private enum Measure {
    POSITION,
    FAR,
    /** A parameter that goes far to either side, as no seed does. */
    OFFSET,
    /** Within -1..1. */
    SWING,
    OTHER
  }

  private final Map<Variable, Measure> variables = new HashMap<>();
  private Optional<Node> sign = Optional.empty();

  /** A far offset is common outside a sample, where it picks another part of a noise. */
  private int samples;

  private PixelLengths() {}

  static void check(Filter filter, Problems problems) {
    if (filter.system() != CoordinateSystem.DEFAULT
        || filter.parameters().stream().anyMatch(p -> p.system() != CoordinateSystem.DEFAULT)) {
      return;
    }
    var lengths = new PixelLengths();
    for (int i = 0; i < filter.parameters().size(); i++) {
      Parameter parameter = filter.parameters().get(i);
      if (parameter.upper() >= 10 * FAR && parameter.upper() != ParameterChecker.INT_LIMIT) {
        lengths.variables.put(
            filter.variables().get(i),
            parameter.lower() <= -10 * FAR ? Measure.OFFSET : Measure.FAR);
      }
    }
    lengths.follow(filter.body());
    lengths.sign.ifPresent(
        node ->
            problems.warn(
                node.span(),
                "this looks like a length in pixels, but the longer side of the canvas runs from -1"
                    + " to 1",
                "write 'pixel filter' and 'pixel image' to measure in pixels; for a script of an"
                    + " old MathMap,\n"
                    + "give its version, as in --dialect 1.2 for a filter or --dialect 0.14 for a"
                    + " bare expression"));
  }

  /** An offset such as [1, 0] is meant as a neighbour, but is half the canvas. */
  private static boolean isWholeStep(Node.Tuple tuple) {
    return tuple.elements().stream()
            .allMatch(e -> e instanceof Node.Literal n && n.value() % 1 == 0)
        && tuple.elements().stream().anyMatch(e -> ((Node.Literal) e).value() != 0);
  }

  private Measure follow(Node node) {
    List<Measure> parts = new ArrayList<>();
    int sample = node instanceof Node.Sample ? 1 : 0;
    samples += sample;
    for (Node child : node.children()) {
      parts.add(follow(child));
    }
    samples -= sample;
    return switch (node) {
      case Node.Literal literal -> literal.value() >= FAR ? Measure.FAR : Measure.OTHER;
      case Node.Read read -> variables.getOrDefault(read.variable(), Measure.OTHER);
      case Node.ReadBuiltin read ->
          switch (read.variable()) {
            case X, Y, RADIUS, POLAR, POSITION, MAX_X, MAX_Y, MAX_POSITION, WIDTH, HEIGHT, SIZE ->
                Measure.POSITION;
            default -> Measure.OTHER;
          };
      case Node.Assign assign -> {
        variables.put(assign.variable(), parts.getFirst());
        yield parts.getFirst();
      }
      case Node.Retag _ -> parts.getFirst();
      case Node.Tuple tuple when isWholeStep(tuple) -> Measure.FAR;
      case Node.Tuple _ ->
          Stream.of(Measure.OFFSET, Measure.FAR, Measure.SWING)
              .filter(parts::contains)
              .findFirst()
              .orElse(Measure.OTHER);
      case Node.Apply apply -> {
        String name = apply.overload().name();
        boolean sameUnits =
            SAME_UNITS.contains(name) || (samples > 0 && (name.equals("+") || name.equals("-")));
        boolean far =
            (sameUnits && parts.contains(Measure.FAR))
                || (KEEP_UNITS.contains(name) && parts.contains(Measure.OFFSET));
        if (sign.isEmpty() && far && parts.contains(Measure.POSITION)) {
          sign = Optional.of(node);
        }
        if (name.equals("*") && parts.contains(Measure.FAR) && parts.contains(Measure.SWING)) {
          yield Measure.FAR;
        }
        yield SWINGS.contains(name)
            ? Measure.SWING
            : KEEP_UNITS.contains(name) && parts.contains(Measure.POSITION)
                ? Measure.POSITION
                : Measure.OTHER;
      }
      default -> Measure.OTHER;
    };
  }
}
