package dev.moire.internal.syntax;

import java.util.List;

/** A script was refused. The message is its diagnostics as the command line prints them. */
public final class ScriptException extends Exception {
  private final List<Diagnostic> diagnostics;

  public ScriptException(List<Diagnostic> diagnostics) {
    super(diagnostics.toString());
    this.diagnostics = List.copyOf(diagnostics);
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}
