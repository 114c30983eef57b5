package dev.moire.internal.syntax;

import java.util.List;

/** A piece of an S-expression, the notation of compositions. */
sealed interface Datum {
  Span span();

  /** A symbol or number. */
  record Atom(Span span, String text) implements Datum {}

  /** A string, with its escapes resolved. */
  record Text(Span span, String value) implements Datum {}

  /** A list. */
  record Group(Span span, List<Datum> items) implements Datum {}
}
