package dev.moire.internal.job;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.check.Script;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.syntax.ScriptException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A step whose script has passed the checker. */
public record CheckedStep(Step step, Script script) {
  public static CheckedStep of(Step step, Catalogue catalogue) throws ScriptException {
    return new CheckedStep(step, Scripts.check(step.filter(), catalogue));
  }

  /** Checks the steps of a preset that are switched on. */
  public static List<CheckedStep> allOf(Preset preset, Catalogue catalogue) throws ScriptException {
    List<CheckedStep> steps = new ArrayList<>();
    for (Step step : preset.enabledSteps()) {
      steps.add(of(step, catalogue));
    }
    return steps;
  }

  public Optional<Parameter> parameter(String name) {
    for (Parameter parameter : script.main().parameters()) {
      if (parameter.name().equals(name)) {
        return Optional.of(parameter);
      }
    }
    return Optional.empty();
  }

  public CheckedStep withValue(String name, String text) {
    return new CheckedStep(step.withValue(name, text), script);
  }

  /** Says that the filter has no parameter of this name. */
  public String noSuchParameter(String name) {
    List<String> names = script.main().parameters().stream().map(Parameter::name).toList();
    return script.main().name()
        + " has no parameter '"
        + name
        + "'"
        + Words.suggestion(name, names).orElse("");
  }

  /** Reads the values and loads the images. An unknown name or a bad value is a usage error. */
  public Link link(Function<Path, PixelBuffer> loader) {
    Map<String, Binding> bindings = new HashMap<>();
    Map<String, Path> images = new LinkedHashMap<>(step.images());
    for (String name : images.keySet()) {
      if (required(name).kind() != Parameter.Kind.IMAGE) {
        throw ParameterTable.refusal(script.main(), "'" + name + "' is not an image parameter");
      }
    }
    for (Map.Entry<String, String> value : step.values().entrySet()) {
      Parameter parameter = required(value.getKey());
      try {
        if (parameter.kind() != Parameter.Kind.IMAGE) {
          bindings.put(parameter.name(), Binding.parse(parameter, value.getValue()));
        } else if (value.getValue().isEmpty()) {
          throw new IllegalArgumentException("it needs the name of an image file");
        } else {
          images.put(parameter.name(), Path.of(value.getValue()));
        }
      } catch (IllegalArgumentException e) {
        throw ParameterTable.refusal(
            script.main(), "bad value for '" + parameter.name() + "': " + e.getMessage());
      }
    }
    images.forEach((name, file) -> bindings.put(name, Binding.of(loader.apply(file))));
    return new Link(script.main(), bindings);
  }

  private Parameter required(String name) {
    return parameter(name)
        .orElseThrow(() -> ParameterTable.refusal(script.main(), noSuchParameter(name)));
  }
}
