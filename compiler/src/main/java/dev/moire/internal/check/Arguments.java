package dev.moire.internal.check;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Spelling;
import dev.moire.internal.syntax.Word;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The arguments of a call, matched with the parameters of a filter or function. They are evaluated
 * in the order of the text, whatever the order of the parameters.
 */
final class Arguments {
  /** An argument as it was written. A string has no value until its parameter is known. */
  record Given(Optional<Word> name, Node value, Optional<Word> text) {}

  /** A parameter as far as matching goes. */
  private record Slot(String name, Predicate<Given> takes) {}

  private final List<Given> given;

  /** For each parameter, the index of its argument, or -1. */
  private final int[] chosen;

  /** The indices of the arguments that no parameter took: a position and a time. */
  private final List<Integer> rest = new ArrayList<>();

  private final List<Word> strays = new ArrayList<>();

  private Arguments(List<Slot> slots, List<Given> given) {
    this.given = given;
    chosen = new int[slots.size()];
    Arrays.fill(chosen, -1);
    List<String> names = slots.stream().map(Slot::name).toList();
    boolean inOrder = true;
    for (int i = 0; i < given.size(); i++) {
      Optional<Word> name = given.get(i).name;
      inOrder &= name.isEmpty() && i < slots.size() && slots.get(i).takes.test(given.get(i));
      int slot = inOrder ? i : name.map(word -> names.indexOf(word.text())).orElse(-1);
      if (slot >= 0 && chosen[slot] < 0) {
        chosen[slot] = i;
      } else if (name.isPresent()) {
        strays.add(name.get());
      } else {
        rest.add(i);
      }
    }
  }

  static Arguments forFunction(List<String> parameters, List<Given> given) {
    return new Arguments(parameters.stream().map(p -> new Slot(p, _ -> true)).toList(), given);
  }

  /**
   * A position ends the arguments in order where the parameter is no point. So does {@code xy}
   * itself, unless every parameter has an argument.
   */
  static Arguments forFilter(List<Parameter> parameters, List<Given> given) {
    boolean complete =
        given.size() >= parameters.size()
            && given.stream().noneMatch(argument -> argument.name.isPresent())
            && IntStream.range(0, parameters.size())
                .allMatch(i -> !isPosition(given.get(i).value) || isPoint(parameters.get(i)));
    List<Slot> slots = new ArrayList<>();
    for (Parameter parameter : parameters) {
      boolean last = isAmongLastTwo(slots.size(), given);
      slots.add(
          new Slot(
              parameter.name(),
              argument ->
                  complete
                      || !last
                      || parameter.initial().isEmpty()
                      || !isPosition(argument.value)
                      || (isPoint(parameter) && !(argument.value instanceof Node.ReadBuiltin))));
    }
    return new Arguments(slots, given);
  }

  private static boolean isAmongLastTwo(int index, List<Given> given) {
    return index < given.size() && index >= given.size() - 2 && given.getLast().name.isEmpty();
  }

  private static boolean isPoint(Parameter parameter) {
    return parameter.kind() == Parameter.Kind.POINT;
  }

  private static boolean isPosition(Node node) {
    return Nodes.fitted(node, Type.XY).type().equals(Type.XY) || node.type().equals(Type.RA);
  }

  /** The argument of the numbered parameter. */
  Optional<Given> of(int parameter) {
    return chosen[parameter] < 0 ? Optional.empty() : Optional.of(given.get(chosen[parameter]));
  }

  List<Given> rest() {
    return rest.stream().map(given::get).toList();
  }

  /** Reports the first name that no parameter has or that is given twice, if there is one. */
  boolean reportStray(Word callee, List<String> parameters, Problems problems) {
    if (strays.isEmpty()) {
      return false;
    }
    Word name = strays.getFirst();
    String guess = Spelling.hint(name.text(), parameters);
    if (parameters.contains(name.text())) {
      problems.error(name.span(), "the parameter " + name.quoted() + " is given twice", "");
    } else {
      problems.error(
          name.span(),
          callee.quoted() + " has no parameter " + name.quoted(),
          guess.isEmpty() ? "its parameters are " + Wording.list(parameters) : guess);
    }
    return true;
  }

  /** Warns of {@code opacity = 0.5} where it is the argument of another parameter. */
  void warnOfAssignments(List<Parameter> parameters, Problems problems) {
    for (int i = 0; i < parameters.size(); i++) {
      String own = parameters.get(i).name();
      if (of(i).filter(argument -> argument.name.isEmpty()).map(Given::value).orElse(null)
          instanceof Node.Assign assign) {
        String name = assign.variable().name();
        if (!name.equals(own) && parameters.stream().anyMatch(other -> other.name().equals(name))) {
          problems.pitfall(
              assign.span(),
              "this assigns to a variable, and gives the value to the parameter '" + own + "'",
              "to name a parameter, write " + name + " := ...");
        }
      }
    }
  }

  /**
   * Makes a call of the values of the parameters followed by those of the rest. If the text has
   * them in another order, they first go into temporaries.
   */
  Node inOrder(Span span, List<Node> values, Function<List<Node>, Node> call) {
    List<Integer> sources = new ArrayList<>(Arrays.stream(chosen).boxed().toList());
    sources.addAll(rest);
    List<Integer> written = sources.stream().filter(source -> source >= 0).toList();
    if (written.equals(written.stream().sorted().toList())) {
      return call.apply(values);
    }
    List<Node> steps = new ArrayList<>();
    List<Node> kept = new ArrayList<>(values);
    for (int i = 0; i < given.size(); i++) {
      int place = sources.indexOf(i);
      kept.set(place, Nodes.keep(values.get(place), steps));
    }
    steps.add(call.apply(List.copyOf(kept)));
    return Nodes.sequence(span, steps);
  }

  /** Whether a parameter can take an argument. */
  static boolean accepts(Parameter parameter, Node argument) {
    Type wanted = Filter.typeOf(parameter);
    Type type = Nodes.fitted(argument, wanted).type();
    return Unknown.is(argument) || (wanted.isScalar() ? type.isScalar() : wanted.equals(type));
  }
}
