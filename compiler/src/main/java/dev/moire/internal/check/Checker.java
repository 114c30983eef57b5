package dev.moire.internal.check;

import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;

/** Resolves the names, types and overloads of a script or composition. */
public final class Checker {
  private Checker() {}

  /** Checks a whole script, or a composition. */
  public static Script check(Source source, Library library) throws ScriptException {
    throw new UnsupportedOperationException();
  }

  /**
   * Checks a script or a bare body such as {@code in(xy) * 2}, which gets the parameter {@code
   * image in} if it uses that name.
   */
  public static Script checkSnippet(Source source, Library library) throws ScriptException {
    throw new UnsupportedOperationException();
  }
}
