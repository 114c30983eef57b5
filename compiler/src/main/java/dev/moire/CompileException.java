package dev.moire;

import dev.moire.internal.syntax.ScriptException;
import java.util.List;

/** A script was refused. The message holds all its diagnostics, ready to be shown. */
public final class CompileException extends Exception {
  private final transient List<Diagnostic> diagnostics;

  CompileException(ScriptException refusal) {
    super(refusal.getMessage());
    diagnostics = Diagnostic.allOf(refusal.diagnostics());
  }

  /** At least one error, and any warnings, in the order of the text. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}
