package dev.moire.internal.tree;

import dev.moire.internal.syntax.Source;
import java.util.List;

/**
 * A {@code function}, checked for one list of argument types. It cannot call itself, and the
 * built-in variables that it reads are its caller's.
 */
public final class UserFunction extends Definition {
  public UserFunction(String name, Source source, List<Variable> parameters) {
    super(name, source, parameters);
  }
}
