package dev.moire.internal.syntax;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A filter or function as it was written. */
public sealed interface Declaration {
  Word name();

  Expression body();

  /** The names that the body assigns as a whole or in part, wherever it does. */
  Set<String> assigned();

  /** A filter. The doc string is empty if there is none, and options lose their own options. */
  record Filter(
      List<Word> options,
      Word name,
      List<Parameter> parameters,
      String doc,
      Expression body,
      Set<String> assigned)
      implements Declaration {}

  /** A function. */
  record Function(
      Word name, List<Word> parameters, String doc, Expression body, Set<String> assigned)
      implements Declaration {}

  /** A parameter of a filter; {@code initial} is what stands in its parentheses, if any. */
  record Parameter(
      List<Word> options,
      Word type,
      Word name,
      Optional<Limits> limits,
      List<Constant> initial,
      String doc) {}

  /** {@code : lower - upper}. */
  record Limits(Numeral lower, Numeral upper) {}

  /** A value in a parameter's declaration. */
  sealed interface Constant {
    Span span();
  }

  /** A signed number; it is an integer if it was written with digits alone. */
  record Numeral(Span span, float value, boolean isInteger) implements Constant {}

  /** A string, without its quotes. */
  record Text(Span span, String value) implements Constant {}
}
