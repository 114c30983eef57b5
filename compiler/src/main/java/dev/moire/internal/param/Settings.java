package dev.moire.internal.param;

import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.syntax.Diagnostic;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes settings of the items of a list, the same for a script's default and for {@code -D}. Each
 * method throws {@link IllegalArgumentException}, with a message for the user, if they do not fit.
 */
public final class Settings {
  private Settings() {}

  public static Setting.Colour colour(List<String> items) {
    require(items.size() == 1, "a colour is one value, such as #ff8800");
    return new Setting.Colour(Rgba.parse(items.getFirst().strip()));
  }

  public static Setting.Point point(List<Float> numbers) {
    require(numbers.size() == 2, "a point is two numbers, such as 0.2,-0.1");
    return new Setting.Point(numbers.get(0), numbers.get(1));
  }

  /** Takes the x and y of each knot in turn. */
  public static Setting.Curve curve(List<Float> numbers) {
    require(
        numbers.size() >= 4 && numbers.size() % 2 == 0,
        "a curve is two or more x,y pairs, such as 0,0,0.5,0.7,1,1");
    List<Setting.Point> knots = new ArrayList<>();
    for (int i = 0; i < numbers.size(); i += 2) {
      var knot = new Setting.Point(numbers.get(i), numbers.get(i + 1));
      require(knot.x() >= 0 && knot.x() <= 1, "the x values of a curve must lie in 0..1");
      require(
          knots.isEmpty() || knots.getLast().x() < knot.x(), "the x values of a curve must rise");
      knots.add(knot);
    }
    return new Setting.Curve(List.copyOf(knots));
  }

  /** Takes colours, each evenly spaced unless it is placed as in {@code #f00@0.3}. */
  public static Setting.Gradient gradient(List<String> items) {
    require(items.size() >= 2, "a gradient is two or more colours, such as #000,#f00,#fff");
    List<Setting.Stop> stops = new ArrayList<>();
    for (String item : items) {
      String[] parts = item.split("@", 2);
      float position =
          parts.length == 2 ? number(parts[1]) : evenPosition(stops.size(), items.size());
      require(position >= 0 && position <= 1, "the positions of a gradient must lie in 0..1");
      require(
          stops.isEmpty() || stops.getLast().position() <= position,
          "the positions of a gradient must not fall");
      stops.add(new Setting.Stop(position, Rgba.parse(parts[0].strip())));
    }
    return new Setting.Gradient(List.copyOf(stops));
  }

  static float evenPosition(int index, int count) {
    return (float) index / (count - 1);
  }

  /** A finite decimal number. */
  static float number(String text) {
    String digits = text.strip();
    require(
        digits.matches("[+-]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?\\d++)?"),
        Diagnostic.quote(digits) + " is not a number" + slip(digits));
    float value = Float.parseFloat(digits);
    require(Float.isFinite(value), Diagnostic.quote(digits) + " is too large");
    return value;
  }

  private static String slip(String text) {
    if (text.contains(",")) {
      return "; the decimal mark is a point";
    }
    return text.startsWith("−") || text.startsWith("–")
        ? "; type a plain - for the typographic minus"
        : "";
  }

  static void require(boolean condition, String message) {
    if (!condition) {
      throw new IllegalArgumentException(message);
    }
  }
}
