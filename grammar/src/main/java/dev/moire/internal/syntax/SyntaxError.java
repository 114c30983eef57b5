package dev.moire.internal.syntax;

import static dev.moire.internal.syntax.antlr.MoireLexer.ASSIGN;
import static dev.moire.internal.syntax.antlr.MoireLexer.BOOL;
import static dev.moire.internal.syntax.antlr.MoireLexer.CLOSE;
import static dev.moire.internal.syntax.antlr.MoireLexer.CLOSE_BRACKET;
import static dev.moire.internal.syntax.antlr.MoireLexer.COLOR;
import static dev.moire.internal.syntax.antlr.MoireLexer.CURVE;
import static dev.moire.internal.syntax.antlr.MoireLexer.DIVIDE;
import static dev.moire.internal.syntax.antlr.MoireLexer.DO;
import static dev.moire.internal.syntax.antlr.MoireLexer.ELSE;
import static dev.moire.internal.syntax.antlr.MoireLexer.END;
import static dev.moire.internal.syntax.antlr.MoireLexer.FILTER;
import static dev.moire.internal.syntax.antlr.MoireLexer.FLOAT;
import static dev.moire.internal.syntax.antlr.MoireLexer.FOR;
import static dev.moire.internal.syntax.antlr.MoireLexer.FUNCTION;
import static dev.moire.internal.syntax.antlr.MoireLexer.GRADIENT;
import static dev.moire.internal.syntax.antlr.MoireLexer.IF;
import static dev.moire.internal.syntax.antlr.MoireLexer.IMAGE;
import static dev.moire.internal.syntax.antlr.MoireLexer.INT;
import static dev.moire.internal.syntax.antlr.MoireLexer.INTEGER;
import static dev.moire.internal.syntax.antlr.MoireLexer.LAMBDA;
import static dev.moire.internal.syntax.antlr.MoireLexer.NAME;
import static dev.moire.internal.syntax.antlr.MoireLexer.NOT;
import static dev.moire.internal.syntax.antlr.MoireLexer.OPEN;
import static dev.moire.internal.syntax.antlr.MoireLexer.REAL;
import static dev.moire.internal.syntax.antlr.MoireLexer.SEMICOLON;
import static dev.moire.internal.syntax.antlr.MoireLexer.STRAY;
import static dev.moire.internal.syntax.antlr.MoireLexer.STRING;
import static dev.moire.internal.syntax.antlr.MoireLexer.UNCLOSED_STRING;
import static dev.moire.internal.syntax.antlr.MoireLexer.VOCABULARY;
import static dev.moire.internal.syntax.antlr.MoireLexer.WHILE;

import dev.moire.internal.syntax.Token.Kind;
import dev.moire.internal.syntax.antlr.MoireParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;

/** The place where the parser stopped: what to tell the user, and how to get past it. */
final class SyntaxError {
  private static final String FILTER_FORM =
      "a filter reads: filter name (image in, float amount: 0-1 (0.5)) ... end";
  private static final String FUNCTION_FORM = "a function reads: function name(p, q) ... end";
  private static final String PARAMETER_FORM =
      "a parameter reads 'image in' or 'float amount: 0-1 (0.5)', with commas between parameters";

  private final Source source;
  private final List<Token> tokens;
  private final int index;
  private final Token found;
  private final ParserRuleContext rule;
  private final IntervalSet expected;
  private final Optional<Unclosed.Bracket> unclosed;

  SyntaxError(Source source, List<Token> tokens, RecognitionException cause) {
    this.source = source;
    this.tokens = tokens;
    found = cause.getOffendingToken();
    index = found.getTokenIndex();
    rule = (ParserRuleContext) cause.getCtx();
    expected = cause.getExpectedTokens();
    unclosed = Unclosed.bracket(tokens, index);
  }

