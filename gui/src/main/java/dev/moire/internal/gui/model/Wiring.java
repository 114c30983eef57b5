package dev.moire.internal.gui.model;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.document.Compositing;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Step;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.tree.Filter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A document as a graph, and the edits of its shape. A document leaves out each wire that only
 * leads from one step to the next. An edit spells those out, makes its change, sorts the steps so
 * that each follows those that it reads, and leaves them out again.
 */
public final class Wiring {
  /** Where a wire ends: an image parameter of a step, or its mask. */
  public record Port(String step, String parameter) {
    /** No parameter can have this name. */
    private static final String MASK = "(mask)";

    public static Port maskOf(String step) {
      return new Port(step, MASK);
    }

    public boolean isMask() {
      return parameter.equals(MASK);
    }
  }

  private final Document document;
  private final List<Step> steps;
  private final Function<Step, Optional<Filter>> filters;
  private final Map<String, Integer> places = new HashMap<>();

  /** Each step has a name. The function gives its filter, unless that is missing or broken. */
  public Wiring(Document document, Function<Step, Optional<Filter>> filters) {
    this.document = document;
    this.filters = filters;
    steps = document.steps();
    steps.forEach(step -> places.put(Project.nameOf(step), places.size()));
  }

  public Document document() {
    return document;
  }

  public int indexOf(String name) {
    return requireNonNull(places.get(name), name);
  }

  public Step step(String name) {
    return steps.get(indexOf(name));
  }

  public Optional<Filter> filter(String name) {
    return filters.apply(step(name));
  }

  /** The name of the step that gives the picture. */
  public String output() {
    return document.output().orElseGet(() -> Project.nameOf(steps.getLast()));
  }

  /** The step before one in the stack, or the photo. */
  public ImageRef before(String name) {
    int index = indexOf(name);
    return index == 0 ? ImageRef.INPUT : new ImageRef.Result(Project.nameOf(steps.get(index - 1)));
  }

  /** What each image parameter of a step reads, in order. */
  public SequencedMap<String, ImageRef> images(String name) {
    Step step = step(name);
    Optional<Filter> filter = filters.apply(step);
    if (filter.isEmpty()) {
      return new LinkedHashMap<>(step.images());
    }
    SequencedMap<String, ImageRef> images = new LinkedHashMap<>();
    Optional<Parameter> inlet = step.inlet(filter.get());
    for (Parameter parameter : filter.get().parameters()) {
      if (parameter.kind() == Parameter.Kind.IMAGE) {
        images.put(
            parameter.name(),
            step.images()
                .getOrDefault(
                    parameter.name(),
                    inlet.equals(Optional.of(parameter)) ? before(name) : ImageRef.INPUT));
      }
    }
    return images;
  }

  /** All the wires that end at a step. */
  public SequencedMap<Port, ImageRef> wires(String name) {
    SequencedMap<Port, ImageRef> wires = new LinkedHashMap<>();
    images(name).forEach((parameter, source) -> wires.put(new Port(name, parameter), source));
    step(name)
        .compositing()
        .flatMap(Compositing::maskImage)
        .ifPresent(mask -> wires.put(Port.maskOf(name), mask));
    return wires;
  }

  private Optional<String> mainParameter(String name) {
    return filter(name)
        .flatMap(
            _ ->
                images(name).entrySet().stream()
                    .filter(wire -> !ImageRef.isFixed(wire.getValue()))
                    .map(Map.Entry::getKey)
                    .findFirst());
  }

  /** The picture that a step works on: what shows where it is masked, or when it is off. */
  public ImageRef workedOn(String name) {
    return mainParameter(name).map(images(name)::get).orElseGet(() -> before(name));
  }

  /** Whether a step needs the one before it in the stack, though no parameter is wired to that. */
  public boolean liesOnStepBefore(String name) {
    Step step = step(name);
    return mainParameter(name).isEmpty()
        && (!step.enabled() || step.compositing().isPresent() || filter(name).isEmpty());
  }

  /** The steps whose pictures a step needs. */
  public List<String> sources(String name) {
    Stream<ImageRef> under = liesOnStepBefore(name) ? Stream.of(before(name)) : Stream.empty();
    return Stream.concat(wires(name).values().stream(), under)
        .flatMap(
            wire ->
                wire instanceof ImageRef.Result(String step) && places.containsKey(step)
                    ? Stream.of(step)
                    : Stream.empty())
        .distinct()
        .toList();
  }

  /** A step and all that it needs, directly or not. */
  public Set<String> upstream(String name) {
    Set<String> found = new HashSet<>(List.of(name));
    for (Deque<String> queue = new ArrayDeque<>(found); !queue.isEmpty(); ) {
      sources(queue.remove()).stream().filter(found::add).forEach(queue::add);
    }
    return found;
  }

  /** Whether a wire from a source to a step would close a loop. */
  public boolean wouldLoop(ImageRef source, String reader) {
    return source instanceof ImageRef.Result(String from) && upstream(from).contains(reader);
  }

  /** Wires a port, or throws an {@link IllegalArgumentException} if that would close a loop. */
  public Document connect(ImageRef source, Port port) {
    if (wouldLoop(source, port.step())) {
      throw new IllegalArgumentException("That wire would make a loop");
    }
    return rebuilt(
        step ->
            !Project.nameOf(step).equals(port.step())
                ? step
                : port.isMask()
                    ? step.composited(c -> c.withMask(source))
                    : step.withImage(port.parameter(), source),
        output());
  }

