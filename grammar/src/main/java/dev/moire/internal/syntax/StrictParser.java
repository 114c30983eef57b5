package dev.moire.internal.syntax;

import dev.moire.internal.syntax.antlr.MoireParser;
import java.util.List;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;

/** The generated parser, made to stop at the first error and before the stack runs out. */
final class StrictParser extends MoireParser {
  static final int MAX_NESTING = 200;

  private int nesting;

  StrictParser(List<Token> tokens) {
    super(new BufferedTokenStream(new ListTokenSource(tokens)));
    removeErrorListeners();
    setErrorHandler(new BailErrorStrategy());
    // No decision depends on the calling rule, so full LL would never choose otherwise.
    getInterpreter().setPredictionMode(PredictionMode.SLL);
  }

  @Override
  public void enterRule(ParserRuleContext context, int state, int rule) {
    if (nests(rule) && nesting++ > MAX_NESTING) {
      throw new TooDeep(Lexing.span(getCurrentToken()));
    }
    super.enterRule(context, state, rule);
  }

  @Override
  public void exitRule() {
    if (nests(getContext().getRuleIndex())) {
      nesting--;
    }
    super.exitRule();
  }

  /** Every cycle in the grammar passes through one of these rules. */
  private static boolean nests(int rule) {
    return rule == RULE_expression || rule == RULE_option;
  }

  /** The nesting limit was passed. */
  static final class TooDeep extends RuntimeException {
    private final Span span;

    TooDeep(Span span) {
      this.span = span;
    }

    Span span() {
      return span;
    }
  }
}
