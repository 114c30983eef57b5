package dev.moire.internal.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Compositing;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Mask;
import dev.moire.internal.document.ParameterTable;
import dev.moire.internal.document.Step;
import dev.moire.internal.document.Words;
import dev.moire.internal.job.PresetWriter;
import dev.moire.internal.job.ShellCommand;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** What {@code moire describe} says of a preset. */
record PresetDescription(BoundDocument bound) {
  /** The preset as it would be saved, with its number of inputs and what each step takes. */
  JsonObject json() {
    JsonObject json = new PresetWriter(Path::toString).write(bound.document());
    json.addProperty("inputs", bound.inputCount());
    JsonArray steps = json.getAsJsonArray("steps");
    for (int i = 0; i < steps.size(); i++) {
      JsonObject step = steps.get(i).getAsJsonObject();
      bound
          .filters()
          .get(i)
          .ifPresent(filter -> step.add("parameters", DescribeCommand.parameters(filter)));
    }
    return json;
  }

  String text() {
    Document document = bound.document();
    var text = new StringJoiner("\n");
    text.add(
        "A preset of "
            + Words.count(document.steps().size(), "step")
            + ", for "
            + Words.count(bound.inputCount(), "input")
            + ".");
    int number = 0;
    for (int i = 0; i < document.steps().size(); i++) {
      Step step = document.steps().get(i);
      String name = step.name().map(given -> ", named '" + given + "'").orElse("");
      text.add("").add((step.enabled() ? ++number + ". " : "Off: ") + title(step.filter()) + name);
      step.values().forEach((parameter, value) -> text.add("   " + parameter + " = " + value));
      step.images()
          .forEach((parameter, image) -> text.add("   " + parameter + " = " + text(image)));
      step.compositing().ifPresent(compositing -> text.add("   " + text(compositing)));
    }
    document.output().ifPresent(name -> text.add("").add("The picture is that of '" + name + "'."));
    List<String> flags = ShellCommand.flags(document.setup());
    if (!flags.isEmpty()) {
      text.add("").add("Settings: " + String.join(" ", flags));
    }
    bound.filters().stream()
        .flatMap(Optional::stream)
        .distinct()
        .forEach(filter -> text.add("").add(ParameterTable.of(filter)));
    return text.toString();
  }

  private static String title(FilterRef filter) {
    return switch (filter) {
      case FilterRef.Named(String name) -> name;
      case FilterRef.File(Path path) -> path.toString();
      case FilterRef.Inline _ -> "a script of its own";
    };
  }

  private static String text(Compositing compositing) {
    return "opacity "
        + compositing.opacity()
        + ", blend mode "
        + Words.of(compositing.mode())
        + compositing.mask().map(mask -> ", mask " + text(mask)).orElse("");
  }

  private static String text(Mask mask) {
    return mask.image().map(PresetDescription::text).orElse(Words.of(mask.kind()))
        + (mask.values().isEmpty() ? "" : " " + mask.values());
  }

  private static String text(ImageRef image) {
    return switch (image) {
      case ImageRef.File(Path path) -> path.toString();
      case ImageRef.Input(int index) -> index == 0 ? "the input" : "input " + (index + 1);
      case ImageRef.Result(String step) -> "the result of '" + step + "'";
      case ImageRef.Text(String words) -> ImageRef.Text.PREFIX + words;
      case ImageRef.Painted mask -> "painted in " + Words.count(mask.strokes().size(), "stroke");
      case ImageRef.Memory _ -> "an image in memory";
    };
  }
}
