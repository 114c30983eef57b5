package dev.moire.internal.job;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import dev.moire.internal.document.BlendMode;
import dev.moire.internal.document.BrushStroke;
import dev.moire.internal.document.Compositing;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Mask;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.SetupKey;
import dev.moire.internal.document.Step;
import dev.moire.internal.document.Words;
import dev.moire.internal.param.Setting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the JSON of a preset; version 1 is a subset of version 2. A key that it does not know is
 * refused, as a likely misspelling. Every failure is a {@link JobException}.
 */
public final class PresetReader {
  private static final Pattern POSITION = Pattern.compile(" at line \\d+ column \\d+");

  private static final List<String> PLACES = List.of("filter", "file", "source");
  private static final List<String> STEP_KEYS =
      List.of(
          "name",
          "filter",
          "file",
          "source",
          "values",
          "images",
          "opacity",
          "blend",
          "mask",
          "enabled",
          "position");

  private final String origin;
  private final Function<String, Path> paths;

  /** Messages start with the origin, and the function reads each path. */
  public PresetReader(String origin, Function<String, Path> paths) {
    this.origin = origin;
    this.paths = paths;
  }

  /** A reader for a file, to whose folder its paths are relative. */
  public static PresetReader of(Path file) {
    return new PresetReader(file.toString(), file::resolveSibling);
  }

  public JsonObject parse(String json) {
    try {
      var gson = new GsonBuilder().setStrictness(Strictness.STRICT).create();
      JsonElement root = gson.fromJson(json, JsonElement.class);
      return reporting(() -> object(root, "a preset"));
    } catch (JsonParseException e) {
      Matcher position = POSITION.matcher(String.valueOf(e.getMessage()));
      throw JobException.failure(
          origin + ": not valid JSON" + (position.find() ? position.group() : ""));
    }
  }

  public Document read(JsonObject root) {
    return reporting(() -> document(root));
  }

  /** Reads the one member of an object that says where a script is. */
  public FilterRef readFilter(JsonObject json) {
    return reporting(() -> filter(json));
  }

  private <T> T reporting(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (IllegalArgumentException e) {
      throw JobException.failure(origin + ": " + e.getMessage());
    }
  }

  private Document document(JsonObject root) {
    if (!root.has("version")) {
      throw new IllegalArgumentException("not a preset: it has no \"version\"");
    }
    long version = Words.whole(text(root.get("version"), "version"), 1, Integer.MAX_VALUE);
    if (version > PresetFile.VERSION) {
      throw new IllegalArgumentException(
          "this preset has version "
              + version
              + " and needs a newer Moire; this one reads up to version "
              + PresetFile.VERSION);
    }
    allowOnly(root, List.of("version", "steps", "output", "settings", "editor"));
    JsonElement list = root.get("steps");
    if (list == null || !list.isJsonArray()) {
      throw new IllegalArgumentException("\"steps\" must be a list");
    }
    List<Step> steps = new ArrayList<>();
    for (JsonElement step : list.getAsJsonArray()) {
      try {
        steps.add(step(object(step, "a step")));
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException("step " + (steps.size() + 1) + ": " + e.getMessage(), e);
      }
    }
    return new Document(steps, optionalText(root, "output"), setup(member(root, "settings")));
  }

  private Step step(JsonObject json) {
    allowOnly(json, STEP_KEYS);

    Map<String, ImageRef> images = new LinkedHashMap<>();
    member(json, "images").asMap().forEach((name, value) -> images.put(name, image(value, name)));
    return new Step(
        filter(json),
        values(json),
        images,
        !json.has("enabled") || enabled(json.get("enabled")),
        optionalText(json, "name"),
        compositing(json),
        Optional.ofNullable(json.get("position")).map(PresetReader::position));
  }

  private FilterRef filter(JsonObject json) {
    List<String> places = PLACES.stream().filter(json::has).toList();
    if (places.size() != 1) {
      throw new IllegalArgumentException("a step needs one of \"filter\", \"file\" and \"source\"");
    }
    String place = text(json.get(places.getFirst()), places.getFirst());
    return switch (places.getFirst()) {
      case "filter" -> new FilterRef.Named(place);
      case "file" -> new FilterRef.File(paths.apply(place));
      default -> new FilterRef.Inline(place);
    };
  }

