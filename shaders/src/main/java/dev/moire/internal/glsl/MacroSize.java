package dev.moire.internal.glsl;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Estimates how many tokens the preprocessor will make of a text. Thirty macros that each name the
 * one before twice would keep shaderc, which cannot be stopped, busy until the memory is gone.
 */
final class MacroSize {
  static final int MAX_TOKENS = 2_000_000;

  private static final Pattern DEFINITION =
      Pattern.compile("(?m)^\\h*#\\h*define\\h+(\\w+)(\\([^)\\n]*\\))?(.*)$");
  private static final Pattern TOKEN = Pattern.compile("\\w+|\\S");

  private record Macro(boolean takesArguments, List<String> parameters, List<String> body) {}

  /** Of several definitions of a name, the longest counts. */
  private final Map<String, Macro> macros = new HashMap<>();

  private final Set<String> open = new HashSet<>();
  private long steps;

  private MacroSize() {}

  /** The code has no comments. */
  static boolean isTooLarge(String code) {
    var size = new MacroSize();
    String rest =
        DEFINITION
            .matcher(code.replace("\\\n", ""))
            .replaceAll(
                found -> {
                  List<String> parameters =
                      tokens(Objects.toString(found.group(2), "").replaceAll("\\W", " "));
                  size.macros.merge(
                      found.group(1),
                      new Macro(found.group(2) != null, parameters, tokens(found.group(3))),
                      (p, q) -> p.body.size() > q.body.size() ? p : q);
                  return "";
                });
    return !size.macros.isEmpty()
        && size.count(tokens(rest).listIterator(), Map.of(), false) > MAX_TOKENS;
  }

  /** Counts to the end, or to the comma or bracket that ends an argument. */
  private double count(
      ListIterator<String> tokens, Map<String, Double> arguments, boolean isArgument) {
    double count = 0;
    int depth = 0;
    while (tokens.hasNext() && count <= MAX_TOKENS) {
      String token = tokens.next();
      if (isArgument && depth == 0 && (token.equals(",") || token.equals(")"))) {
        tokens.previous();
        break;
      }
      depth += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
      Double argument = arguments.get(token);
      count +=
          ++steps > 4L * MAX_TOKENS
              ? Double.POSITIVE_INFINITY
              : argument != null ? argument : expand(token, tokens, arguments);
    }
    return count;
  }

  private double expand(String name, ListIterator<String> tokens, Map<String, Double> outer) {
    Macro macro = macros.get(name);
    if (macro == null || open.contains(name) || (macro.takesArguments && !skips(tokens, "("))) {
      return 1;
    }
    Map<String, Double> arguments = new HashMap<>();
    for (String parameter : macro.parameters) {
      arguments.put(parameter, count(tokens, outer, true));
      skips(tokens, ",");
    }
    if (macro.takesArguments) {
      skips(tokens, ")");
    }
    open.add(name);
    double count = count(macro.body.listIterator(), arguments, false);
    open.remove(name);
    return count;
  }

  private static boolean skips(ListIterator<String> tokens, String expected) {
    if (!tokens.hasNext()) {
      return false;
    }
    if (tokens.next().equals(expected)) {
      return true;
    }
    tokens.previous();
    return false;
  }

  private static List<String> tokens(String text) {
    return TOKEN.matcher(text).results().map(MatchResult::group).toList();
  }
}
