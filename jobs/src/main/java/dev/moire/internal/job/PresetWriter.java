package dev.moire.internal.job;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.moire.internal.document.BlendMode;
import dev.moire.internal.document.BrushStroke;
import dev.moire.internal.document.Compositing;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Mask;
import dev.moire.internal.document.SetupKey;
import dev.moire.internal.document.Step;
import dev.moire.internal.document.Words;
import dev.moire.internal.param.SettingText;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes a document as the JSON of a preset, which {@link PresetReader} reads back as equal. */
public final class PresetWriter {
  private final Function<Path, String> paths;

  /** The function spells each path. */
  public PresetWriter(Function<Path, String> paths) {
    this.paths = paths;
  }

  public JsonObject write(Document document) {
    var steps = new JsonArray();
    document.steps().forEach(step -> steps.add(step(step)));
    var settings = new JsonObject();
    SetupKey.changes(document.setup())
        .forEach(
            (key, text) ->
                settings.add(key.word(), key.isSwitch() ? new JsonPrimitive(true) : value(text)));
    var root = new JsonObject();
    root.addProperty("version", PresetFile.VERSION);
    root.add("steps", steps);
    document.output().ifPresent(name -> root.addProperty("output", name));
    addUnlessEmpty(root, "settings", settings);
    return root;
  }

  /** Adds the one member that says where a script is. */
  public void addFilter(FilterRef filter, JsonObject json) {
    switch (filter) {
      case FilterRef.Named(String name) -> json.addProperty("filter", name);
      case FilterRef.File(Path path) -> json.addProperty("file", paths.apply(path));
      case FilterRef.Inline(String source) -> json.addProperty("source", source);
    }
  }

  private JsonObject step(Step step) {
    var json = new JsonObject();
    step.name().ifPresent(name -> json.addProperty("name", name));
    addFilter(step.filter(), json);
    addValues(step.values(), json);
    var images = new JsonObject();
    step.images().forEach((name, image) -> images.add(name, image(image)));
    addUnlessEmpty(json, "images", images);
    step.compositing().ifPresent(compositing -> addCompositing(compositing, json));
    if (!step.enabled()) {
      json.addProperty("enabled", false);
    }
    step.position().ifPresent(position -> json.add("position", position(position)));
    return json;
  }

  private void addCompositing(Compositing compositing, JsonObject json) {
    json.add("opacity", value(compositing.opacity()));
    if (compositing.mode() != BlendMode.NORMAL) {
      json.addProperty("blend", Words.of(compositing.mode()));
    }
    compositing.mask().ifPresent(mask -> json.add("mask", mask(mask)));
  }

  private JsonElement mask(Mask mask) {
    if (mask.isPlainImage()) {
      return image(mask.image().orElseThrow());
    }
    JsonObject json =
        mask.image()
            .map(image -> single("image", image(image)))
            .orElseGet(() -> single("kind", new JsonPrimitive(Words.of(mask.kind()))));
    addValues(mask.values(), json);
    return json;
  }

  private static void addValues(Map<String, String> texts, JsonObject owner) {
    var values = new JsonObject();
    texts.forEach((name, text) -> values.add(name, value(text)));
    addUnlessEmpty(owner, "values", values);
  }

  private static JsonObject painted(ImageRef.Painted mask) {
    var strokes = new JsonArray();
    for (BrushStroke stroke : mask.strokes()) {
      JsonObject json = single("radius", value(SettingText.format(stroke.radius())));
      json.add("softness", value(SettingText.format(stroke.softness())));
      json.addProperty(
          stroke.erases() ? "erase" : "paint",
          stroke.points().stream()
              .map(point -> SettingText.format(point.x()) + "," + SettingText.format(point.y()))
              .collect(Collectors.joining(" ")));
      strokes.add(json);
    }
    JsonObject json = single("shape", value(SettingText.format(mask.shape())));
    json.add("strokes", strokes);
    return json;
  }

  private JsonElement image(ImageRef image) {
    return switch (image) {
      case ImageRef.File(Path path) -> new JsonPrimitive(paths.apply(path));
      case ImageRef.Input(int index) -> single("input", new JsonPrimitive(index + 1));
      case ImageRef.Result(String step) -> single("step", new JsonPrimitive(step));
      case ImageRef.Text(String words) -> single("text", new JsonPrimitive(words));
      case ImageRef.Painted mask -> painted(mask);
      case ImageRef.Memory _ ->
          throw JobException.failure("a preset cannot hold an image that is in no file");
    };
  }

  private static JsonArray position(Step.Position position) {
    var json = new JsonArray();
    json.add(value(SettingText.format(position.x())));
    json.add(value(SettingText.format(position.y())));
    return json;
  }

  private static JsonObject single(String key, JsonElement value) {
    var json = new JsonObject();
    json.add(key, value);
    return json;
  }

  /** A JSON number where that reads back as the same text. */
  private static JsonPrimitive value(String text) {
    return text.matches("-?\\d{1,9}(\\.\\d{1,9})?") && new BigDecimal(text).toString().equals(text)
        ? new JsonPrimitive(new BigDecimal(text))
        : new JsonPrimitive(text);
  }

  private static void addUnlessEmpty(JsonObject parent, String key, JsonObject child) {
    if (!child.isEmpty()) {
      parent.add(key, child);
    }
  }
}
