package dev.moire.internal.dialect;

import dev.moire.internal.syntax.Edit;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Token;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The tokens of a source, less its comments, and the text that is to replace some of them. */
final class Draft {
  private final Source source;
  private final List<Token> tokens = new ArrayList<>();
  private final Map<Integer, String> replacements = new TreeMap<>();
  private final Set<String> names = new HashSet<>();
  private final int[] closers;

  Draft(Source source) {
    this.source = source;
    Token.scan(source.text()).stream()
        .filter(token -> token.kind() != Token.Kind.COMMENT)
        .forEach(tokens::add);
    closers = new int[tokens.size()];
    Arrays.fill(closers, tokens.size());
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (is(i, "(") || is(i, "[")) {
        open.push(i);
      } else if (kind(i) == Token.Kind.BRACKET && !open.isEmpty()) {
        closers[open.pop()] = i;
      } else if (kind(i) == Token.Kind.NAME) {
        names.add(text(i));
      }
    }
    names.addAll(Token.keywords());
  }

  Source source() {
    return source;
  }

  int size() {
    return tokens.size();
  }

  IntStream indices() {
    return IntStream.range(0, size());
  }

  /** The empty string outside the text. */
  String text(int index) {
    return index >= 0 && index < size() ? source.text(span(index)) : "";
  }

  Span span(int index) {
    return tokens.get(index).span();
  }

  Token.Kind kind(int index) {
    return index >= 0 && index < size() ? tokens.get(index).kind() : Token.Kind.ERROR;
  }

  boolean is(int index, String text) {
    return text(index).equals(text);
  }

  /** Whether a token is followed by a complete list of arguments. */
  boolean isCall(int index) {
    return is(index + 1, "(") && closer(index + 1) < size();
  }

  /** Whether a name is read or assigned, and so is neither a function nor a tag. */
  boolean isVariable(int index) {
    return !is(index + 1, "(") && !is(index + 1, ":");
  }

  /** Whether {@code filter NAME} or {@code function NAME} stands at an index. */
  boolean startsDefinition(int index) {
    return (is(index, "filter") || is(index, "function")) && kind(index + 1) == Token.Kind.NAME;
  }

  int closer(int opener) {
    return closers[opener];
  }

  /** The indices of a call's opening bracket, of its own commas and of its closing bracket. */
  List<Integer> separators(int call) {
    List<Integer> separators = new ArrayList<>(List.of(call + 1));
    int i = call + 2;
    while (i < closer(call + 1)) {
      if (is(i, ",")) {
        separators.add(i);
      }
      i = (is(i, "(") || is(i, "[") ? closer(i) : i) + 1;
    }
    separators.add(closer(call + 1));
    return separators;
  }

  boolean hasName(String name) {
    return names.contains(name);
  }

  /** A name that nothing else has, as near to the wanted one as may be. */
  String freshName(String wanted) {
    String name = wanted;
    for (int n = 2; !names.add(name); n++) {
      name = wanted + "_" + n;
    }
    return name;
  }

  void replace(int index, String text) {
    if (!is(index, text) || isReplaced(index)) {
      replacements.put(index, text);
    }
  }

  /** Removes the tokens from one index up to, but not including, another. */
  void remove(int from, int to) {
    for (int i = from; i < to; i++) {
      replace(i, "");
    }
  }

  boolean isReplaced(int index) {
    return replacements.containsKey(index);
  }

  /** Puts a call of a function around the tokens between two others. */
  void wrap(int before, int after, String opening, String closing) {
    replace(before, replacements.getOrDefault(before, text(before)) + opening);
    replace(after, closing + replacements.getOrDefault(after, text(after)));
  }

  /** In the order of the text. A removed token takes the white space after it along. */
  List<Edit> edits() {
    List<Edit> edits = new ArrayList<>();
    replacements.forEach(
        (index, text) -> {
          int end = span(index).end();
          while (text.isEmpty()
              && end < source.text().length()
              && Character.isWhitespace(source.text().charAt(end))) {
            end++;
          }
          edits.add(new Edit(new Span(span(index).start(), end), text));
        });
    return edits;
  }
}
