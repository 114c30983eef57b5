package dev.moire.internal.gui.code;

import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits GLSL into tokens for colouring, as shaderc gives none. A directive counts as a keyword.
 */
final class GlslTokens {
  private static final Pattern TOKEN =
      Pattern.compile(
          String.join(
              "|",
              "(?<COMMENT>//.*|/\\*(?s:.*?)(?:\\*/|\\z))",
              "(?<NUMBER>0[xX]\\p{XDigit}+[uU]?|(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?[fFuU]?)",
              "(?<KEYWORD>#\\h*\\w+|(?:break|case|const|continue|default|discard|do|else|false|for|highp|if|in|inout|lowp"
                  + "|mediump|out|precision|return|struct|switch|true|uniform|varying|while)\\b)",
              "(?<TYPE>(?:bool|float|u?int|void|[biu]?vec[234]|mat[234](?:x[234])?|sampler2D)\\b)",
              "(?<NAME>\\w+)",
              "(?<STRING>\"[^\"\\n]*\")",
              "(?<BRACKET>[()\\[\\]{}])",
              "(?<SEPARATOR>[,;])",
              "(?<OPERATOR>\\S)"));

  private static final Pattern BUILTIN =
      Pattern.compile(
          "gl_\\w+|isf_\\w+|i(Resolution|Time|TimeDelta|Frame|FrameRate|Mouse|Date|Channel\\w+)"
              + "|progress|ratio|TIME|TIMEDELTA|RENDERSIZE|PASSINDEX|FRAMEINDEX|DATE");

  private GlslTokens() {}

  static List<Token> scan(String text) {
    List<Token> tokens = new ArrayList<>();
    Matcher found = TOKEN.matcher(text);
    while (found.find()) {
      for (Map.Entry<String, Integer> kind : TOKEN.namedGroups().entrySet()) {
        if (found.start(kind.getValue()) >= 0) {
          tokens.add(
              new Token(Token.Kind.valueOf(kind.getKey()), new Span(found.start(), found.end())));
        }
      }
    }
    return tokens;
  }

  /** Whether a convention declares a variable of this name. */
  static boolean isBuiltin(String name) {
    return BUILTIN.matcher(name).matches();
  }
}
