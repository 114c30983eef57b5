package dev.moire.internal.param;

import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.syntax.Diagnostic;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Reads and writes settings as {@code -D} and presets spell them, whatever the locale. */
public final class SettingText {
  private SettingText() {}

  /**
   * Reads a value for a parameter that is not an image.
   *
   * @throws IllegalArgumentException with a message for the user, if the text is malformed
   */
  public static Setting parse(Parameter parameter, String text) {
    return switch (parameter.kind()) {
      case INT -> new Setting.Scalar(truncate(Settings.number(text)));
      case FLOAT -> new Setting.Scalar(Settings.number(text));
      case BOOL -> new Setting.Scalar(truth(text.strip()) ? 1 : 0);
      case CHOICE -> new Setting.Scalar(choice(parameter.choices(), text.strip()));
      case COLOR -> Settings.colour(items(text));
      case POINT -> Settings.point(numbers(text));
      case CURVE -> Settings.curve(numbers(text));
      case GRADIENT -> Settings.gradient(items(text));
      case IMAGE -> throw new IllegalArgumentException("an image is given as a file");
    };
  }

  /** Text that {@link #parse} reads back as the same value. */
  public static String format(Parameter parameter, Setting value) {
    return switch (value) {
      case Setting.Scalar(float index) when isChoice(parameter, index) ->
          parameter.choices().get((int) index);
      case Setting.Scalar(float number) -> format(number);
      case Setting.Colour(Rgba colour) -> colour.hex();
      case Setting.Point point -> format(point);
      case Setting.Curve curve ->
          curve.knots().stream().map(SettingText::format).collect(Collectors.joining(","));
      case Setting.Gradient gradient -> format(gradient.stops());
    };
  }

  private static float truncate(float value) {
    return (float) (value < 0 ? Math.ceil(value) : Math.floor(value)) + 0f;
  }

  private static boolean truth(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> {
        Settings.require(
            text.matches("[-+.\\d].*"), Diagnostic.quote(text) + " is neither 0 nor 1");
        yield Settings.number(text) != 0;
      }
    };
  }

  /** A choice by its name, or else by its index. */
  private static int choice(List<String> choices, String text) {
    int index = choices.indexOf(text);
    if (index < 0 && text.matches("\\d{1,9}")) {
      index = Integer.parseInt(text);
    }
    Settings.require(
        index >= 0 && index < choices.size(),
        Diagnostic.quote(text) + " is not one of: " + String.join(", ", choices));
    return index;
  }

  private static boolean isChoice(Parameter parameter, float index) {
    return index >= 0 && index < parameter.choices().size();
  }

  private static List<String> items(String text) {
    return List.of(text.split(",", -1));
  }

  private static List<Float> numbers(String text) {
    return items(text).stream().map(Settings::number).toList();
  }

  private static String format(Setting.Point point) {
    return format(point.x()) + "," + format(point.y());
  }

  private static String format(List<Setting.Stop> stops) {
    var text = new StringJoiner(",");
    for (int i = 0; i < stops.size(); i++) {
      Setting.Stop stop = stops.get(i);
      boolean isEven = stop.position() == Settings.evenPosition(i, stops.size());
      text.add(stop.colour().hex() + (isEven ? "" : "@" + format(stop.position())));
    }
    return text.toString();
  }

  /** The fewest digits that tell a number from its neighbours, with no exponent. */
  public static String format(float number) {
    return new BigDecimal(Float.toString(number)).stripTrailingZeros().toPlainString();
  }
}
