package dev.moire.internal.document;

import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.param.SettingText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads {@link Keys}: one value, or several {@code VALUE[@TIME][:EASING]} joined by two dots. */
final class KeysText {
  private static final Pattern DEGREES =
      Pattern.compile("(?i)([^a-z°]+(?:e[-+]?\\d+)?)(?:deg|°)\\s*");

  /** The time of a key that was given none. */
  private static final float UNPLACED = Float.NaN;

  private KeysText() {}

  static Keys parse(Parameter parameter, String text) {
    if (!text.contains("..") || parameter.choices().contains(text.strip())) {
      return Keys.constant(value(parameter, text));
    }
    if (text.contains("...")) {
      throw new IllegalArgumentException("'" + text + "' is unclear; write a sweep like 0..0.5");
    }
    List<Keys.Key> keys = new ArrayList<>();
    for (String part : text.split("\\.\\.", -1)) {
      keys.add(key(parameter, part));
      if (knobs(keys.getLast().value()) != knobs(keys.getFirst().value())) {
        throw new IllegalArgumentException("each key needs as many points as the first");
      }
    }
    place(keys);
    return new Keys(parameter.kind(), keys);
  }

  static String format(Parameter parameter, List<Keys.Key> keys) {
    if (keys.size() == 1) {
      return SettingText.format(parameter, keys.getFirst().value());
    }
    return keys.stream()
        .map(
            key ->
                SettingText.format(parameter, key.value())
                    + timeMark(parameter)
                    + SettingText.format(key.time())
                    + key.easing().map(easing -> ":" + easing.word()).orElse(""))
        .collect(Collectors.joining(".."));
  }

  /** A single @ places a colour of a gradient. */
  private static String timeMark(Parameter parameter) {
    return parameter.kind() == Parameter.Kind.GRADIENT ? "@@" : "@";
  }

  private static Keys.Key key(Parameter parameter, String text) {
    String[] eased = text.split(":", 2);
    String[] placed = eased[0].split(timeMark(parameter), 2);
    return new Keys.Key(
        value(parameter, placed[0]),
        placed.length == 2 ? time(placed[1]) : UNPLACED,
        eased.length == 2 ? Optional.of(Easing.parse(eased[1])) : Optional.empty());
  }

  private static float time(String text) {
    double time = Words.number(text);
    if (time < 0 || time > 1) {
      throw new IllegalArgumentException("the time of a key must be from 0 to 1");
    }
    return (float) time;
  }

  private static Setting value(Parameter parameter, String text) {
    if (parameter.kind() == Parameter.Kind.FLOAT) {
      Matcher degrees = DEGREES.matcher(text);
      if (degrees.matches()
          && SettingText.parse(parameter, degrees.group(1))
              instanceof Setting.Scalar(float angle)) {
        return new Setting.Scalar((float) Math.toRadians(angle));
      }
    }
    return SettingText.parse(parameter, text);
  }

  private static int knobs(Setting value) {
    if (value instanceof Setting.Curve curve) {
      return curve.knots().size();
    }
    return value instanceof Setting.Gradient gradient ? gradient.stops().size() : 0;
  }

  /** Puts the outer keys at 0 and 1 and spreads the others evenly, unless they have times. */
  private static void place(List<Keys.Key> keys) {
    placeAt(keys, 0, 0);
    placeAt(keys, keys.size() - 1, 1);
    int last = 0;
    for (int i = 1; i < keys.size(); i++) {
      float from = keys.get(last).time();
      float to = keys.get(i).time();
      if (to < from) {
        throw new IllegalArgumentException("the times of the keys must not fall");
      }
      if (!Float.isNaN(to)) {
        for (int between = last + 1; between < i; between++) {
          placeAt(keys, between, from + (to - from) * (between - last) / (i - last));
        }
        last = i;
      }
    }
  }

  private static void placeAt(List<Keys.Key> keys, int index, float time) {
    Keys.Key key = keys.get(index);
    if (Float.isNaN(key.time())) {
      keys.set(index, new Keys.Key(key.value(), time, key.easing()));
    }
  }
}