  /** The error for a text with no definition in it. */
  static Diagnostic noFilter(Source source, List<Token> tokens) {
    if (tokens.getFirst().getType() == STRAY) {
      return Characters.stray(source, tokens.getFirst().getStartIndex());
    }
    return Diagnostic.error(
        source,
        Lexing.span(tokens.getFirst()),
        "the script has no filter",
        tokens.stream().anyMatch(token -> token.getText().equalsIgnoreCase("filter"))
            ? Habits.LOWER_CASE
            : FILTER_FORM);
  }

  Diagnostic diagnostic() {
    if (unclosed.isPresent()) {
      Token opener = unclosed.get().opener();
      return Diagnostic.error(
          source, Lexing.span(opener), "this " + describe(opener) + " is not closed", "");
    }
    String string = typeAt(index - 1) == STRING ? tokenAt(index - 1).getText() : "";
    if (string.contains("”") && !string.contains("“")) {
      // It was meant to close the string, which ran on to the next one's opening quote.
      return Characters.stray(source, tokenAt(index - 1).getStartIndex() + string.indexOf('”'));
    }
    if (found.getType() == STRAY) {
      return Characters.stray(source, found.getStartIndex());
    }
    if (found.getType() == UNCLOSED_STRING) {
      return error("this string is not closed", "end it with a straight \"");
    }

    if (isKeywordAsName()) {
      return error(
          describeFound() + " is a reserved word and cannot be used as a name",
          "choose another name");
    }
    return enclosing(MoireParser.BlockContext.class).isPresent() || followsBlock()
        ? inBody()
        : inHeader();
  }

  private boolean isKeywordAsName() {
    Kind kind = dev.moire.internal.syntax.Token.kindOf(found.getType());
    if (kind != Kind.KEYWORD && kind != Kind.TYPE) {
      return false;
    }
    boolean isNamed = expected.size() == 1 && expected.contains(NAME);
    return found.getType() == LAMBDA || isNamed || typeAt(index + 1) == ASSIGN;
  }

  /** Whether the parser left a definition's body because nothing more could belong to it. */
  private boolean followsBlock() {
    return rule.getRuleContext(MoireParser.BlockContext.class, 0) != null;
  }

  private Diagnostic inHeader() {
    if (found.getType() == DIVIDE) {
      return error("'/' cannot stand here", Habits.COMMENT);
    }
    if (enclosing(MoireParser.FunctionContext.class).isPresent()) {
      return error(expectation(), FUNCTION_FORM);
    }
    Optional<MoireParser.FilterContext> filter = enclosing(MoireParser.FilterContext.class);
    if (filter.isEmpty() || filter.get().FILTER() == null) {
      Token first = filter.map(MoireParser.FilterContext::getStart).orElse(found);
      String hint =
          typeAt(first.getTokenIndex() - 1) == END
              ? "the 'end' before this closes the definition: is there one too many?"
              : FILTER_FORM;
      return Diagnostic.error(
          source,
          Lexing.span(first),
          "expected 'filter' or 'function' but found " + describe(first),
          hint);
    }
    if (filter.get().OPEN() == null) {
      return error(expectation(), FILTER_FORM);
    }
    if (found.getType() == FILTER) {
      return error(
          "a parameter cannot be a filter",
          "declare an image, and pass it a filter called without a position");
    }
    int afterLast = tokenAt(index - 1).getStopIndex() + 1;
    if (source.text().startsWith("#", afterLast) && rule instanceof MoireParser.ConstantContext) {
      return Diagnostic.error(
          source,
          new Span(afterLast, afterLast + 1),
          "this '#' starts a comment, which hides the rest of the line",
          "a colour is written in double quotes, as in \"#ff8800\"");
    }
    if (rule instanceof MoireParser.FilterContext) {
      return error("expected ',' or ')' but found " + describeFound(), PARAMETER_FORM);
    }
    boolean inValue =
        rule instanceof MoireParser.NumberContext || rule instanceof MoireParser.ConstantContext;
    return error(
        inValue ? "expected a number but found " + describeFound() : expectation(), PARAMETER_FORM);
  }

  private Diagnostic inBody() {
    Diagnostic plain = unexpectedInBody();
    return Habits.hint(tokenAt(index - 1), found, tokenAt(index + 1))
        .map(hint -> error(plain.message(), hint))
        .orElse(plain);
  }

