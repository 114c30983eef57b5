package dev.moire.internal.syntax;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.syntax.antlr.MoireLexer;
import dev.moire.internal.syntax.antlr.MoireParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Turns the text of a script into its declarations. */
public final class Parser {
  private static final int MAX_ERRORS = 10;

  private Parser() {}

  /** Parses one or more filters and functions, as they read after some edits. */
  public static List<Declaration> parse(Source source, List<Edit> edits) throws ScriptException {
    return script(source, tokens(source, edits));
  }

  /**
   * Parses a script, or else functions and a bare body. The body becomes a filter, with the
   * parameter {@code image in} if it uses that name.
   */
  public static List<Declaration> parseSnippet(Source source, List<Edit> edits)
      throws ScriptException {
    List<Token> tokens = tokens(source, edits);
    if (Lexing.contains(tokens, MoireLexer.FILTER)) {
      return script(source, tokens);
    }
    Optional<Word> input =
        tokens.stream()
            .filter(t -> t.getText().equals("in"))
            .findFirst()
            .map(t -> new Word(Lexing.span(t), "in"));
    return new TreeBuilder(source).snippet(run(source, tokens, MoireParser::snippet), input);
  }

  private static List<Declaration> script(Source source, List<Token> tokens)
      throws ScriptException {
    if (!Lexing.contains(tokens, MoireLexer.FILTER)
        && !Lexing.contains(tokens, MoireLexer.FUNCTION)) {
      throw new ScriptException(SyntaxError.noFilter(source, tokens));
    }
    return new TreeBuilder(source).script(run(source, tokens, MoireParser::script));
  }

  private static List<Token> tokens(Source source, List<Edit> edits) throws ScriptException {
    Characters.requireText(source);
    return Lexing.significant(source.text(), edits);
  }

  /**
   * Parses, and after an error looks for more by mending the tokens and parsing again. ANTLR's own
   * recovery guesses token by token and reports what follows from its guesses.
   */
  private static <T> T run(Source source, List<Token> tokens, Function<MoireParser, T> rule)
      throws ScriptException {
    List<Diagnostic> errors = new ArrayList<>();
    List<Token> remaining = tokens;
    for (int round = 0; round < MAX_ERRORS && !remaining.isEmpty(); round++) {
      try {
        T tree = rule.apply(new StrictParser(remaining));
        if (errors.isEmpty()) {
          return tree;
        }
        break;
      } catch (ParseCancellationException stop) {
        var error =
            new SyntaxError(
                source, remaining, (RecognitionException) requireNonNull(stop.getCause()));
        if (errors.isEmpty() || !error.mayFollowFromAnother()) {
          errors.add(error.diagnostic());
        }
        remaining = error.mendedTokens();
      } catch (StrictParser.TooDeep deep) {
        errors.add(
            Diagnostic.error(
                source,
                deep.span(),
                "the script is nested deeper than the limit of "
                    + StrictParser.MAX_NESTING
                    + " levels",
                "compute the inner parts first and keep them in variables"));
        break;
      }
    }
    throw new ScriptException(errors);
  }
}
