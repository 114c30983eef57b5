package dev.moire.internal.syntax;

import java.util.Locale;

/** An error or warning at a place in a source. The hint is empty if there is none. */
public record Diagnostic(Severity severity, Source source, Span span, String message, String hint) {
  /** How much of a long line is shown before the caret, and from it on. */
  private static final int CONTEXT = 60;

  private static final int LONGEST_QUOTE = 60;

  /** Whether a diagnostic stops compilation. */
  public enum Severity {
    ERROR,
    WARNING
  }

  public static Diagnostic error(Source source, Span span, String message, String hint) {
    return new Diagnostic(Severity.ERROR, source, span, message, hint);
  }

  public static Diagnostic warning(Source source, Span span, String message, String hint) {
    return new Diagnostic(Severity.WARNING, source, span, message, hint);
  }

  /** A piece of the user's text as a message shows it: quoted, on one line and not too long. */
  public static String quote(String text) {
    boolean fits = text.length() <= LONGEST_QUOTE;
    return "'" + printable(fits ? text : text.substring(0, LONGEST_QUOTE) + "...") + "'";
  }

  /** Where the span starts. */
  public Position position() {
    return source.position(span.start());
  }

  /** {@code FILE:LINE:COLUMN}. */
  public String location() {
    Position position = position();
    return source.name() + ":" + position.line() + ":" + position.column();
  }

  /** The location and message, then the line, a caret and the hint, with no final line end. */
  public String format() {
    String heading = location() + ": " + severity.name().toLowerCase(Locale.ROOT) + ": " + message;
    String advice = hint.isEmpty() ? "" : "\n  hint: " + hint.replace("\n", "\n        ");
    return heading + excerpt() + advice;
  }

  private String excerpt() {
    Lines lines = source.lines();
    Span line = lines.span(lines.line(span.start()));
    if (source.text(line).isBlank()) {
      return "";
    }
    int caret = Math.min(span.start(), line.end());
    int from = Math.max(line.start(), caret - CONTEXT);
    int to = Math.min(line.end(), from + 2 * CONTEXT);
    int markEnd = Math.clamp(span.end(), caret, to);
    String before = (from > line.start() ? "..." : "") + shown(from, caret);
    String marked = shown(caret, markEnd);
    String after = shown(markEnd, to) + (to < line.end() ? "..." : "");
    String underline = " ".repeat(width(before)) + "^" + "~".repeat(Math.max(0, width(marked) - 1));
    return "\n  " + before + marked + after + "\n  " + underline;
  }

  private String shown(int from, int to) {
    return printable(source.text().substring(from, to).replace("\t", "    "));
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length());
  }

  /** Blanks the characters that would steer a terminal or move the caret. */
  private static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}]", " ");
  }
}
