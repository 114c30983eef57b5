package dev.moire.internal.bench;

import java.math.BigDecimal;
import java.math.MathContext;

/** Spells measurements to three significant digits, which is more than they are good for. */
final class Figures {
  private Figures() {}

  static String of(double value) {
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3));
    return rounded.setScale(rounded.scale() + 3 - rounded.precision()).toPlainString();
  }

  static String ratio(double value) {
    return of(value) + "x";
  }

  /** A ratio, with the two times that it is of. */
  static String comparison(double ratio, double ours, double theirs) {
    return ratio(ratio) + " (" + duration(ours) + " against " + duration(theirs) + ")";
  }

  static String duration(double seconds) {
    return seconds < 1 ? of(seconds * 1000) + " ms" : of(seconds) + " s";
  }
}
