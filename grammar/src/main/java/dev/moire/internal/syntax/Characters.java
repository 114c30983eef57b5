package dev.moire.internal.syntax;

import java.util.Locale;

/** Explains the characters that word processors, web pages and other languages put in scripts. */
final class Characters {
  private static final String SAVE_AS_UTF8 = "save the file as plain text in UTF-8";

  private Characters() {}

  /** Refuses what is too large to be a script, or is not text at all. */
  static void requireText(Source source) throws ScriptException {
    String text = source.text();
    var start = new Span(0, 0);
    if (text.length() > Source.MAX_SIZE) {
      throw new ScriptException(Diagnostic.error(source, start, Source.TOO_LARGE, ""));
    }
    if (text.startsWith("{\\rtf")) {
      throw new ScriptException(
          Diagnostic.error(source, start, "the file is rich text (RTF)", SAVE_AS_UTF8));
    }
    if (text.indexOf('\0') >= 0) {
      String message = "the file has zero bytes in it: it is UTF-16, or it is not text";
      throw new ScriptException(
          Diagnostic.error(new Source(source.name(), ""), start, message, SAVE_AS_UTF8));
    }
  }

  /** The error for a character that is not part of the language. */
  static Diagnostic stray(Source source, int offset) {
    int c = source.text().codePointAt(offset);
    var span = new Span(offset, offset + Character.charCount(c));
    String shown =
        c > ' ' && c < 0x7f
            ? "'" + source.text(span) + "'"
            : String.format(Locale.ROOT, "U+%04X", c);
    return switch (c) {
      case 0xFFFD ->
          Diagnostic.error(
              source, span, "a byte that is not UTF-8 stands outside a comment", SAVE_AS_UTF8);
      case '‘', '’', '“', '”', '„', '«', '»' ->
          Diagnostic.error(
              source,
              span,
              "a curly quote (" + shown + ") is not a quotation mark here",
              "type a straight \" instead");
      case '−', '‐', '‑', '‒', '–', '—' ->
          Diagnostic.error(
              source,
              span,
              "a typographic minus or dash (" + shown + ") is not an operator",
              "type a plain - instead");
      default ->
          Diagnostic.error(
              source, span, "the character " + shown + " is not part of the language", hint(c));
    };
  }

  private static String hint(int c) {
    return switch (c) {
      case '&' -> "'and' is written &&";
      case '|' -> "'or' is written ||";
      case '{', '}' -> "there are no braces: write 'if ... then ... end' or 'while ... do ... end'";
      case '\'' -> "strings stand in double quotes";

      case '?' -> "write 'if ... then ... else ... end'";
      case '×', '·' -> "multiplication is written *";
      case '÷' -> "division is written /";
      case '…' -> "a range is written with two dots, as in 1..3";
      case 'π' -> "write pi";
      case '≤', '≥', '≠' -> "the comparisons are == != < > <= >=";
      case '²', '³' -> "a power is written ^";
      default -> {
        if (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
          yield "it is invisible: delete it, or type the line again";
        }
        yield Character.isLetter(c) ? "a name has only the letters A to Z, digits and _" : "";
      }
    };
  }
}
