package dev.moire.internal.gui.model;

import dev.moire.internal.document.Binder;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Step;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.syntax.Header;
import dev.moire.internal.tree.Filter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns a document of any origin into one that the editor can hold, and back into one that runs.
 */
public final class Documents {
  /** What stands in a document that has no filter, as a stack is never empty. */
  public static final Step UNFILTERED =
      Step.of(new FilterRef.Inline("in(xy)\n")).withName("no_filter");

  private Documents() {}

  /**
   * Gives each step a name, and each image a wire. A script that is missing or has errors is left
   * for the user to mend.
   *
   * @throws DocumentException for a bad value or wire, as on the command line
   */
  public static Document editable(Document preset, LibraryModel library) {
    Document named = named(preset, library);
    List<Optional<Filter>> filters =
        named.steps().stream().map(step -> library.filter(step.filter())).toList();
    List<Step> steps = new ArrayList<>();
    for (Step step : named.steps()) {
      steps.add(filters.get(steps.size()).map(filter -> Binder.check(step, filter)).orElse(step));
    }
    return Binder.bind(named.withSteps(steps), filters).document();
  }

  /** Gives a name to each step that has none. */
  public static Document named(Document document, LibraryModel library) {
    Set<String> taken =
        document.steps().stream()
            .flatMap(step -> step.name().stream())
            .collect(Collectors.toCollection(HashSet::new));
    List<Step> steps = new ArrayList<>();
    for (Step step : document.steps().isEmpty() ? List.of(UNFILTERED) : document.steps()) {
      steps.add(
          step.name().isPresent()
              ? step
              : step.withName(claim(usualName(step.filter(), library), taken)));
    }
    return document.withSteps(steps);
  }

  /** What a new step of a script is called. */
  static String usualName(FilterRef ref, LibraryModel library) {
    return switch (ref) {
      case FilterRef.Named(String name) -> name;
      case FilterRef.File(Path path) ->
          String.valueOf(path.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
      case FilterRef.Inline _ ->
          Header.of(library.origin(ref).source()).names().stream().findFirst().orElse("script");
    };
  }

  /** A name, with a number if it is taken, which is then taken too. */
  public static String claim(String wanted, Set<String> taken) {
    String stem = wanted.replaceFirst("(?<=.)[_ ]\\d+$", "");
    String joint = Labels.of(stem).equals(stem) ? " " : "_";
    String name = wanted;
    for (int number = 2; !taken.add(name); number++) {
      name = stem + joint + number;
    }
    return name;
  }

  /**
   * A step with only the values that its filter can take. Each image that has no wire, but for the
   * one that takes the step before, reads the photo.
   */
  static Step fitted(Step step, Filter filter) {
    Map<String, String> values = new LinkedHashMap<>();
    Map<String, ImageRef> images = new LinkedHashMap<>();
    boolean inletTaken = false;
    for (Parameter parameter : filter.parameters()) {
      String name = parameter.name();
      String text = step.values().get(name);
      if (parameter.kind() != Parameter.Kind.IMAGE) {
        if (text != null && ValueRef.parse(parameter, text).isPresent()) {
          values.put(name, text);
        }
      } else if (inletTaken || step.images().containsKey(name)) {
        images.put(name, step.images().getOrDefault(name, ImageRef.INPUT));
      } else {
        inletTaken = true;
      }
    }
    return step.withArguments(values, images);
  }

  /**
   * A step as the command line takes it. One whose script is missing or has errors stays as it is.
   */
  static Step runnable(Step step, LibraryModel library) {
    return library
        .filter(step.filter())
        .map(
            filter -> {
              // A file may hold a bare body only in the editor.
              boolean bare =
                  step.filter() instanceof FilterRef.File
                      && Header.of(filter.source()).names().isEmpty();
              return fitted(
                  bare ? step.withFilter(new FilterRef.Inline(filter.source().text())) : step,
                  filter);
            })
        .orElse(step);
  }

  /** The image files that a step is wired to. */
  public static Stream<Path> filesOf(Step step) {
    return step.wires().stream()
        .flatMap(
            wire -> wire instanceof ImageRef.File(Path path) ? Stream.of(path) : Stream.empty());
  }
}
