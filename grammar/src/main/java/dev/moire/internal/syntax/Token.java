package dev.moire.internal.syntax;

import dev.moire.internal.syntax.antlr.MoireLexer;
import dev.moire.internal.syntax.antlr.MoireParser;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A word, number, symbol or comment of a script, as the compiler's own lexer sees it. */
public record Token(Kind kind, Span span) {
  /** What a token is, as far as an editor cares. */
  public enum Kind {
    KEYWORD,
    /** A parameter type that is a keyword; {@code point} and {@code choice} are names. */
    TYPE,
    NAME,
    NUMBER,
    STRING,
    COMMENT,
    OPERATOR,
    /** A round or square bracket. */
    BRACKET,
    /** A comma or semicolon. */
    SEPARATOR,
    /** A character outside the language, or a string that is not closed. */
    ERROR
  }

  /** The tokens of any text, in order; only white space lies between them. */
  public static List<Token> scan(String text) {
    var tokens = Lexing.all(text);
    Lexing.significant(tokens);
    return tokens.stream().map(t -> new Token(kindOf(t.getType()), Lexing.span(t))).toList();
  }

  /** The reserved words, types among them, and those that a script may take for itself. */
  public static List<String> keywords() {
    Stream<String> reserved =
        IntStream.rangeClosed(1, MoireLexer.VOCABULARY.getMaxTokenType())
            .filter(type -> kindOf(type) == Kind.KEYWORD || kindOf(type) == Kind.TYPE)
            .mapToObj(type -> MoireLexer.VOCABULARY.getLiteralName(type).replace("'", ""));
    return Stream.concat(reserved, Contexts.words().stream()).toList();
  }

  static Kind kindOf(int type) {
    return switch (type) {
      case MoireLexer.FILTER,
          MoireLexer.FUNCTION,
          MoireLexer.LAMBDA,
          MoireLexer.IF,
          MoireLexer.THEN,
          MoireLexer.ELSE,
          MoireLexer.END,
          MoireLexer.WHILE,
          MoireLexer.DO,
          MoireLexer.FOR,
          MoireLexer.XOR,
          MoireParser.BREAK,
          MoireParser.CONTINUE,
          MoireParser.ELIF,
          MoireParser.RETURN ->
          Kind.KEYWORD;
      case MoireLexer.INT,
          MoireLexer.FLOAT,
          MoireLexer.BOOL,
          MoireLexer.COLOR,
          MoireLexer.CURVE,
          MoireLexer.GRADIENT,
          MoireLexer.IMAGE ->
          Kind.TYPE;
      case MoireLexer.NAME -> Kind.NAME;
      case MoireLexer.INTEGER, MoireLexer.REAL -> Kind.NUMBER;
      case MoireLexer.STRING, MoireParser.TEXT -> Kind.STRING;
      case MoireLexer.COMMENT -> Kind.COMMENT;
      case MoireLexer.OPEN, MoireLexer.CLOSE, MoireLexer.OPEN_BRACKET, MoireLexer.CLOSE_BRACKET ->
          Kind.BRACKET;
      case MoireLexer.COMMA, MoireLexer.SEMICOLON -> Kind.SEPARATOR;
      case MoireLexer.STRAY, MoireLexer.UNCLOSED_STRING -> Kind.ERROR;
      default -> Kind.OPERATOR;
    };
  }
}
