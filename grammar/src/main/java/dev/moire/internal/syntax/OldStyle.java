package dev.moire.internal.syntax;

import java.util.Optional;
import java.util.Set;

/** Recognises scripts from before MathMap 1.2, which had no filters or declared parameters. */
public final class OldStyle {
  private static final Set<String> FUNCTIONS =
      Set.of(
          "origVal",
          "origValXY",
          "origValRA",
          "origValIntersample",
          "user_slider",
          "user_int",
          "user_float",
          "user_bool",
          "user_color",
          "user_curve",
          "user_gradient",
          "user_image");

  private OldStyle() {}

  /** The error for a call of this name, if it is one of the functions of that time. */
  public static Optional<Diagnostic> explain(Source source, Word name) {
    if (!FUNCTIONS.contains(name.text())) {
      return Optional.empty();
    }
    return Optional.of(
        Diagnostic.error(
            source,
            name.span(),
            name.quoted()
                + " belongs to the style of MathMap before version 1.2, which is not supported",
            "put the script in 'pixel filter name (pixel image in, float amount: 0-1) ... end',\n"
                + "write in(xy) for origVal(xy), and declare a parameter for each user_ call"));
  }
}
