package dev.moire.internal.document;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** How a value moves from one key to the next. */
public enum Easing {
  LINEAR,
  /** Starts slowly. */
  IN,
  /** Ends slowly. */
  OUT,
  IN_OUT,
  /** Stays, and jumps at the next key. */
  HOLD;

  public String word() {
    return Words.of(this).replace('_', '-');
  }

  public static List<String> words() {
    return Stream.of(values()).map(Easing::word).toList();
  }

  /** Reads a name, also as CSS spells it, or throws an {@link IllegalArgumentException}. */
  public static Easing parse(String text) {
    String word = text.strip().toLowerCase(Locale.ROOT).replace('_', '-');
    int index = words().indexOf(word.replaceFirst("^ease-", ""));
    if (index < 0) {
      throw new IllegalArgumentException(
          "'" + text + "' is not one of " + String.join(", ", words()));
    }
    return values()[index];
  }

  /** The share of the way that is done after a share of the time. */
  double apply(double u) {
    return switch (this) {
      case LINEAR -> u;
      case IN -> u * u;
      case OUT -> u * (2 - u);
      case IN_OUT -> u * u * (3 - 2 * u);
      case HOLD -> 0;
    };
  }
}
