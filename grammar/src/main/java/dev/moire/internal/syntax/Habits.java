package dev.moire.internal.syntax;

import dev.moire.internal.syntax.antlr.MoireLexer;
import java.util.Locale;
import java.util.Optional;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Recognises the habits of other languages in the tokens around a syntax error in a body. */
final class Habits {
  static final String COMMENT = "a comment starts with #";
  static final String LOWER_CASE = "keywords are written in lower case";

  private static final String FOR_FORM = "a loop reads: for i = 1..3 do ... end";

  private Habits() {}

  /** Advice for an error at {@code found}, if its neighbours show what was meant. */
  static Optional<String> hint(Token before, Token found, Token after) {
    return Optional.ofNullable(forSymbols(before.getText() + found.getText()))
        .or(() -> Optional.ofNullable(forSymbols(found.getText() + after.getText())))
        .or(() -> Optional.ofNullable(forWord(found)))
        .or(() -> Optional.ofNullable(forWord(before)))
        .or(() -> Optional.ofNullable(forNumber(before, found, after)));
  }

  private static @Nullable String forSymbols(String pair) {
    return switch (pair) {
      case "//", "/*" -> COMMENT;
      case "**" -> "a power is written ^";
      case "++" -> "there is no '++': write v += 1";
      case "<>", "=>", "=<", "===", "!==" -> "the comparisons are == != < > <= >=";
      case "for(" -> FOR_FORM;
      default -> null;
    };
  }

  private static @Nullable String forWord(Token word) {
    if (word.getType() != MoireLexer.NAME) {
      return null;
    }
    String text = word.getText();
    return switch (text) {
      case "elseif", "elsif" -> "write 'elif'";
      case "endif", "fi", "endwhile", "endfor" -> "every block is closed by 'end'";
      case "and", "or", "not" -> "'and', 'or' and 'not' are written &&, || and !";
      case "return", "elif" ->
          "this script has a '" + text + "' of its own, which hides the keyword";
      case "var", "let", "const", "local" -> "variables are not declared, just assigned";
      case "to" -> FOR_FORM;
      default -> isMiscapitalised(text) ? LOWER_CASE : null;
    };
  }

  private static boolean isMiscapitalised(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return !lower.equals(name) && dev.moire.internal.syntax.Token.keywords().contains(lower);
  }

  private static @Nullable String forNumber(Token before, Token found, Token after) {
    boolean isNumber =
        before.getType() == MoireLexer.INTEGER || before.getType() == MoireLexer.REAL;
    if (!isNumber || !touch(before, found)) {
      return null;
    }
    return switch (found.getType()) {
      case MoireLexer.NAME, MoireLexer.OPEN -> "numbers are decimal, and a product needs a '*'";
      case MoireLexer.COMMA ->
          after.getType() == MoireLexer.INTEGER && touch(found, after)
              ? "the decimal mark is a point"
              : null;
      default -> null;
    };
  }

  private static boolean touch(Token first, Token second) {
    return first.getStopIndex() + 1 == second.getStartIndex();
  }
}
