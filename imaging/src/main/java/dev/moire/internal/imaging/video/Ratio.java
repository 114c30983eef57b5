package dev.moire.internal.imaging.video;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A positive fraction in its lowest terms, such as the 30000/1001 frames a second of NTSC. */
public record Ratio(long numerator, long denominator) implements Serializable {
  public static final Ratio ONE = new Ratio(1, 1);

  private static final Pattern TEXT = Pattern.compile("0*([1-9]\\d{0,9})[/:]0*([1-9]\\d{0,9})");

  public Ratio {
    if (numerator < 1 || denominator < 1) {
      throw new IllegalArgumentException(numerator + "/" + denominator + " is not positive");
    }
    long divisor = BigInteger.valueOf(numerator).gcd(BigInteger.valueOf(denominator)).longValue();
    numerator /= divisor;
    denominator /= divisor;
  }

  /** Reads {@code 25/1} or {@code 4:3}; empty for anything else, {@code 0/0} included. */
  public static Optional<Ratio> parse(String text) {
    Matcher parts = TEXT.matcher(text);
    return parts.matches()
        ? Optional.of(new Ratio(Long.parseLong(parts.group(1)), Long.parseLong(parts.group(2))))
        : Optional.empty();
  }

  /** A frame rate to a thousandth. 23.976, 29.97 and their like stand for NTSC's fractions. */
  public static Ratio ofRate(double rate) {
    long whole = Math.round(rate * 1.001);
    return whole % 6 == 0 && whole > 0 && Math.abs(rate - whole / 1.001) < 0.0015
        ? new Ratio(whole * 1000, 1001)
        : new Ratio(Math.round(rate * 1000), 1000);
  }

  public double value() {
    return (double) numerator / denominator;
  }

  public Ratio inverse() {
    return new Ratio(/* numerator= */ denominator, /* denominator= */ numerator);
  }

  /** This many times a number, with no error where the result is a round one. */
  public double times(long count) {
    return (double) count * numerator / denominator;
  }

  @Override
  public String toString() {
    return numerator + "/" + denominator;
  }
}
