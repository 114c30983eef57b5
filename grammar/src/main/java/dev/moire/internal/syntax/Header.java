package dev.moire.internal.syntax;

import dev.moire.internal.syntax.antlr.MoireLexer;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;

/**
 * What a file offers to a library, read without checking it.
 *
 * @param names the main filter's name, the composition's, or those of the functions; empty if the
 *     file is too broken to tell
 * @param doc the main filter's doc string, or the empty string
 */
public record Header(Kind kind, List<String> names, String doc) {
  /** What a file holds. */
  public enum Kind {
    SCRIPT,
    /** Functions and no filter. */
    FUNCTIONS,
    COMPOSITION
  }

  /** Never fails, whatever the text. */
  public static Header of(Source source) {
    if (ShaderText.isShader(source)) {
      return new Header(Kind.SCRIPT, List.of(ShaderText.name(source)), "");
    }
    if (Design.isComposition(source)) {
      try {
        return new Header(Kind.COMPOSITION, List.of(Design.parse(source).name().text()), "");
      } catch (ScriptException broken) {
        return new Header(Kind.COMPOSITION, List.of(), "");
      }
    }
    List<Token> tokens = Lexing.significant(source.text());
    List<String> functions = new ArrayList<>();
    for (int i = tokens.size() - 1; i >= 0; i--) {
      if (Lexing.startsDefinition(tokens, i)) {
        String name = tokens.get(i + 1).getText();
        if (tokens.get(i).getType() == MoireLexer.FILTER) {
          return new Header(Kind.SCRIPT, List.of(name), doc(tokens.subList(i + 2, tokens.size())));
        }
        functions.add(name);
      }
    }
    return new Header(
        functions.isEmpty() ? Kind.SCRIPT : Kind.FUNCTIONS, List.copyOf(functions.reversed()), "");
  }

  /** The string that follows the parameter list which the tokens start with. */
  private static String doc(List<Token> tokens) {
    int after = Lexing.closer(tokens, 0) + 1;
    return after < tokens.size() && tokens.get(after).getType() == MoireLexer.STRING
        ? Lexing.contents(tokens.get(after))
        : "";
  }
}
