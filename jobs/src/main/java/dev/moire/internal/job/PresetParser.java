package dev.moire.internal.job;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the JSON of a preset. A key that it does not know is refused, as a likely misspelling. */
public final class PresetParser {
  private static final Pattern POSITION = Pattern.compile(" at line \\d+ column \\d+");

  private PresetParser() {}

  /** Reads the text of a file, which gives messages their name and paths their base. */
  public static Preset parse(String json, Path file) {
    try {
      var gson = new GsonBuilder().setStrictness(Strictness.STRICT).create();
      return preset(object(gson.fromJson(json, JsonElement.class), "a preset"), file);
    } catch (JsonParseException e) {
      Matcher position = POSITION.matcher(String.valueOf(e.getMessage()));
      throw JobException.failure(
          file + ": not valid JSON" + (position.find() ? position.group() : ""));
    } catch (IllegalArgumentException e) {
      throw JobException.failure(file + ": " + e.getMessage());
    }
  }

  private static Preset preset(JsonObject root, Path file) {
    if (!root.has("version")) {
      throw new IllegalArgumentException("not a preset: it has no \"version\"");
    }
    long version = Words.whole(text(root.get("version"), "version"), 1, Integer.MAX_VALUE);
    if (version > PresetFile.VERSION) {
      throw new IllegalArgumentException(
          "this preset has version "
              + version
              + " and needs a newer Moire; this one reads version "
              + PresetFile.VERSION);
    }
    allowOnly(root, List.of("version", "steps", "settings"));
    JsonElement list = root.get("steps");
    if (list == null || !list.isJsonArray()) {
      throw new IllegalArgumentException("\"steps\" must be a list");
    }
    List<Step> steps = new ArrayList<>();
    for (JsonElement step : list.getAsJsonArray()) {
      steps.add(step(object(step, "a step"), file));
    }
    return new Preset(steps, setup(member(root, "settings")));
  }

  private static Step step(JsonObject json, Path file) {
    allowOnly(json, List.of("filter", "file", "source", "values", "images", "enabled"));
    List<String> places = Stream.of("filter", "file", "source").filter(json::has).toList();
    if (places.size() != 1) {
      throw new IllegalArgumentException("a step needs one of \"filter\", \"file\" and \"source\"");
    }
    String place = text(json.get(places.getFirst()), places.getFirst());
    FilterRef filter =
        switch (places.getFirst()) {
          case "filter" -> new FilterRef.Named(place);
          case "file" -> new FilterRef.File(file.resolveSibling(place));
          default -> new FilterRef.Inline(place);
        };
    Map<String, String> values = new LinkedHashMap<>();
    member(json, "values").asMap().forEach((name, value) -> values.put(name, value(value, name)));
    Map<String, Path> images = new LinkedHashMap<>();
    member(json, "images")
        .asMap()
        .forEach((name, value) -> images.put(name, file.resolveSibling(text(value, name))));
    return new Step(filter, values, images, !json.has("enabled") || enabled(json.get("enabled")));
  }

  private static boolean enabled(JsonElement json) {
    if (!isBoolean(json)) {
      throw new IllegalArgumentException("\"enabled\" must be true or false");
    }
    return json.getAsBoolean();
  }

  private static Setup setup(JsonObject json) {
    allowOnly(json, Arrays.stream(SetupKey.values()).map(SetupKey::word).toList());
    Setup setup = Setup.DEFAULT;
    for (SetupKey key : SetupKey.values()) {
      if (json.has(key.word())) {
        String text = text(json.get(key.word()), key.word());
        try {
          setup = key.apply(setup, text);
        } catch (IllegalArgumentException e) {
          throw new IllegalArgumentException(key.word() + ": " + e.getMessage(), e);
        }
      }
    }
    return setup;
  }

  /** A parameter's value as {@code -D} spells it; a list stands for its items with commas. */
  private static String value(JsonElement json, String name) {
    if (json.isJsonArray()) {
      return json.getAsJsonArray().asList().stream()
          .map(item -> text(item, name))
          .collect(Collectors.joining(","));
    }
    if (isBoolean(json)) {
      return json.getAsBoolean() ? "1" : "0";
    }
    return text(json, name);
  }

  private static boolean isBoolean(JsonElement json) {
    return json.isJsonPrimitive() && json.getAsJsonPrimitive().isBoolean();
  }

  private static String text(JsonElement json, String key) {
    if (!json.isJsonPrimitive()) {
      throw new IllegalArgumentException("\"" + key + "\" must be a string or a number");
    }
    return json.getAsString();
  }

  private static JsonObject member(JsonObject parent, String key) {
    return parent.has(key) ? object(parent.get(key), "\"" + key + "\"") : new JsonObject();
  }

  private static JsonObject object(@Nullable JsonElement json, String what) {
    if (json == null || !json.isJsonObject()) {
      throw new IllegalArgumentException(what + " must be a JSON object");
    }
    return json.getAsJsonObject();
  }

  private static void allowOnly(JsonObject json, List<String> keys) {
    for (String key : json.keySet()) {
      if (!keys.contains(key)) {
        throw new IllegalArgumentException(
            "unknown key \"" + key + "\"; the keys here are " + String.join(", ", keys));
      }
    }
  }
}
