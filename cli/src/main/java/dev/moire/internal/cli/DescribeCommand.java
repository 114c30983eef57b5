package dev.moire.internal.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.check.Script;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ParameterTable;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.job.Scripts;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.tree.Filter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** {@code moire describe}: a filter's description and parameters, or a preset's steps. */
final class DescribeCommand implements Command {
  private final LibraryOption library = new LibraryOption();
  private final DialectOption dialect = new DialectOption();
  private boolean json;

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        "moire describe FILTER [OPTION...]",
        "Shows what a filter does, and its parameters with their ranges and (defaults). For a .json"
            + " preset, it shows the steps and their values.");
    syntax.flag("--json", "Write JSON.", () -> json = true);
    dialect.declare(syntax);
    library.declare(syntax);
    syntax.examples("moire describe twirl\nmoire describe mine.mm --json");
  }

  @Override
  public int run(List<String> operands, Context context) throws ScriptException {
    if (operands.size() != 1) {
      throw JobException.usage("one filter is needed: its name or its file");
    }
    Catalogue catalogue = library.catalogue(context);
    if (PresetFile.isPresetName(operands.getFirst())) {
      var preset =
          new PresetDescription(
              CheckCommand.bind(Path.of(operands.getFirst()), catalogue, context.terminal()));
      context.terminal().result(json ? Json.text(preset.json()) : preset.text());
      return DONE;
    }
    FilterRef reference = FilterRef.of(operands.getFirst());
    Script script =
        Scripts.check(dialect.apply(reference, catalogue, context.terminal()), catalogue);
    context.terminal().diagnostics(script.warnings());
    Optional<Entry> entry =
        reference instanceof FilterRef.Named(String name) ? catalogue.find(name) : Optional.empty();
    Filter filter = script.main();
    context.terminal().result(json ? Json.text(json(filter, entry)) : text(filter, entry));
    return DONE;
  }

  private static String text(Filter filter, Optional<Entry> entry) {
    var text = new StringJoiner("\n\n");
    text.add(filter.name() + entry.map(e -> " (" + e.category() + ")").orElse(""));
    if (!filter.doc().isBlank()) {
      text.add(filter.doc().strip().replaceAll("\\R[ \t]+", "\n"));
    }
    return text.add(ParameterTable.of(filter)).toString();
  }

  private static JsonObject json(Filter filter, Optional<Entry> entry) {
    JsonObject json = entry.map(ListCommand::json).orElseGet(JsonObject::new);
    json.addProperty("name", filter.name());
    json.addProperty("doc", filter.doc());
    json.add("parameters", parameters(filter));
    return json;
  }

  static JsonArray parameters(Filter filter) {
    var parameters = new JsonArray();
    filter.parameters().forEach(parameter -> parameters.add(json(parameter)));
    return parameters;
  }

  private static JsonObject json(Parameter parameter) {
    var json = new JsonObject();
    json.addProperty("name", parameter.name());
    json.addProperty("type", parameter.typeName());
    json.addProperty("doc", parameter.doc());
    if (parameter.initial().isEmpty()) {
      return json;
    }
    Setting initial = parameter.initial().get();
    switch (parameter.kind()) {
      case INT, FLOAT -> {
        json.addProperty("min", number(parameter.lower()));
        json.addProperty("max", number(parameter.upper()));
        json.addProperty("default", number(((Setting.Scalar) initial).value()));
      }
      case BOOL -> json.addProperty("default", ((Setting.Scalar) initial).value() != 0);
      case CHOICE -> {
        var choices = new JsonArray();
        parameter.choices().forEach(choices::add);
        json.add("choices", choices);
        json.addProperty("default", SettingText.format(parameter, initial));
      }
      case COLOR, POINT, CURVE, GRADIENT, IMAGE ->
          json.addProperty("default", SettingText.format(parameter, initial));
    }
    return json;
  }

  private static BigDecimal number(float value) {
    return new BigDecimal(SettingText.format(value));
  }
}
