package dev.moire.internal.syntax;

import dev.moire.internal.syntax.antlr.MoireLexer;
import dev.moire.internal.syntax.antlr.MoireParser;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/**
 * Gives tokens the types that depend on their surroundings, so that the grammar need not look
 * ahead: a string in a body is a value, and four words are keywords unless the script names
 * something of its own so.
 */
final class Contexts {
  private static final Map<String, Integer> WORDS =
      Map.of(
          "break", MoireParser.BREAK,
          "continue", MoireParser.CONTINUE,
          "elif", MoireParser.ELIF,
          "return", MoireParser.RETURN);

  private Contexts() {}

  static List<String> words() {
    return WORDS.keySet().stream().sorted().toList();
  }

  /** Changes the tokens, which have no comments among them and end with the end of the file. */
  static void resolve(List<Token> tokens) {
    Set<String> owned = new HashSet<>();
    int end = -1;
    for (int i = 0; i + 1 < tokens.size(); i++) {
      end = i > end && Lexing.startsDefinition(tokens, i) ? endOfHeader(tokens, i) : end;
      Token token = tokens.get(i);
      int next = tokens.get(i + 1).getType();
      if (token.getType() == MoireLexer.NAME && (i <= end || declares(next))) {
        owned.add(token.getText());
      } else if (token.getType() == MoireLexer.STRING
          && i > end
          && (end < 0 || i > end + 1 || continuesOperand(next))) {
        ((CommonToken) token).setType(MoireParser.TEXT);
      }
    }
    for (Token token : tokens) {
      Integer keyword = token.getType() == MoireLexer.NAME ? WORDS.get(token.getText()) : null;
      if (keyword != null && !owned.contains(token.getText())) {
        ((CommonToken) token).setType(keyword);
      }
    }
  }

  /** The index of the bracket that closes the parameters of the definition at an index. */
  private static int endOfHeader(List<Token> tokens, int start) {
    return Lexing.closer(tokens, start + 2);
  }

  /** Whether a name before a token of this type is a variable, a tag or an option. */
  private static boolean declares(int next) {
    return next == MoireLexer.ASSIGN || next == MoireLexer.COLON || next == MoireLexer.FILTER;
  }

  /** Whether no body can start with this type, so that a string before it is no doc string. */
  private static boolean continuesOperand(int next) {
    return switch (next) {
      case MoireLexer.END, MoireLexer.PLUS, MoireLexer.TIMES, MoireLexer.DOT -> true;
      default -> false;
    };
  }
}
