package dev.moire.internal.check;

import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.param.Settings;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Word;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Gives strings, and lists of numbers, the meaning that their place asks for. */
final class Literals {
  private final Problems problems;

  Literals(Problems problems) {
    this.problems = problems;
  }

  /** A string on its own is a colour. */
  Node colour(Word text) {
    return text.text().strip().startsWith("#")
        ? constant(text.span(), () -> Settings.colour(List.of(text.text())))
        : problems.error(
            text.span(),
            "this string is no colour",
            "a colour reads \"#ff8800\"; the name of a choice can be passed to a filter, or"
                + " compared with its parameter");
  }

  /** A string is read as {@code -D} reads it. */
  Node text(Parameter parameter, Word text) {
    return switch (parameter.kind()) {
      case CHOICE, COLOR, CURVE, GRADIENT ->
          constant(text.span(), () -> SettingText.parse(parameter, text.text()));
      default ->
          problems.error(
              text.span(),
              "the parameter " + Diagnostic.quote(parameter.name()) + " takes no string",
              "");
    };
  }

  /** The value that an argument gives its parameter. A curve may be a list of plain numbers. */
  Node argument(Parameter parameter, Arguments.Given argument) {
    Node value = argument.value();
    if (argument.text().isPresent()) {
      return text(parameter, argument.text().get());
    }
    if (parameter.kind() != Parameter.Kind.CURVE || !Nodes.isUntagged(value)) {
      return Nodes.fitted(value, Filter.typeOf(parameter));
    }
    List<Float> numbers = new ArrayList<>();
    for (Node element : value.children()) {
      boolean negated =
          element instanceof Node.Apply apply
              && apply.overload().name().equals("-")
              && apply.arguments().size() == 1;
      if (!((negated ? element.children().getFirst() : element) instanceof Node.Literal number)) {
        return problems.error(element.span(), "the knots of a curve must be plain numbers", "");
      }
      numbers.add(negated ? -number.value() : number.value());
    }
    return constant(value.span(), () -> Settings.curve(numbers));
  }

  private Node constant(Span span, Supplier<Setting> setting) {
    try {
      return Nodes.constant(span, setting.get());
    } catch (IllegalArgumentException malformed) {
      return problems.error(span, String.valueOf(malformed.getMessage()), "");
    }
  }
}
