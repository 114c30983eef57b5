package dev.moire.internal.job;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.moire.internal.imaging.write.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Presets as JSON files. Paths in a file are relative to its folder. Every failure is a {@link
 * JobException} that names the file.
 */
public final class PresetFile {
  static final int VERSION = 1;
  private static final int MAX_BYTES = 16 << 20;

  private PresetFile() {}

  public static Preset read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw JobException.failure(file + ": a preset may have 16 MB at most");
      }
      String json = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return PresetParser.parse(json, file);
    } catch (CharacterCodingException _) {
      throw JobException.failure(file + ": not a preset, which is JSON text saved as UTF-8");
    } catch (IOException e) {
      throw JobException.about(file, e);
    }
  }

  public static void write(Preset preset, Path file) {
    Path folder = file.toAbsolutePath().resolveSibling("");
    var steps = new JsonArray();
    preset.steps().forEach(step -> steps.add(json(step, folder)));
    var settings = new JsonObject();
    SetupKey.changes(preset.setup()).forEach((key, text) -> settings.add(key.word(), json(text)));
    var root = new JsonObject();
    root.addProperty("version", VERSION);
    root.add("steps", steps);
    addUnlessEmpty(root, "settings", settings);
    String text = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(root);
    try (OutputFile out = OutputFile.beside(file)) {
      out.stream().write((text + "\n").getBytes(StandardCharsets.UTF_8));
      out.commit();
    } catch (IOException e) {
      throw JobException.about(file, e);
    }
  }

  private static JsonObject json(Step step, Path folder) {
    var json = new JsonObject();
    switch (step.filter()) {
      case FilterRef.Named(String name) -> json.addProperty("filter", name);
      case FilterRef.File(Path path) -> json.addProperty("file", relative(path, folder));
      case FilterRef.Inline(String source) -> json.addProperty("source", source);
    }
    var values = new JsonObject();
    step.values().forEach((name, text) -> values.add(name, json(text)));
    addUnlessEmpty(json, "values", values);
    var images = new JsonObject();
    step.images().forEach((name, path) -> images.addProperty(name, relative(path, folder)));
    addUnlessEmpty(json, "images", images);
    if (!step.enabled()) {
      json.addProperty("enabled", false);
    }
    return json;
  }

  /** A JSON number where that reads back as the same text. */
  private static JsonPrimitive json(String text) {
    return text.matches("-?\\d{1,9}(\\.\\d{1,9})?") && new BigDecimal(text).toString().equals(text)
        ? new JsonPrimitive(new BigDecimal(text))
        : new JsonPrimitive(text);
  }

  private static void addUnlessEmpty(JsonObject parent, String key, JsonObject child) {
    if (!child.isEmpty()) {
      parent.add(key, child);
    }
  }

  private static String relative(Path path, Path folder) {
    Path from = real(folder);
    Path to = real(path.toAbsolutePath().resolveSibling("")).resolve(path.getFileName());
    Path shortest = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
    return shortest.toString().replace(path.getFileSystem().getSeparator(), "/");
  }

  /** The system follows {@code ..} from where a linked folder really is. */
  private static Path real(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException _) {
      return folder.normalize();
    }
  }
}
