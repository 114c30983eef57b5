package dev.moire.internal.gui.code;

import dev.moire.internal.syntax.Token;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;

/** How deep a line belongs, from the blocks and brackets that are open before it. */
final class Indentation {
  static final String STEP = "  ";

  /** What has been opened, and the indentation of the line that opened it. */
  private record Opener(String word, String indent) {}

  private Indentation() {}

  /** The white space that the line should start with, which starts at this offset. */
  static String of(Tokens tokens, int lineStart) {
    Deque<Opener> open = new ArrayDeque<>();
    for (Token token : tokens.all()) {
      String word = tokens.spelling(token);
      if (token.span().start() >= lineStart) {
        boolean onLine = !tokens.text().substring(lineStart, token.span().start()).contains("\n");
        if (onLine && !open.isEmpty() && linesUpWith(open.getFirst(), word)) {
          return open.getFirst().indent();
        }
        break;
      }
      if (!tokens.glsl() || token.kind() == Token.Kind.BRACKET) {
        follow(open, word, () -> present(tokens.text(), token.span().start()));
      }
    }
    return open.isEmpty() ? "" : open.getFirst().indent() + STEP;
  }

  private static boolean linesUpWith(Opener opener, String word) {
    return List.of("end", "else", "elif", ")", "]", "}").contains(word)
        || (word.equals("while") && opener.word().equals("do"));
  }

  /** A {@code do} opens a block unless it is part of a loop's head; so with {@code while}. */
  private static void follow(Deque<Opener> open, String word, Supplier<String> indent) {
    String inner = open.isEmpty() ? "" : open.getFirst().word();
    switch (word) {
      case "end", ")", "]", "}" -> open.poll();
      case "do" ->
          open.push(
              inner.equals("while") || inner.equals("for")
                  ? new Opener("loop", open.pop().indent())
                  : new Opener(word, indent.get()));
      case "while" ->
          open.push(
              inner.equals("do")
                  ? new Opener("loop", open.pop().indent())
                  : new Opener(word, indent.get()));
      case "filter", "function", "if", "for", "(", "[", "{" ->
          open.push(new Opener(word, indent.get()));
      default -> {}
    }
  }

  /** The white space that the line around an offset starts with now. */
  static String present(String text, int offset) {
    int start = text.lastIndexOf('\n', offset - 1) + 1;
    int end = start;
    while (end < text.length() && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
      end++;
    }
    return text.substring(start, end);
  }
}
