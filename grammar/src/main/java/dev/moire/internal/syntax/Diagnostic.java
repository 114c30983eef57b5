package dev.moire.internal.syntax;

/** An error or warning at a place in a source. The hint is empty if there is none. */
public record Diagnostic(Severity severity, Source source, Span span, String message, String hint) {
  /** Whether a diagnostic stops compilation. */
  public enum Severity {
    ERROR,
    WARNING
  }
}
