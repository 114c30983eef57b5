package dev.moire.internal.document;

import java.util.Locale;

/** The modes of the library's {@code blend} filter, in its order. */
public enum BlendMode {
  MULTIPLY,
  NORMAL,
  SCREEN,
  OVERLAY,
  DARKEN,
  LIGHTEN,
  COLOUR_DODGE,
  COLOUR_BURN,
  HARD_LIGHT,
  SOFT_LIGHT,
  DIFFERENCE,
  EXCLUSION,
  HUE,
  SATURATION,
  COLOUR,
  LUMINOSITY;

  /** Reads a mode, also as CSS spells it, or throws an {@link IllegalArgumentException}. */
  public static BlendMode parse(String text) {
    return Words.choice(
        text.toLowerCase(Locale.ROOT).replace('-', '_').replace("color", "colour"), values());
  }
}
