package dev.moire.internal.imaging.clip;

import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The file names of an animation's frames, which count from 0. */
public record FrameNames(String prefix, int digits, String suffix) {
  private static final Pattern NUMBER = Pattern.compile("%(?:0([1-9]))?d");
  private static final int USUAL_DIGITS = 4;

  /** Whether the last part of a path says where the number goes, as {@code %d} or {@code %04d}. */
  public static boolean isPattern(String name) {
    return NUMBER.matcher(name.substring(name.lastIndexOf(java.io.File.separatorChar) + 1)).find();
  }

  /** The names from a pattern, or else with a dash and the number before the extension. */
  public static FrameNames of(String name, int frames) {
    Matcher number = NUMBER.matcher(name);
    if (number.find()) {
      int digits = number.group(1) == null ? 1 : Integer.parseInt(number.group(1));
      return new FrameNames(
          name.substring(0, number.start()), digits, name.substring(number.end()));
    }
    int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
    int digits = Math.max(USUAL_DIGITS, Integer.toString(frames - 1).length());
    return new FrameNames(name.substring(0, dot) + "-", digits, name.substring(dot));
  }

  /** The number of the frame that has a name, if any has. */
  public OptionalInt number(String name) {
    Matcher digits =
        Pattern.compile(Pattern.quote(prefix) + "(\\d{1,9})" + Pattern.quote(suffix)).matcher(name);
    return digits.matches() && name.equals(name(Integer.parseInt(digits.group(1))))
        ? OptionalInt.of(Integer.parseInt(digits.group(1)))
        : OptionalInt.empty();
  }

  public String name(int number) {
    String text = Integer.toString(number);
    return prefix + "0".repeat(Math.max(0, digits - text.length())) + text + suffix;
  }
}
