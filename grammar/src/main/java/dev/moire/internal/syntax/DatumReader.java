package dev.moire.internal.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the one S-expression of a composition. */
final class DatumReader {
  /** A formula could go on with an operator. */
  private static final Pattern DESIGN = Pattern.compile("design\\b\\s*+([(:;)]|$)");

  private final Source source;
  private final String text;
  private int at;

  DatumReader(Source source) {
    this.source = source;
    text = source.text();
  }

  /** Whether the first thing after white space and comments is a list. */
  boolean startsWithList() {
    skipSpace();
    return text.startsWith("(", at);
  }

  /** Whether the list that {@link #startsWithList} found starts with the word {@code design}. */
  boolean startsWithDesign() {
    at++;
    skipSpace();
    return DESIGN.matcher(text).region(at, text.length()).lookingAt();
  }

  Datum readAll() throws ScriptException {
    skipSpace();
    Datum datum = read(0);
    skipSpace();
    if (at < text.length()) {
      throw error(
          at, "expected the end of the composition", "is there a ')' too many before this?");
    }
    return datum;
  }

  private Datum read(int depth) throws ScriptException {
    if (text.startsWith("(", at)) {
      return group(depth);
    }
    return text.startsWith("\"", at) ? string() : atom();
  }

  private Datum group(int depth) throws ScriptException {
    int start = at++;
    if (depth == StrictParser.MAX_NESTING) {
      throw error(
          start, "the composition is nested deeper than the limit of " + depth + " levels", "");
    }
    List<Datum> items = new ArrayList<>();
    for (skipSpace(); !text.startsWith(")", at); skipSpace()) {
      if (at == text.length()) {
        throw error(start, "this '(' is not closed", "");
      }
      items.add(read(depth + 1));
    }
    return new Datum.Group(new Span(start, ++at), List.copyOf(items));
  }

  private Datum string() throws ScriptException {
    int start = at++;
    var value = new StringBuilder();
    while (at < text.length()) {
      char c = text.charAt(at++);
      if (c == '"') {
        return new Datum.Text(new Span(start, at), value.toString());
      }
      value.append(c == '\\' && at < text.length() ? unescape(text.charAt(at++)) : c);
    }
    throw error(start, "this string is not closed", "end it with a straight \"");
  }

  private static char unescape(char c) {
    return switch (c) {
      case 'n' -> '\n';
      case 't' -> '\t';
      default -> c;
    };
  }

  private Datum atom() throws ScriptException {
    int start = at;
    while (at < text.length()
        && !isSpace(text.charAt(at))
        && "()\";".indexOf(text.charAt(at)) < 0) {
      if (text.charAt(at) > '~') {
        throw new ScriptException(Characters.stray(source, at));
      }
      at++;
    }
    return new Datum.Atom(new Span(start, at), text.substring(start, at));
  }

  private void skipSpace() {
    boolean inComment = false;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      inComment = c == ';' || (inComment && c != '\n' && c != '\r');
      if (!inComment && !isSpace(c)) {
        return;
      }
    }
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || Character.getType(c) == Character.FORMAT;
  }

  private ScriptException error(int offset, String message, String hint) {
    return new ScriptException(
        Diagnostic.error(source, new Span(offset, offset + 1), message, hint));
  }
}
