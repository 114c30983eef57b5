package dev.moire.internal.check;

import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.tree.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Collects the diagnostics of one source, up to as many as anyone would read. */
final class Problems {
  private static final int MAX_OF_A_KIND = 20;

  private final Source source;
  private final List<Diagnostic> errors = new ArrayList<>();
  private final List<Diagnostic> warnings = new ArrayList<>();
  private final Map<Span, Diagnostic> pitfalls = new LinkedHashMap<>();
  private final int maxErrors;
  private int errorCount;

  Problems(Source source) {
    this(source, MAX_OF_A_KIND);
  }

  private Problems(Source source, int maxErrors) {
    this.source = source;
    this.maxErrors = maxErrors;
  }

  /** For a trial whose first error is all that will be shown. */
  static Problems firstOnly(Source source) {
    return new Problems(source, 1);
  }

  void add(Diagnostic error) {
    errorCount++;
    if (!isFull()) {
      errors.add(error);
    }
  }

  /** Reports an error, and gives what stands in for the faulty expression. */
  Node error(Span span, String message, String hint) {
    add(Diagnostic.error(source, span, message, hint));
    return Unknown.at(span);
  }

  /** The same for a hint that takes a search, which is spared once no one would see it. */
  Node error(Span span, String message, Supplier<String> hint) {
    return error(span, message, isFull() ? "" : hint.get());
  }

  void warn(Span span, String message, String hint) {
    if (warnings.size() < MAX_OF_A_KIND) {
      warnings.add(Diagnostic.warning(source, span, message, hint));
    }
  }

  /** Warns of text that is valid but seldom means what its writer thinks. */
  void pitfall(Span span, String message, String hint) {
    if (pitfalls.size() < MAX_OF_A_KIND) {
      pitfalls.putIfAbsent(span, Diagnostic.warning(source, span, message, hint));
    }
  }

  boolean hasWarnings() {
    return !warnings.isEmpty();
  }

  List<Diagnostic> pitfalls() {
    return List.copyOf(pitfalls.values());
  }

  /** Some of the text for a hint, or a stand-in if it is long. */
  String excerpt(Span span, String standIn) {
    String text = source.text(span);
    return text.matches("[ -~]{1,24}") ? text : standIn;
  }

  /** Whether further errors are only counted. */
  boolean isFull() {
    return errors.size() == maxErrors;
  }

  /** How many errors were reported, kept or not. */
  int errorCount() {
    return errorCount;
  }

  Optional<Diagnostic> firstError() {
    return errors.stream().findFirst();
  }

  /** The warnings, pitfalls included, if there was no error. */
  List<Diagnostic> finish() throws ScriptException {
    if (errors.isEmpty()) {
      return Stream.concat(warnings.stream(), pitfalls.values().stream())
          .sorted(Comparator.comparingInt(warning -> warning.span().start()))
          .toList();
    }
    List<Diagnostic> all = new ArrayList<>(errors);
    all.addAll(warnings);
    all.sort(Comparator.comparingInt(diagnostic -> diagnostic.span().start()));
    throw new ScriptException(all);
  }
}
