package dev.moire.internal.syntax;

import java.util.List;
import java.util.stream.Collectors;

/** A script was refused. The message is its diagnostics as the command line prints them. */
public final class ScriptException extends Exception {
  private final List<Diagnostic> diagnostics;

  public ScriptException(List<Diagnostic> diagnostics) {
    this.diagnostics = List.copyOf(diagnostics);
  }

  public ScriptException(Diagnostic diagnostic) {
    this(List.of(diagnostic));
  }

  /** At least one error, and any warnings, in the order of the text. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  @Override
  public String getMessage() {
    return diagnostics.stream().map(Diagnostic::format).collect(Collectors.joining("\n"));
  }
}
