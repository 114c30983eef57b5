package dev.moire.internal.gui.store;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.document.Compositing;
import dev.moire.internal.document.Compositor;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Keys;
import dev.moire.internal.document.Mask;
import dev.moire.internal.document.SetupKey;
import dev.moire.internal.document.Step;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.model.Documents;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.model.Wiring;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.plan.Reading;
import dev.moire.internal.syntax.Design;
import dev.moire.internal.syntax.Header;
import dev.moire.internal.syntax.ShaderText;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Writes the steps that reach a document's output as one script. Their values become its defaults,
 * and the scripts that the library does not have by name are copied into it.
 */
public final class FilterWriter {
  private final Wiring wiring;
  private final float time;
  private final Set<String> definitions = new LinkedHashSet<>();
  private final List<String> parameters = new ArrayList<>(List.of("image in"));
  private final Set<String> words = new HashSet<>(List.of("in"));
  private final Map<String, String> results = new HashMap<>();
  private final StringBuilder body = new StringBuilder();

  private FilterWriter(Wiring wiring, float time) {
    this.wiring = wiring;
    this.time = time;
  }

  /**
   * The script of a document with no value that its filters lack. Keys give their values at a time.
   *
   * @throws IllegalArgumentException if a script cannot say what the document does
   */
  public static String write(String name, Wiring wiring, float time) {
    var writer = new FilterWriter(wiring, time);
    Set<String> needed = wiring.upstream(wiring.output());
    List<String> steps =
        wiring.document().steps().stream().map(Project::nameOf).filter(needed::contains).toList();
    steps.forEach(step -> writer.add(step, steps));
    return String.join("\n", writer.definitions)
        + "\nfilter "
        + name
        + " (\n    "
        + String.join(",\n    ", writer.parameters)
        + ")\n  \""
        + steps.stream().map(step -> Labels.of(identifier(step))).collect(Collectors.joining(", "))
        + ".\"\n"
        + writer.body
        + "  "
        + writer.results.get(wiring.output())
        + "(xy)\nend\n";
  }

  /** A name of the language that is like some words. */
  public static String identifier(String text) {
    String word =
        Normalizer.normalize(text, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "_")
            .replaceAll("^_|_$", "");
    return word.matches("[a-z].*") ? word : "my_" + word;
  }

  private void add(String name, List<String> all) {
    Step step = wiring.step(name);
    String stem = identifier(name);
    if (!step.enabled()) {
      results.put(name, image(wiring.workedOn(name), stem));
      return;
    }
    Filter filter =
        wiring
            .filter(name)
            .orElseThrow(
                () -> new IllegalArgumentException(Labels.of(name) + " is missing or has errors"));
    List<String> arguments = new ArrayList<>();
    for (Parameter parameter : filter.parameters()) {
      String word = stem + "_" + parameter.name();
      arguments.add(
          parameter.kind() == Parameter.Kind.IMAGE
              ? image(
                  requireNonNull(wiring.images(name).get(parameter.name())),
                  word,
                  parameter.typeName())
              : expose(
                  word,
                  parameter,
                  Optional.ofNullable(step.values().get(parameter.name()))
                      .map(text -> at(Keys.parse(parameter, text)))
                      .or(parameter::initial)
                      .orElseThrow()));
    }
    String call = callable(step, filter, stem) + "(" + String.join(", ", arguments) + ")";
    String whole =
        step.compositing()
            .filter(c -> !c.isNeutral())
            .map(c -> composited(name, call, c))
            .orElse(call);
    String result = Documents.claim(stem + "_result", words);
    body.append("  ")
        .append(result)
        .append(" = ")
        .append(isStored(name, all) ? "layer(" + whole + ")" : whole)
        .append(";\n");
    results.put(name, result);
  }

