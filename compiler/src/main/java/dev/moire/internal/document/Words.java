package dev.moire.internal.document;

import dev.moire.internal.syntax.Spelling;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Reads the plain values of flags and presets, whatever the locale. A bad one is an {@link
 * IllegalArgumentException} with a message for the user.
 */
public final class Words {
  private Words() {}

  /** How a constant is spelt. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  public static List<String> of(Enum<?>[] constants) {
    return Arrays.stream(constants).map(Words::of).toList();
  }

  public static <E extends Enum<E>> E choice(String text, E[] constants) {
    for (E constant : constants) {
      if (constant.name().equalsIgnoreCase(text)) {
        return constant;
      }
    }
    throw new IllegalArgumentException(
        "'" + text + "' is not one of " + String.join(", ", of(constants)));
  }

  public static long whole(String text, long lowest, long highest) {
    String complaint = "'" + text + "' is not a whole number from " + lowest + " to " + highest;
    long value;
    try {
      value = new BigDecimal(text.strip()).longValueExact();
    } catch (NumberFormatException | ArithmeticException e) {
      throw new IllegalArgumentException(complaint, e);
    }
    if (value < lowest || value > highest) {
      throw new IllegalArgumentException(complaint);
    }
    return value;
  }

  /** A number that is finite as a float. */
  public static double number(String text) {
    double value;
    try {
      value = new BigDecimal(text.strip()).doubleValue();
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("'" + text + "' is not a number, such as 0.5", e);
    }
    if (!Float.isFinite((float) value)) {
      throw new IllegalArgumentException("'" + text + "' is too large");
    }
    return value;
  }

  /** The end of a message about an unknown word, if it is close to a known one. */
  public static Optional<String> suggestion(String word, List<String> known) {
    return Optional.of(Spelling.hint(word, known)).filter(h -> !h.isEmpty()).map(h -> "; " + h);
  }

  /** A number and a noun, such as {@code 1 file} or {@code 2 files}. */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
