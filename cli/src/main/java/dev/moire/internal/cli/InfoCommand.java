package dev.moire.internal.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.clip.MediaDecoder;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.read.ImageSummary;
import dev.moire.internal.job.JobException;
import dev.moire.internal.param.SettingText;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** {@code moire info}: what image files say of themselves. */
final class InfoCommand implements Command {
  private boolean json;

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        "moire info FILE... [OPTION...]",
        "Shows an image's format, size, depth, colour space, frames, metadata and recipe. It"
            + " decodes no pixels, but for the first frame of a video.");
    syntax.flag(
        "--json", "Write JSON: an object for one file, and a list for several.", () -> json = true);
    syntax.examples("moire info photo.heic\nmoire info out.jpg --json");
  }

  @Override
  public int run(List<String> operands, Context context) {
    if (operands.isEmpty()) {
      throw JobException.usage("an image file is needed");
    }
    Terminal terminal = context.terminal();
    var all = new JsonArray();
    for (String name : operands) {
      try {
        ImageSummary summary =
            new MediaDecoder(new ImageDecoder(Long.MAX_VALUE)).summarise(Path.of(name));
        summary.warnings().forEach(warning -> terminal.warning(name + ": " + warning));
        if (!json) {
          terminal.result((all.isEmpty() ? "" : "\n") + text(name, summary));
        }
        all.add(json(name, summary));
      } catch (ImageException e) {
        terminal.failure(e);
      }
    }
    if (json && !all.isEmpty()) {
      terminal.result(Json.text(operands.size() == 1 ? all.get(0) : all));
    }
    return all.size() == operands.size() ? DONE : FAILED;
  }

  private static String text(String name, ImageSummary summary) {
    Metadata metadata = summary.metadata();
    Map<String, String> rows = new LinkedHashMap<>();
    rows.put("file", name);
    rows.put("format", summary.format());
    rows.put("size", summary.header().width() + "x" + summary.header().height());
    rows.put("depth", depth(summary) + (metadata.isGrey() ? ", grey" : ""));
    rows.put("colour space", metadata.colourSpace().name());
    rows.put("frames", Integer.toString(summary.frames()));
    metadata
        .resolution()
        .ifPresent(
            dpi ->
                rows.put(
                    "resolution",
                    SettingText.format((float) dpi.x())
                        + "x"
                        + SettingText.format((float) dpi.y())
                        + " dpi"));
    rows.put(
        "metadata",
        metadata.blockNames().isEmpty() ? "none" : String.join(", ", metadata.blockNames()));
    rows.putAll(metadata.credits());
    rows.put("recipe", metadata.recipe().orElse("none"));
    // A file's text must not be able to drive the terminal.
    return rows.entrySet().stream()
        .map(row -> "%-13s %s".formatted(row.getKey(), row.getValue().replaceAll("\\p{Cc}+", " ")))
        .collect(Collectors.joining("\n"));
  }

  private static JsonObject json(String name, ImageSummary summary) {
    Metadata metadata = summary.metadata();
    var json = new JsonObject();
    json.addProperty("file", name);
    json.addProperty("format", summary.format());
    json.addProperty("width", summary.header().width());
    json.addProperty("height", summary.header().height());
    json.addProperty("depth", depth(summary));
    json.addProperty("grey", metadata.isGrey());
    json.addProperty(
        "colour_space",
        metadata.colourSpace().isTagged() ? metadata.colourSpace().name() : "untagged");
    json.addProperty("frames", summary.frames());
    metadata
        .resolution()
        .ifPresent(
            dpi -> {
              var both = new JsonArray();
              both.add(dpi.x());
              both.add(dpi.y());
              json.add("dpi", both);
            });
    json.add("metadata", Json.list(metadata.blockNames()));
    var credits = new JsonObject();
    metadata.credits().forEach(credits::addProperty);
    json.add("credits", credits);
    metadata.recipe().ifPresent(recipe -> json.add("recipe", parsed(recipe)));
    return json;
  }

  private static JsonElement parsed(String recipe) {
    try {
      return JsonParser.parseString(recipe);
    } catch (JsonParseException damaged) {
      return new JsonPrimitive(recipe);
    }
  }

  /** As {@code --depth} spells it. */
  private static String depth(ImageSummary summary) {
    return switch (summary.header().format()) {
      case U8 -> "8";
      case U16 -> "16";
      case F32 -> "float";
    };
  }
}
