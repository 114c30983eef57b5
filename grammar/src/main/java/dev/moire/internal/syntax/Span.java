package dev.moire.internal.syntax;

/** A stretch of a source, as offsets into its text; {@code end} is exclusive. */
public record Span(int start, int end) {
  /** From the start of this one to the end of a later one. */
  public Span to(Span last) {
    return new Span(start, last.end);
  }
}
