package dev.moire.internal.syntax;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Parses text for tests, and prints what comes of it. */
final class Trees {
  private Trees() {}

  /** The body of a script's last definition, with every grouping in parentheses. */
  static String printed(Source source) throws ScriptException {
    return print(Parser.parseSnippet(source, List.of()).getLast().body());
  }

  static String printed(String body) throws ScriptException {
    return printed(new Source("test.mm", body));
  }

  static List<Diagnostic> errors(Source source) {
    try {
      Parser.parse(source, List.of());
    } catch (ScriptException refusal) {
      return refusal.diagnostics();
    }
    throw new AssertionError("accepted: " + source.text());
  }

  static List<Diagnostic> errors(String script) {
    return errors(new Source("test.mm", script));
  }

  static String marked(Diagnostic diagnostic) {
    return diagnostic.source().text(diagnostic.span());
  }

  private static String print(Expression expression) {
    return switch (expression) {
      case Expression.Literal e -> Float.toString(e.value()).replaceAll("\\.0$", "");
      case Expression.Name e -> e.name().text();
      case Expression.Tuple e -> "[" + print(e.elements(), ", ") + "]";
      case Expression.Text e -> '"' + e.contents().text() + '"';
      case Expression.Group e -> print(e.inner());
      case Expression.Jump e -> e.keyword().text() + e.value().map(v -> " " + print(v)).orElse("");
      case Expression.Call e ->
          e.arguments().stream()
              .map(a -> a.name().map(n -> n.text() + " := ").orElse("") + print(a.value()))
              .collect(Collectors.joining(", ", e.name().text() + "(", ")"));
      case Expression.Subscript e -> print(e.tuple()) + print(e.indices());
      case Expression.Cast e -> "(" + e.tag().text() + ":" + print(e.operand()) + ")";
      case Expression.Prefix e -> "(" + e.operator().text() + print(e.operand()) + ")";
      case Expression.Chain e -> chain(e);
      case Expression.Assignment e -> "(" + e.name().text() + " = " + print(e.value()) + ")";
      case Expression.ElementAssignment e ->
          "(" + e.name().text() + print(e.indices()) + " = " + print(e.value()) + ")";
      case Expression.Sequence e -> "(" + print(e.steps(), "; ") + ")";
      case Expression.If e ->
          "if{%s}{%s}{%s}"
              .formatted(
                  print(e.condition()),
                  print(e.then()),
                  e.otherwise().map(Trees::print).orElse(""));
      case Expression.While e -> "while{" + print(List.of(e.condition(), e.body()), "}{") + "}";
      case Expression.DoWhile e -> "do{" + print(List.of(e.body(), e.condition()), "}{") + "}";
      case Expression.For e -> "for{" + print(List.of(e.from(), e.to(), e.body()), "}{") + "}";
    };
  }

  private static String print(List<Expression> expressions, String separator) {
    return expressions.stream().map(Trees::print).collect(Collectors.joining(separator));
  }

  private static String print(List<Expression.Index> indices) {
    var text = new StringJoiner(", ", "[", "]");
    for (Expression.Index index : indices) {
      text.add(
          switch (index) {
            case Expression.Field field -> "." + field.letters().text();
            case Expression.Single single -> print(single.position());
            case Expression.Range range -> (int) range.first() + ".." + (int) range.last();
          });
    }
    return text.toString();
  }

  private static String chain(Expression.Chain chain) {
    String text = print(chain.first());
    for (Expression.Link link : chain.links()) {
      text = "(" + text + " " + link.operator().text() + " " + print(link.operand()) + ")";
    }
    return text;
  }
}
