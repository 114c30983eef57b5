package dev.moire.internal.builtin;

import java.util.List;

/** Every operator and builtin function. */
public final class Builtins {
  private Builtins() {}

  /** The overloads of a name or symbol, in order of resolution; prefix minus is "-". */
  public static List<Overload> named(String name) {
    return List.of();
  }

  /** All overloads, in the manual's order. */
  public static List<Overload> all() {
    return List.of();
  }
}
