package dev.moire.internal.syntax;

/** A name, a symbol or the contents of a string, and where it stands. */
public record Word(Span span, String text) {
  /** The text as a message shows it. */
  public String quoted() {
    return Diagnostic.quote(text);
  }
}