  private Diagnostic unexpectedInBody() {
    if (lacksSemicolon()) {
      return error(
          "expected ';' or an operator before " + describeFound(),
          startsLine() ? "end the line before this one with ';'" : "");
    }
    if (followsOperand() && followsBlock() && !endsBlock()) {
      boolean isCloser = found.getType() == CLOSE || found.getType() == CLOSE_BRACKET;
      return error(
          "expected ';', an operator or " + wanted() + " but found " + describeFound(),
          isCloser ? "is there a bracket too many, or an 'end' too few?" : "");
    }
    boolean lacksCloser =
        followsOperand() || (typeAt(index - 1) == SEMICOLON && isAtBoundary(index));
    if (lacksCloser || typeAt(index - 1) == FOR) {
      return error(expectation(), closerHint());
    }
    return error("expected an expression but found " + describeFound(), operandHint());
  }

  private boolean endsBlock() {
    return found.getType() == END
        || found.getType() == ELSE
        || found.getType() == MoireParser.ELIF
        || isAtBoundary(index);
  }

  /** The ')' of a definition's header ends no operand, though a body starts after it. */
  private boolean followsOperand() {
    return endsOperand(typeAt(index - 1)) && rule.getStart().getTokenIndex() < index;
  }

  private boolean lacksSemicolon() {
    boolean startsOperand =
        switch (found.getType()) {
          case NAME, INTEGER, REAL, OPEN, NOT, IF, WHILE, DO, FOR -> true;
          case MoireParser.BREAK, MoireParser.CONTINUE, MoireParser.RETURN -> true;
          default -> false;
        };
    return startsOperand && followsOperand() && followsBlock();
  }

  private String closerHint() {
    if (rule instanceof MoireParser.WhileContext && found.getType() == END) {
      return "if this 'while' ends a 'do' loop, remove the ';' before it";
    }
    if (rule instanceof MoireParser.SnippetContext) {
      return "";
    }
    Token opener =
        rule instanceof MoireParser.FilterContext filter
            ? filter.FILTER().getSymbol()
            : rule.getStart();
    Optional<Token> suspect =
        isAtBoundary(index) && expected.contains(END)
            ? Unclosed.byIndentation(source, tokens.subList(opener.getTokenIndex(), index))
            : Optional.empty();
    return suspect
        .map(token -> "judging by the indentation, " + locate(token) + " lacks its 'end'")
        .orElse(locate(opener) + " is not complete");
  }

  private String locate(Token token) {
    Position at = source.position(token.getStartIndex());
    return "the " + describe(token) + " at line " + at.line() + ", column " + at.column();
  }

  private String operandHint() {
    int before = typeAt(index - 1);
    return switch (found.getType()) {
      case MoireParser.BREAK, MoireParser.CONTINUE, MoireParser.RETURN ->
          describeFound() + " is a step of its own, and has no value";
      case END, ELSE, MoireParser.ELIF ->
          before == SEMICOLON
              ? ""
              : before == MoireParser.RETURN
                  ? "'return' needs a value"
                  : "a body or an operand cannot be empty";
      case FUNCTION, FILTER -> "a definition cannot stand inside another";
      case INT, FLOAT, BOOL, COLOR, CURVE, GRADIENT, IMAGE ->
          describeFound() + " is a reserved word; variables are not declared, just assigned";
      default -> "";
    };
  }

  private String expectation() {
    return "expected " + wanted() + " but found " + describeFound();
  }

  private String wanted() {
    if (expected.contains(IMAGE)) {
      return "a parameter's type and name";
    }
    if (expected.contains(NAME)) {
      return "a name";
    }
    if (expected.contains(Token.EOF)) {
      return "the end of the script";
    }
    return expected.toList().stream()
        .filter(type -> type != MoireParser.ELIF)
        .map(VOCABULARY::getDisplayName)
        .collect(Collectors.joining(" or "));
  }