  private String composited(String name, String call, Compositing compositing) {
    Mask.Kind kind = compositing.mask().map(Mask::kind).orElse(Mask.Kind.IMAGE);
    Filter filter = Compositor.filter(kind);
    definitions.add(Compositor.functions());
    definitions.add(Compositor.script(kind));
    String stem = identifier(name);
    String under = image(wiring.workedOn(name), stem);
    List<String> arguments = new ArrayList<>(List.of(under, call));
    if (kind == Mask.Kind.IMAGE) {
      arguments.add(compositing.maskImage().map(mask -> image(mask, stem + "_mask")).orElse(under));
    }
    for (Keys keys : Compositor.values(compositing)) {
      Parameter parameter = filter.parameters().get(arguments.size());
      boolean isMasks = kind.parameters().contains(parameter);
      boolean open =
          parameter.name().equals("opacity") || (isMasks && compositing.mask().isPresent());
      arguments.add(
          open
              ? expose(stem + (isMasks ? "_mask_" : "_") + parameter.name(), parameter, at(keys))
              : SettingText.format(parameter, at(keys)));
    }
    return filter.name() + "(" + String.join(", ", arguments) + ")";
  }

  private Setting at(Keys keys) {
    return keys.at(time, wiring.document().setup().easing());
  }

  /** Calls in a script are fused, so it must ask for what the planner would store. */
  private boolean isStored(String name, List<String> all) {
    if (SetupKey.changes(wiring.document().setup()).containsKey(SetupKey.FUSE)) {
      return false;
    }
    List<String> readers =
        all.stream().filter(other -> wiring.sources(other).contains(name)).toList();
    return readers.size() > 1
        || readers.stream()
            .flatMap(reader -> wiring.filter(reader).stream())
            .anyMatch(filter -> Engine.summary(filter).readings().stream().anyMatch(Reading::many));
  }

  private String callable(Step step, Filter filter, String stem) {
    Source source = filter.source();
    if (step.filter() instanceof FilterRef.Named) {
      return filter.name();
    } else if (ShaderText.isShader(source)) {
      throw new IllegalArgumentException(
          Labels.of(Project.nameOf(step))
              + " is a shader, which a script cannot hold; save the steps as a look");
    } else if (Design.isComposition(source)) {
      throw new IllegalArgumentException(
          Labels.of(Project.nameOf(step))
              + " is a composition, which a script cannot hold; save the graph as a composition");
    } else if (!Header.of(source).names().isEmpty()) {
      definitions.add(source.text().stripTrailing() + "\n");
      return filter.name();
    }
    String name = Documents.claim(stem + "_script", words);
    definitions.add(
        "filter "
            + name
            + " ("
            + (filter.parameters().isEmpty() ? "" : "image in")
            + ")\n"
            + source.text().stripTrailing()
            + "\nend\n");
    return name;
  }

  private String image(ImageRef source, String word) {
    return image(source, word, "image");
  }

  /** An image that is neither the photo nor a step becomes a parameter. */
  private String image(ImageRef source, String word, String type) {
    if (source instanceof ImageRef.Painted) {
      throw new IllegalArgumentException(
          "a script cannot hold a painted mask; save the steps as a look");
    } else if (source instanceof ImageRef.Result(String step)) {
      return results.getOrDefault(step, "in");
    } else if (source.equals(ImageRef.INPUT)) {
      return "in";
    }
    String name = Documents.claim(word, words);
    parameters.add(type + " " + name);
    return name;
  }

  /**
   * Declares a parameter with a default. A choice can have no default but its first, so it stays
   * fixed.
   */
  private String expose(String word, Parameter parameter, Setting value) {
    String text = SettingText.format(parameter, value);
    if (parameter.kind() == Parameter.Kind.CHOICE) {
      return "\"" + text + "\"";
    }
    String name = Documents.claim(word, words);
    String rest =
        switch (parameter.kind()) {
          case INT, FLOAT -> {
            float number = ((Setting.Scalar) value).value();
            yield ": "
                + SettingText.format(Math.min(parameter.lower(), number))
                + " - "
                + SettingText.format(Math.max(parameter.upper(), number))
                + " ("
                + text
                + ")";
          }
          case COLOR, GRADIENT -> " (\"" + text.replace(",", "\", \"") + "\")";
          default -> " (" + text + ")";
        };
    String doc = Widgets.oneLine(parameter.doc()).replaceAll("[\"\\\\]", "'");
    parameters.add(
        parameter.typeName() + " " + name + rest + (doc.isEmpty() ? "" : " \"" + doc + "\""));
    return name;
  }
}
