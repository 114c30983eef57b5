package dev.moire.internal.builtin;

import java.util.List;
import java.util.Optional;

/** One typed form of an operator or builtin function. */
public interface Overload {
  /** The function's name or the operator's symbol. */
  String name();

  /** How the manual and error messages show it, such as {@code lerp(k: _, p: T, q: T) -> T}. */
  String signature();

  /** One sentence for the manual and for completion. */
  String doc();

  /** The manual's heading for it. */
  String section();

  /** Whether MathMap lacks it, so that it ranks below an image variable of the same name. */
  boolean isAddition();

  /**
   * Whether it also ranks below the library, where users may have defined the name before it came.
   */
  boolean yieldsToLibrary();

  /** The result's type, if these arguments fit. */
  Optional<Type> resultFor(List<Type> arguments);

  Meaning meaning();
}