  /** Whether mending an earlier error, by dropping an opening bracket or word, could cause this. */
  boolean mayFollowFromAnother() {
    if (found.getType() == STRAY || unclosed.isPresent()) {
      return false;
    }
    if (followsBlock()) {
      return !lacksSemicolon();
    }
    boolean isBetweenDefinitions =
        enclosing(MoireParser.FunctionContext.class).isEmpty()
            && enclosing(MoireParser.FilterContext.class).filter(f -> f.FILTER() != null).isEmpty();
    return isBetweenDefinitions && enclosing(MoireParser.BlockContext.class).isEmpty();
  }

  /** Tokens that are right up to and past this error, or none if nothing is left to look at. */
  List<Token> mendedTokens() {
    if (lacksSemicolon() && startsLine()) {
      return replace(index, index, SEMICOLON);
    }
    if (unclosed.isPresent()) {
      int semicolon = unclosed.get().semicolon();
      return replace(semicolon, semicolon, unclosed.get().closer());
    }
    int start = statementStart();
    if (start >= 0) {
      int depth = 0;
      for (int i = start; !isAtBoundary(i) && depth >= 0; i++) {
        int type = typeAt(i);
        if (i >= index
            && i > start
            && depth == 0
            && (type == SEMICOLON || type == END || type == ELSE || type == MoireParser.ELIF)) {
          return replace(start, i, INTEGER);
        }
        // Each kind of loop has one 'do' and one 'end'.
        depth += type == IF || type == DO ? 1 : type == END ? -1 : 0;
      }
    }
    for (int i = Math.max(index, 1); i < tokens.size(); i++) {
      if (Lexing.startsDefinition(tokens, i)) {
        return tokens.subList(i, tokens.size());
      }
    }
    return List.of();
  }

  /** The first token of the innermost block's current statement, or -1 outside all blocks. */
  private int statementStart() {
    Optional<MoireParser.BlockContext> block =
        followsBlock()
            ? Optional.of(rule.getRuleContexts(MoireParser.BlockContext.class).getLast())
            : enclosing(MoireParser.BlockContext.class);
    return block.map(b -> b.expression().getLast().getStart().getTokenIndex()).orElse(-1);
  }

  private List<Token> replace(int from, int to, int type) {
    List<Token> mended = new ArrayList<>(tokens.subList(0, from));
    mended.add(Lexing.madeUp(type, tokens.get(from).getStartIndex()));
    mended.addAll(tokens.subList(to, tokens.size()));
    return mended;
  }

  private <T> Optional<T> enclosing(Class<T> kind) {
    for (ParserRuleContext context = rule; context != null; context = context.getParent()) {
      if (kind.isInstance(context)) {
        return Optional.of(kind.cast(context));
      }
    }
    return Optional.empty();
  }

  private boolean isAtBoundary(int at) {
    return typeAt(at) == Token.EOF || Lexing.startsDefinition(tokens, at);
  }

  private boolean startsLine() {
    Lines lines = source.lines();
    return index == 0
        || lines.line(tokens.get(index - 1).getStartIndex()) < lines.line(found.getStartIndex());
  }

  private static boolean endsOperand(int type) {
    return type == NAME
        || type == INTEGER
        || type == REAL
        || type == CLOSE
        || type == CLOSE_BRACKET
        || type == END
        || type == MoireParser.TEXT
        || type == MoireParser.BREAK
        || type == MoireParser.CONTINUE;
  }

  private int typeAt(int at) {
    return tokenAt(at).getType();
  }

  /** The end of the file stands in for tokens that do not exist. */
  private Token tokenAt(int at) {
    return at >= 0 && at < tokens.size() ? tokens.get(at) : tokens.getLast();
  }

  private String describeFound() {
    return describe(found);
  }

  private static String describe(Token token) {
    return switch (token.getType()) {
      case Token.EOF -> "the end of the script";
      case STRING, MoireParser.TEXT -> "a string";
      default -> word(token).quoted();
    };
  }

  private static Word word(Token token) {
    return new Word(Lexing.span(token), token.getText());
  }

  private Diagnostic error(String message, String hint) {
    return Diagnostic.error(source, Lexing.span(found), message, hint);
  }
}