  /** A parameter that loses its wire reads the photo. */
  public Document disconnect(Port port) {
    return port.isMask()
        ? rebuilt(
            step ->
                Project.nameOf(step).equals(port.step())
                    ? step.composited(c -> c.withMask(Optional.empty()))
                    : step,
            output())
        : connect(ImageRef.INPUT, port);
  }

  public Document withOutput(String name) {
    return of(steps, name).document;
  }

  /**
   * Puts named steps at a place of the stack. They read the step before that place, and what read
   * that step reads the last of them.
   */
  public Document insert(int index, List<Step> added, String last) {
    var replaced =
        index == 0 ? Optional.<String>empty() : Optional.of(Project.nameOf(steps.get(index - 1)));
    UnaryOperator<String> redirect = name -> replaced.equals(Optional.of(name)) ? last : name;
    List<Step> next = new ArrayList<>(steps.subList(0, index));
    next.addAll(added);
    steps.subList(index, steps.size()).forEach(step -> next.add(renamingWires(step, redirect)));
    return of(next, steps.isEmpty() ? last : redirect.apply(output())).document;
  }

  /** Adds a step that reads the photo, and that nothing reads. */
  public Document addLoose(Step step) {
    Step wired =
        filters
            .apply(step)
            .flatMap(step::inlet)
            .map(inlet -> step.withImage(inlet.name(), ImageRef.INPUT))
            .orElse(step);
    return of(Stream.concat(steps.stream(), Stream.of(wired)).toList(), output()).document;
  }

  /** What read the step reads the picture that it worked on. The document may become empty. */
  public Document remove(String name) {
    ImageRef gone = new ImageRef.Result(name);
    ImageRef heir = workedOn(name);
    List<Step> rest =
        spelledOut().stream()
            .filter(step -> !Project.nameOf(step).equals(name))
            .map(step -> step.rewired(wire -> wire.equals(gone) ? heir : wire))
            .toList();
    if (rest.isEmpty()) {
      return Document.of(rest, document.setup());
    }
    String output =
        !output().equals(name)
            ? output()
            : heir instanceof ImageRef.Result(String step) ? step : Project.nameOf(rest.getLast());
    return of(rest, output).compact();
  }

  /**
   * Moves a step in the stack. The wires from each step to the next follow the new order.
   *
   * @throws IllegalArgumentException if a step would then come before one that it reads
   */
  public Document move(String name, int index) {
    List<Step> next = new ArrayList<>(steps);
    next.add(Math.clamp(index, 0, steps.size() - 1), next.remove(indexOf(name)));
    Wiring moved = of(next, document.output().orElse(Project.nameOf(next.getLast())));
    for (Step step : next) {
      String reader = Project.nameOf(step);
      for (String source : moved.sources(reader)) {
        if (moved.indexOf(source) > moved.indexOf(reader)) {
          throw new IllegalArgumentException(
              Labels.of(reader)
                  + " is wired to "
                  + Labels.of(source)
                  + ", so it must come after it");
        }
      }
    }
    return moved.compact();
  }

  /** Renames steps, and the wires that come from them. */
  public static Document renamed(Document document, UnaryOperator<String> names) {
    return new Document(
        document.steps().stream()
            .map(step -> renamingWires(step, names).withName(names.apply(Project.nameOf(step))))
            .toList(),
        document.output().map(names),
        document.setup());
  }

  private static Step renamingWires(Step step, UnaryOperator<String> names) {
    return step.rewired(
        wire ->
            wire instanceof ImageRef.Result(String name)
                ? new ImageRef.Result(names.apply(name))
                : wire);
  }

  /** The same graph with its steps in order, and no wire that need not be written. */
  public Document tidied() {
    return rebuilt(step -> step, output());
  }

  private Document rebuilt(UnaryOperator<Step> change, String output) {
    return of(of(spelledOut().stream().map(change).toList(), output).sorted(), output).compact();
  }

  private Wiring of(List<Step> next, String output) {
    return new Wiring(
        new Document(
            next,
            Optional.of(output).filter(name -> !name.equals(Project.nameOf(next.getLast()))),
            document.setup()),
        filters);
  }

  private List<Step> spelledOut() {
    List<Step> spelled = new ArrayList<>();
    for (Step step : steps) {
      Map<String, ImageRef> images = new LinkedHashMap<>(step.images());
      images.putAll(images(Project.nameOf(step)));
      spelled.add(step.withArguments(step.values(), images));
    }
    return spelled;
  }

  /** Depth first, so that steps keep their order unless a wire runs against it. */
  private List<Step> sorted() {
    List<Step> order = new ArrayList<>();
    Set<String> entered = new HashSet<>();
    Deque<String> path = new ArrayDeque<>();
    for (Step step : steps) {
      Optional.of(Project.nameOf(step)).filter(entered::add).ifPresent(path::push);
      while (!path.isEmpty()) {
        sources(path.getFirst()).stream()
            .filter(source -> !entered.contains(source))
            .min(Comparator.comparingInt(this::indexOf))
            .ifPresentOrElse(
                source -> {
                  entered.add(source);
                  path.push(source);
                },
                () -> order.add(step(path.pop())));
      }
    }
    return order;
  }

  private Document compact() {
    List<Step> next = new ArrayList<>();
    for (Step step : steps) {
      String name = Project.nameOf(step);
      next.add(
          mainParameter(name)
              .filter(
                  _ ->
                      workedOn(name).equals(before(name))
                          && filter(name).flatMap(step::inlet).isEmpty())
              .map(step::without)
              .orElse(step));
    }
    return document.withSteps(next);
  }
}
