package dev.moire.internal.syntax;

import dev.moire.internal.syntax.antlr.MoireLexer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.Token;

/** Finds where a missing bracket or {@code end} belongs, which is far from where parsing stops. */
final class Unclosed {
  private Unclosed() {}

  /** A bracket that was left open, and the index of the semicolon that ends its statement. */
  record Bracket(Token opener, int semicolon) {
    int closer() {
      return opener.getType() == MoireLexer.OPEN ? MoireLexer.CLOSE : MoireLexer.CLOSE_BRACKET;
    }
  }

  /** The bracket that its definition never closes, if it swallowed a semicolon before an index. */
  static Optional<Bracket> bracket(List<Token> tokens, int index) {
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < tokens.size() && (i < index || !Lexing.startsDefinition(tokens, i)); i++) {
      switch (tokens.get(i).getType()) {
        case MoireLexer.OPEN, MoireLexer.OPEN_BRACKET -> open.addLast(i);
        case MoireLexer.CLOSE, MoireLexer.CLOSE_BRACKET -> open.pollLast();
        default -> {}
      }
    }
    if (open.isEmpty()) {
      return Optional.empty();
    }
    int opener = open.removeFirst();
    for (int i = opener; i < index; i++) {
      if (!open.isEmpty() && open.getFirst() == i) {
        opener = open.removeFirst();
      } else if (tokens.get(i).getType() == MoireLexer.SEMICOLON) {
        return Optional.of(new Bracket(tokens.get(opener), i));
      }
    }
    return Optional.empty();
  }

  /** The first {@code if} or {@code do} whose {@code end} is indented less than its own line. */
  static Optional<Token> byIndentation(Source source, List<Token> tokens) {
    record Open(Token token, int indent) {}
    Deque<Open> open = new ArrayDeque<>();
    Lines lines = source.lines();
    int line = 0;
    int indent = 0;
    for (Token token : tokens) {
      int start = token.getStartIndex();
      if (lines.line(start) > line) {
        line = lines.line(start);
        indent = lines.position(start).column();
      }
      if (token.getType() == MoireLexer.IF || token.getType() == MoireLexer.DO) {
        open.push(new Open(token, indent));
      } else if (token.getType() == MoireLexer.END && !open.isEmpty()) {
        Open closed = open.pop();
        if (indent < closed.indent()) {
          return Optional.of(closed.token());
        }
      }
    }
    return Optional.empty();
  }
}
