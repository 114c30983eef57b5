package dev.moire;

import java.util.List;

/** An error or a warning at a place in a script. */
public final class Diagnostic {
  private final dev.moire.internal.syntax.Diagnostic found;

  private Diagnostic(dev.moire.internal.syntax.Diagnostic found) {
    this.found = found;
  }

  static List<Diagnostic> allOf(List<dev.moire.internal.syntax.Diagnostic> found) {
    return found.stream().map(Diagnostic::new).toList();
  }

  /** False for a warning. */
  public boolean isError() {
    return found.severity() == dev.moire.internal.syntax.Diagnostic.Severity.ERROR;
  }

  /** The script's path, or {@code <script>} if it was given as text. */
  public String file() {
    return found.source().name();
  }

  /** Counted from 1. */
  public int line() {
    return found.position().line();
  }

  /** Counted from 1. */
  public int column() {
    return found.position().column();
  }

  public String message() {
    return found.message();
  }

  /** The place and the message, then the line, a caret and a hint, as the command prints them. */
  @Override
  public String toString() {
    return found.format();
  }
}
