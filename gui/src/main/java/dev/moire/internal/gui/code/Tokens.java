package dev.moire.internal.gui.code;

import dev.moire.internal.syntax.ShaderText;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Token;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** A text with its tokens, and what an editor asks about them. */
record Tokens(String text, List<Token> all, boolean glsl) {
  static Tokens of(String text) {
    boolean glsl = ShaderText.isShader(new Source("", text));
    return new Tokens(text, glsl ? GlslTokens.scan(text) : Token.scan(text), glsl);
  }

  String spelling(Token token) {
    return text.substring(token.span().start(), token.span().end());
  }

  /** The token that holds the character at an offset. */
  Optional<Token> at(int offset) {
    return all.stream()
        .dropWhile(token -> token.span().end() <= offset)
        .findFirst()
        .filter(token -> token.span().start() <= offset);
  }

  /** The bracket beside the caret and its partner, or nothing if either is missing. */
  List<Span> bracketsAt(int caret) {
    Optional<Token> beside = bracketAt(caret - 1).or(() -> bracketAt(caret));
    Deque<Token> open = new ArrayDeque<>();
    for (Token token : all) {
      if (token.kind() != Token.Kind.BRACKET) {
        continue;
      }
      if (isOpening(token)) {
        open.push(token);
      } else if (!open.isEmpty()) {
        Token first = open.pop();
        if (beside.filter(b -> b.equals(first) || b.equals(token)).isPresent()) {
          boolean alike = List.of("()", "[]", "{}").contains(spelling(first) + spelling(token));
          return alike ? List.of(first.span(), token.span()) : List.of();
        }
      }
    }
    return List.of();
  }

  /** The name of the call of which an argument would start at an offset. */
  Optional<String> calleeBefore(int offset) {
    Deque<String> callees = new ArrayDeque<>();
    String last = "";
    for (Token token : all) {
      if (token.span().end() > offset) {
        break;
      }
      if (token.kind() == Token.Kind.BRACKET && isOpening(token)) {
        callees.push(spelling(token).equals("(") ? last : "");
      } else if (token.kind() == Token.Kind.BRACKET) {
        callees.poll();
      }
      last = token.kind() == Token.Kind.COMMENT ? last : spelling(token);
    }
    return last.equals(",") || last.equals("(")
        ? Optional.ofNullable(callees.peek())
        : Optional.empty();
  }

  private Optional<Token> bracketAt(int offset) {
    return at(offset).filter(token -> token.kind() == Token.Kind.BRACKET);
  }

  boolean isOpening(Token bracket) {
    return "([{".contains(spelling(bracket));
  }
}
