package dev.moire.internal.glsl;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Lines;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the fields of a shader's JSON. A missing one is empty, and one of the wrong shape an {@link
 * IllegalArgumentException}.
 */
record JsonFields(JsonObject object) {
  static JsonFields of(JsonElement element, String what) {
    if (!element.isJsonObject()) {
      throw new IllegalArgumentException(what + " must be an object in braces");
    }
    return new JsonFields(element.getAsJsonObject());
  }

  /** Parses the JSON between two offsets. An error points at its line. */
  static JsonElement parse(Source source, int start, int end) throws ScriptException {
    try {
      return JsonParser.parseString(source.text().substring(start, end));
    } catch (JsonParseException e) {
      Matcher place =
          Pattern.compile("at line (\\d{1,9})").matcher(Objects.toString(e.getMessage()));
      Lines lines = source.lines();
      int line = lines.line(start) + (place.find() ? Integer.parseInt(place.group(1)) - 1 : 0);
      throw new ScriptException(
          Diagnostic.error(
              source,
              lines.span(Math.min(line, lines.line(end))),
              "the JSON is not valid here",
              "look for a missing comma, quote or bracket"));
    }
  }

  /** Keys are found in any case, as hosts of ISF find them. */
  Optional<JsonElement> get(String key) {
    return object.entrySet().stream()
        .filter(entry -> entry.getKey().equalsIgnoreCase(key))
        .map(Map.Entry::getValue)
        .filter(value -> !value.isJsonNull())
        .findFirst();
  }

  String text(String key) {
    return get(key).map(value -> text(value, key)).orElse("");
  }

  boolean flag(String key) {
    return !List.of("", "false", "0", "0.0").contains(text(key).toLowerCase(Locale.ROOT));
  }

  JsonFields child(String key) {
    return of(get(key).orElseGet(JsonObject::new), key);
  }

  List<JsonFields> children(String key) {
    return items(key).stream().map(item -> of(item, "each item of " + key)).toList();
  }

  List<String> texts(String key) {
    return items(key).stream().map(item -> text(item, key)).toList();
  }

  /** A number, a truth value or a list of them. */
  List<Float> numbers(String key) {
    return texts(key).stream().map(item -> number(item, key)).toList();
  }

  /** A single value counts as a list of one. A comma before the closing bracket adds nothing. */
  private List<JsonElement> items(String key) {
    return get(key)
        .map(value -> value.isJsonArray() ? value.getAsJsonArray().asList() : List.of(value))
        .orElse(List.of())
        .stream()
        .filter(item -> !item.isJsonNull())
        .toList();
  }

  private static String text(JsonElement value, String key) {
    if (!value.isJsonPrimitive()) {
      throw new IllegalArgumentException(key + " must be a text or a number");
    }
    return value.getAsString();
  }

  private static float number(String item, String key) {
    try {
      float number = item.equals("true") ? 1 : item.equals("false") ? 0 : Float.parseFloat(item);
      if (Float.isFinite(number)) {
        return number;
      }
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(
          key + " must be a number, and is " + Diagnostic.quote(item), e);
    }
    throw new IllegalArgumentException(key + " is too large");
  }
}