  private Optional<Compositing> compositing(JsonObject json) {
    if (Stream.of("opacity", "blend", "mask").noneMatch(json::has)) {
      return Optional.empty();
    }
    return Optional.of(
        new Compositing(
            optionalText(json, "opacity").orElse(Compositing.NEUTRAL.opacity()),
            optionalText(json, "blend").map(BlendMode::parse).orElse(BlendMode.NORMAL),
            Optional.ofNullable(json.get("mask")).map(this::mask)));
  }

  private Mask mask(JsonElement json) {
    if (!(json instanceof JsonObject mask && (mask.has("kind") || mask.has("image")))) {
      return Mask.of(image(json, "mask"));
    }
    allowOnly(mask, List.of("kind", "image", "values"));
    return new Mask(
        optionalText(mask, "kind")
            .map(word -> Words.choice(word, Mask.Kind.values()))
            .orElse(Mask.Kind.IMAGE),
        values(mask),
        Optional.ofNullable(mask.get("image")).map(image -> image(image, "image")));
  }

  private static Map<String, String> values(JsonObject owner) {
    Map<String, String> values = new LinkedHashMap<>();
    member(owner, "values").asMap().forEach((name, value) -> values.put(name, value(value, name)));
    return values;
  }

  private static ImageRef painted(JsonObject json) {
    if (!(json.get("strokes") instanceof JsonArray strokes)) {
      throw new IllegalArgumentException("\"strokes\" must be a list");
    }
    return new ImageRef.Painted(
        number(json, "shape"),
        strokes.asList().stream().map(stroke -> stroke(object(stroke, "a stroke"))).toList());
  }

  private static BrushStroke stroke(JsonObject json) {
    allowOnly(json, List.of("radius", "softness", "paint", "erase"));
    if (json.has("paint") == json.has("erase")) {
      throw new IllegalArgumentException("a stroke needs either \"paint\" or \"erase\"");
    }
    String key = json.has("erase") ? "erase" : "paint";
    String[] numbers = value(json.get(key), key).strip().split("[,\\s]+", -1);
    if (numbers.length % 2 != 0) {
      throw new IllegalArgumentException("each point of a stroke needs two numbers");
    }
    List<Setting.Point> points = new ArrayList<>();
    for (int i = 0; i < numbers.length; i += 2) {
      points.add(
          new Setting.Point(
              (float) Words.number(numbers[i]), (float) Words.number(numbers[i + 1])));
    }
    return new BrushStroke(
        number(json, "radius"), number(json, "softness"), json.has("erase"), points);
  }

  private static float number(JsonObject json, String key) {
    return (float)
        Words.number(
            optionalText(json, key)
                .orElseThrow(() -> new IllegalArgumentException("\"" + key + "\" is missing")));
  }

  private ImageRef image(JsonElement json, String key) {
    if (json.isJsonPrimitive()) {
      return new ImageRef.File(paths.apply(json.getAsString()));
    }
    Set<String> keys = json.isJsonObject() ? json.getAsJsonObject().keySet() : Set.of();
    if (keys.equals(Set.of("step"))) {
      return new ImageRef.Result(text(json.getAsJsonObject().get("step"), "step"));
    }
    if (keys.equals(Set.of("text"))) {
      return new ImageRef.Text(text(json.getAsJsonObject().get("text"), "text"));
    }
    if (keys.equals(Set.of("shape", "strokes")) && (key.equals("mask") || key.equals("image"))) {
      return painted(json.getAsJsonObject());
    }
    if (keys.equals(Set.of("input"))) {
      String number = text(json.getAsJsonObject().get("input"), "input");
      return new ImageRef.Input((int) Words.whole(number, 1, ImageRef.Input.MAX_COUNT) - 1);
    }
    throw new IllegalArgumentException(
        "\""
            + key
            + "\" must be a file's name, {\"input\": 1}, {\"text\": \"WORDS\"} or {\"step\":"
            + " \"NAME\"}");
  }

  private static Step.Position position(JsonElement json) {
    if (!json.isJsonArray() || json.getAsJsonArray().size() != 2) {
      throw new IllegalArgumentException("\"position\" must be a list of two numbers");
    }
    return new Step.Position(
        (float) Words.number(text(json.getAsJsonArray().get(0), "position")),
        (float) Words.number(text(json.getAsJsonArray().get(1), "position")));
  }

  private static Optional<String> optionalText(JsonObject json, String key) {
    return Optional.ofNullable(json.get(key)).map(value -> text(value, key));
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
