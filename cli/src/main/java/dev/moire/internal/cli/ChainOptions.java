package dev.moire.internal.cli;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.imaging.read.Picture;
import dev.moire.internal.job.CheckedStep;
import dev.moire.internal.job.FilterRef;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.Link;
import dev.moire.internal.job.ParameterTable;
import dev.moire.internal.job.Preset;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.job.Recipe;
import dev.moire.internal.job.Setup;
import dev.moire.internal.job.SetupKey;
import dev.moire.internal.job.Step;
import dev.moire.internal.job.batch.InputFinder;
import dev.moire.internal.syntax.ScriptException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The part of a command line that says which filters run, with which values and settings. */
public final class ChainOptions {
  private final SetupOptions setup = new SetupOptions();
  private final LibraryOption library = new LibraryOption();
  private final List<Definition> definitions = new ArrayList<>();
  private final List<Step> laterSteps = new ArrayList<>();
  private @Nullable String script;
  private @Nullable Path presetFile;

  public void declare(Syntax syntax) {
    syntax.option("-e", "SCRIPT", "A script or a bare body, in place of FILTER.", this::inline);
    syntax.path(
        "--preset",
        "FILE",
        "Filters, values and settings from a file, in place of FILTER.",
        file -> presetFile = file);
    syntax.option(
        "-D",
        "name=value",
        "Set a parameter of the filter named last. FROM..TO sweeps it over time.",
        text -> define(Definition.parse(text)));
    syntax.phrase(
        "--then", "FILTER", "Apply another filter, or -e SCRIPT, to the result.", this::then);
    library.declare(syntax);
    setup.declare(syntax);
  }

  boolean has(SetupKey key) {
    return setup.has(key);
  }

  /** The operands that are inputs: all but FILTER. */
  public List<String> inputs(List<String> operands) {
    if (script != null && presetFile != null) {
      throw JobException.usage("-e and --preset exclude each other; --then -e adds a step");
    }
    if (script != null || presetFile != null) {
      return operands;
    }
    if (operands.isEmpty()) {
      throw JobException.usage(
          "a filter is needed: its name, its file, -e SCRIPT or --preset FILE");
    }
    return operands.subList(1, operands.size());
  }

  public Catalogue catalogue(Context context) {
    return library.catalogue(context);
  }

  /** Checks the scripts, shows their warnings, and loads the images that values name. */
  public Recipe recipe(List<String> operands, Context context, Function<Path, Picture> loader)
      throws ScriptException {
    Catalogue catalogue = catalogue(context);
    Preset preset = presetFile == null ? single(operands) : PresetFile.read(presetFile);
    List<CheckedStep> steps = new ArrayList<>(CheckedStep.allOf(preset, catalogue));
    for (Definition definition : definitions) {
      override(steps, definition);
    }
    for (Step step : laterSteps) {
      steps.add(CheckedStep.of(step, catalogue));
    }
    for (CheckedStep step : steps) {
      context.terminal().diagnostics(step.script().warnings());
    }
    var recipe = new Recipe(steps, setup.over(preset.setup()), loader);
    List<Link> links = recipe.chain().links();
    for (int i = 1; i < links.size(); i++) {
      if (links.get(i).openImages().isEmpty()) {
        String name = links.get(i).filter().name();
        context.terminal().warning(name + " takes no image, so the steps before it are not seen");
      }
    }
    return recipe;
  }

  private Preset single(List<String> operands) {
    if (script == null && InputFinder.isImageName(operands.getFirst())) {
      throw JobException.usage(operands.getFirst() + " is an image; a filter must come before it");
    }
    FilterRef filter =
        script == null ? FilterRef.of(operands.getFirst()) : new FilterRef.Inline(script);
    return new Preset(List.of(Step.of(filter)), Setup.DEFAULT);
  }

  private void inline(String text) {
    if (script != null) {
      throw new IllegalArgumentException("given twice; write --then -e SCRIPT for a further step");
    }
    script = text;
  }

  private void then(Supplier<String> words) {
    String word = words.get();
    if (word.startsWith("-") && !word.equals("-e")) {
      throw new IllegalArgumentException("a filter or -e SCRIPT must follow, not " + word);
    }
    laterSteps.add(
        Step.of(word.equals("-e") ? new FilterRef.Inline(words.get()) : FilterRef.of(word)));
  }

  private void define(Definition definition) {
    if (laterSteps.isEmpty()) {
      definitions.add(definition);
    } else {
      laterSteps.add(laterSteps.removeLast().withValue(definition.name(), definition.value()));
    }
  }

  /** Sets a value in the one step that has its name, or in step N if it is written N.name. */
  private static void override(List<CheckedStep> steps, Definition definition) {
    String name = definition.name();
    List<Integer> owners = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      String prefix = Integer.toString(i + 1).concat(".");
      if (name.startsWith(prefix)) {
        steps.set(i, steps.get(i).withValue(name.substring(prefix.length()), definition.value()));
        return;
      }
      if (steps.size() == 1 || steps.get(i).parameter(name).isPresent()) {
        owners.add(i);
      }
    }
    if (owners.isEmpty()) {
      var message = new StringJoiner("\n");
      message.add("no step of the preset has a parameter '" + name + "'");
      steps.forEach(step -> message.add(ParameterTable.of(step.script().main())));
      throw JobException.usage(message.toString());
    }
    if (owners.size() > 1) {
      throw JobException.usage(
          "several steps of the preset have '"
              + name
              + "'; say which, as "
              + owners.stream()
                  .map(i -> "-D" + (i + 1) + "." + name)
                  .collect(Collectors.joining(" or ")));
    }
    int owner = owners.getFirst();
    steps.set(owner, steps.get(owner).withValue(name, definition.value()));
  }
}
