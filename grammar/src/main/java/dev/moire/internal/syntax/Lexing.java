package dev.moire.internal.syntax;

import dev.moire.internal.syntax.antlr.MoireLexer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/** Runs the generated lexer, which has a token for every character and so cannot fail. */
final class Lexing {
  private Lexing() {}

  /** Every token, comments included. */
  static List<? extends Token> all(String text) {
    // ANTLR counts code points and spans count chars; without surrogate pairs the two agree.
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (Character.isSurrogate(chars[i])) {
        chars[i] = '?';
      }
    }
    List<? extends Token> tokens =
        new MoireLexer(CharStreams.fromString(new String(chars))).getAllTokens();
    for (Token token : tokens) {
      if (token.getType() == MoireLexer.STRING) {
        ((CommonToken) token)
            .setText(text.substring(token.getStartIndex(), token.getStopIndex() + 1));
      }
    }
    return tokens;
  }

  /** The tokens that the parser reads, then an end of file just after the last of them. */
  static List<Token> significant(String text) {
    return significant(all(text));
  }

  /**
   * The same with the tokens of each edit, in the order of the text, in place of those that it
   * covers.
   */
  static List<Token> significant(String text, List<Edit> edits) {
    Deque<Token> original = new ArrayDeque<>(all(text));
    List<Token> tokens = new ArrayList<>();
    for (Edit edit : edits) {
      while (!original.isEmpty() && original.getFirst().getStartIndex() < edit.span().end()) {
        Token token = original.removeFirst();
        if (token.getStartIndex() < edit.span().start()) {
          tokens.add(token);
        }
      }
      for (Token token : all(edit.text())) {
        var placed = new CommonToken(token.getType(), token.getText());
        placed.setStartIndex(edit.span().start());
        placed.setStopIndex(edit.span().end() - 1);
        tokens.add(placed);
      }
    }
    tokens.addAll(original);
    return significant(tokens);
  }

  /** The same of some tokens, whose types it may change. */
  static List<Token> significant(List<? extends Token> all) {
    List<Token> tokens = new ArrayList<>();
    for (Token token : all) {
      int last = tokens.size() - 1;
      // The name space of "filter org.mathmap.twirl" means nothing.
      if (token.getType() == MoireLexer.DOT
          && last > 0
          && tokens.get(last - 1).getType() == MoireLexer.FILTER
          && tokens.get(last).getType() == MoireLexer.NAME) {
        tokens.removeLast();
      } else if (token.getType() != MoireLexer.COMMENT) {
        tokens.add(token);
      }
    }
    tokens.add(madeUp(Token.EOF, tokens.isEmpty() ? 0 : span(tokens.getLast()).end()));
    Contexts.resolve(tokens);
    return tokens;
  }

  /** A token that takes up no text. */
  static Token madeUp(int type, int offset) {
    var token = new CommonToken(type, "");
    token.setStartIndex(offset);
    token.setStopIndex(offset - 1);
    return token;
  }

  static Span span(Token token) {
    return new Span(token.getStartIndex(), token.getStopIndex() + 1);
  }

  /** What stands between a string's quotes. */
  static String contents(Token string) {
    String text = string.getText();
    return Source.withLineFeeds(text.substring(1, text.length() - 1));
  }

  /** Whether {@code filter NAME (} or {@code function NAME (} stands at an index. */
  static boolean startsDefinition(List<Token> tokens, int index) {
    int type = tokens.get(index).getType();
    return (type == MoireLexer.FILTER || type == MoireLexer.FUNCTION)
        && tokens.get(index + 1).getType() == MoireLexer.NAME
        && tokens.get(index + 2).getType() == MoireLexer.OPEN;
  }

  /** The index of the bracket that closes the one at an index, or of the last token. */
  static int closer(List<Token> tokens, int opener) {
    int depth = 0;
    for (int i = opener; i < tokens.size(); i++) {
      int type = tokens.get(i).getType();
      depth += type == MoireLexer.OPEN ? 1 : type == MoireLexer.CLOSE ? -1 : 0;
      if (depth == 0) {
        return i;
      }
    }
    return tokens.size() - 1;
  }

  static boolean contains(List<Token> tokens, int type) {
    return tokens.stream().anyMatch(token -> token.getType() == type);
  }
}
