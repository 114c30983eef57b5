package dev.moire.internal.cli;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.document.BlendMode;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.ParameterTable;
import dev.moire.internal.document.Step;
import dev.moire.internal.document.Words;
import dev.moire.internal.job.ImageWord;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.job.StepChecker;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The flags that add a step or change the one named last. Their order matters. */
final class StepOptions {
  /** The {@code -D}s before the first {@code --then}, which may be for any step of a preset. */
  private final List<Assignment> definitions = new ArrayList<>();

  /** The other flags before the first {@code --then}. */
  private final List<UnaryOperator<Step>> edits = new ArrayList<>();

  private final List<Step> laterSteps = new ArrayList<>();
  private final List<String> typedValues = new ArrayList<>();

  void declare(Syntax syntax) {
    syntax.option(
        "-D",
        "name=value",
        "Set a parameter of the filter named last. Over time, 0..6 is a sweep and 0..6@0.8..0 has"
            + " keys.",
        text -> define(Assignment.parse(text)));
    syntax.phrase(
        "--then", "FILTER", "Apply another filter, or -e SCRIPT, to the result.", this::then);
    syntax.option(
        "--opacity", "N", "How much of the filter named last shows, from 0 to 1.", this::opacity);
    syntax.choice(
        "--blend",
        "MODE",
        Words.of(BlendMode.values()),
        "How its result is combined with its picture: {}.",
        text -> blend(BlendMode.parse(text)));
    syntax.path(
        "--mask",
        "FILE",
        "Let it show only where this image is bright.",
        file -> mask(new ImageRef.File(file)));
    syntax.option("--as", "NAME", "Name it, so that other steps can read its result.", this::name);
    syntax.option(
        "--wire",
        "name=FROM",
        "Give one of its images a named step's result, or 'input', 'input2' and so on.",
        text -> wire(Assignment.parse(text)));
    syntax.option(
        "--mask-from",
        "FROM",
        "Take its mask from a step or an input.",
        text -> mask(ImageWord.parse(text)));
  }

  /** Whether the flags, and not just a preset, seem to give keys. */
  boolean hasKeys() {
    return typedValues.stream()
        .anyMatch(text -> text.contains("..") && !text.matches(".*\\.\\.[/\\\\].*"));
  }

  /** Reads the scripts after {@code --then} in a dialect. */
  void upgrade(DialectOption dialect, Catalogue catalogue, Terminal terminal)
      throws ScriptException {
    for (int i = 0; i < laterSteps.size(); i++) {
      Step step = laterSteps.get(i);
      laterSteps.set(i, step.withFilter(dialect.apply(step.filter(), catalogue, terminal)));
    }
  }

  /** The document with these changes and further steps. */
  Document applyTo(Document base, StepChecker checker) throws ScriptException {
    List<Optional<Filter>> filters = checker.filters(base);
    List<Step> steps = new ArrayList<>(base.steps());
    for (UnaryOperator<Step> edit : edits) {
      int last = base.lastEnabled();
      steps.set(last, edit.apply(steps.get(last)));
    }
    for (Assignment definition : definitions) {
      String name = definition.name();
      int owner = base.addressedBy(name).orElseGet(() -> owner(base, filters, name));
      steps.set(owner, steps.get(owner).withValue(Document.parameterOf(name), definition.value()));
    }
    Document changed = base.withSteps(steps);
    if (laterSteps.isEmpty()) {
      return changed;
    }
    Document longer = changed.then(laterSteps.getFirst(), checker.filter(laterSteps.getFirst()));
    return longer.withSteps(
        Stream.concat(longer.steps().stream(), laterSteps.stream().skip(1)).toList());
  }

  private void then(Supplier<String> words) {
    String word = words.get();
    if (word.startsWith("-") && !word.equals("-e")) {
      throw new IllegalArgumentException("a filter or -e SCRIPT must follow, not " + word);
    }
    if (PresetFile.isPresetName(word)) {
      throw new IllegalArgumentException("a preset can only come first");
    }
    laterSteps.add(
        Step.of(word.equals("-e") ? new FilterRef.Inline(words.get()) : FilterRef.of(word)));
  }

  private void define(Assignment definition) {
    typedValues.add(definition.value());
    if (laterSteps.isEmpty()) {
      definitions.add(definition);
    } else {
      edit(step -> step.withValue(definition.name(), definition.value()));
    }
  }

  private void opacity(String text) {
    typedValues.add(text);
    edit(step -> step.composited(c -> c.withOpacity(text)));
  }

  private void blend(BlendMode mode) {
    edit(step -> step.composited(c -> c.withMode(mode)));
  }

  private void mask(ImageRef image) {
    edit(step -> step.composited(c -> c.withMask(image)));
  }

  private void wire(Assignment definition) {
    edit(step -> step.withImage(definition.name(), ImageWord.parse(definition.value())));
  }

  private void name(String name) {
    if (ImageWord.parse(name) instanceof ImageRef.Input) {
      throw new IllegalArgumentException("'" + name + "' stands for an input");
    }
    edit(step -> step.withName(name));
  }

  private void edit(UnaryOperator<Step> edit) {
    if (laterSteps.isEmpty()) {
      edits.add(edit);
    } else {
      laterSteps.add(edit.apply(laterSteps.removeLast()));
    }
  }

  /** The one step that is switched on, or else the one that has a parameter of this name. */
  private static int owner(Document base, List<Optional<Filter>> filters, String name) {
    List<Integer> on =
        IntStream.range(0, filters.size())
            .filter(i -> base.steps().get(i).enabled())
            .boxed()
            .toList();
    List<Filter> candidates = on.stream().map(i -> filters.get(i).orElseThrow()).toList();
    List<Integer> owners =
        IntStream.range(0, on.size())
            .filter(
                k ->
                    on.size() == 1
                        || candidates.get(k).parameters().stream()
                            .anyMatch(p -> p.name().equals(name)))
            .boxed()
            .toList();
    if (owners.isEmpty()) {
      var message = new StringJoiner("\n");
      message.add("no step of the preset has a parameter '" + name + "'");
      candidates.stream().distinct().forEach(filter -> message.add(ParameterTable.of(filter)));
      throw JobException.usage(message.toString());
    }
    if (owners.size() > 1) {
      throw JobException.usage(
          "several steps of the preset have '"
              + name
              + "'; say which, as "
              + owners.stream()
                  .map(k -> "-D" + (k + 1) + "." + name)
                  .collect(Collectors.joining(" or ")));
    }
    return on.get(owners.getFirst());
  }
}
