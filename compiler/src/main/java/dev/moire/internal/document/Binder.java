package dev.moire.internal.document;

import dev.moire.internal.param.Parameter;
import dev.moire.internal.tree.Filter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives each parameter of each step its argument: the one binder of every front end.
 *
 * <p>A step's first image parameter that has no wire takes the step before or, if there is none,
 * the first input. Each other one takes the first input that nothing else takes. A step that is
 * switched off passes on the picture that it would have worked on.
 */
public final class Binder {
  private final Document document;
  private final List<Optional<Filter>> filters;
  private final Map<String, Integer> named = new HashMap<>();
  private final BitSet takenInputs = new BitSet();
  private final Map<Integer, BoundDocument.Socket> sockets = new HashMap<>();
  private final Set<ImageRef> fixedImages = new LinkedHashSet<>();
  private final List<Step> explicitSteps = new ArrayList<>();
  private final StepGraph graph;
  private int paintedMasks;

  /** What the next step takes as the step before. */
  private Optional<Operand> previous = Optional.empty();

  private Binder(Document document, List<Optional<Filter>> filters) {
    this.document = document;
    this.filters = filters;
    graph = new StepGraph(this::label);
  }

  /**
   * Binds a document, in time that is linear in its steps.
   *
   * @param filters that of each step; one that has none counts as switched off
   * @throws DocumentException for an unknown name, a bad value or a cycle
   */
  public static BoundDocument bind(Document document, List<Optional<Filter>> filters) {
    return new Binder(document, filters).bind();
  }

  /** A filter's parameter of this name, or else a {@link DocumentException}. */
  public static Parameter parameter(Filter filter, String name) {
    for (Parameter parameter : filter.parameters()) {
      if (parameter.name().equals(name)) {
        return parameter;
      }
    }
    List<String> names = filter.parameters().stream().map(Parameter::name).toList();
    throw new DocumentException(
        filter,
        filter.name()
            + " has no parameter '"
            + name
            + "'"
            + Words.suggestion(name, names).orElse(""));
  }

  /**
   * Refuses a step whose own values or wires do not suit its filter, or gives it with its files as
   * wires.
   */
  public static Step check(Step step, Filter filter) {
    Step wired = withFilesWired(step, filter);
    wired.values().forEach((name, text) -> keys(filter, parameter(filter, name), text));
    wired.compositing().ifPresent(Compositor::values);
    return wired;
  }

  private BoundDocument bind() {
    List<Step> steps = document.steps();
    for (int i = 0; i < steps.size(); i++) {
      register(i, steps.get(i));
    }
    for (int i = 0; i < steps.size(); i++) {
      explicitSteps.add(isOn(i) ? add(i, filters.get(i).orElseThrow()) : bypass(i));
    }
    Operand output =
        document
            .output()
            .map(name -> operand(new ImageRef.Result(name)))
            .or(() -> previous)
            .orElse(new Operand.Image(ImageRef.INPUT));
    StepGraph.Ordered ordered = graph.order(output);
    return new BoundDocument(
        document.withSteps(explicitSteps),
        filters,
        ordered.nodes(),
        ordered.output(),
        sockets,
        List.copyOf(fixedImages),
        warnings(ordered.seen()));
  }

  private boolean isOn(int index) {
    return document.steps().get(index).enabled() && filters.get(index).isPresent();
  }

  private void register(int index, Step step) {
    if (step.name().isPresent() && named.put(step.name().get(), index) != null) {
      throw new DocumentException("two steps are named '" + step.name().get() + "'");
    }
    for (ImageRef wire : step.wires()) {
      if (isOn(index) && wire instanceof ImageRef.Input(int input)) {
        takenInputs.set(input);
      }
    }
  }

  private Step bypass(int index) {
    Step step = document.steps().get(index);
    Optional<Operand> wired = filters.get(index).flatMap(step::mainWire).map(this::operand);
    graph.addBypass(wired.or(() -> previous).orElse(new Operand.Image(ImageRef.INPUT)));
    if (wired.isPresent()) {
      previous = Optional.of(new Operand.Result(index));
    }
    return step;
  }

  /** Adds a step to the graph, and gives it with its files and its further inputs as wires. */
  private Step add(int index, Filter filter) {
    Step step = withFilesWired(document.steps().get(index), filter);
    List<Operand> operands = new ArrayList<>();
    boolean inletTaken = false;
    for (Parameter parameter : filter.parameters()) {
      String name = parameter.name();
      if (parameter.kind() != Parameter.Kind.IMAGE) {
        operands.add(new Operand.Value(keys(filter, parameter, step.values().get(name))));
        continue;
      }
      Path imported = filter.imports().get(name);
      if (imported != null && !step.images().containsKey(name)) {
        step = step.withImage(name, new ImageRef.File(imported));
      }
      if (inletTaken && !step.images().containsKey(name)) {
        step = step.withImage(name, new ImageRef.Input(takenInputs.nextClearBit(0)));
      }
      ImageRef wire = step.images().get(name);
      inletTaken |= wire == null;
      operands.add(take(wire == null ? before() : operand(wire), filter, name));
    }
    var node = new BoundStep(filter, operands);
    if (step.compositing().isPresent()) {
      Compositing compositing = step.compositing().get();
      Operand under = take(backdrop(step, node), filter, "");
      Optional<Operand> mask = compositing.maskImage().map(wire -> take(operand(wire), filter, ""));
      graph.addComposited(node, compositing, under, mask);
    } else {
      graph.add(node);
    }
    previous = Optional.of(new Operand.Result(index));
    return step;
  }

  private Operand before() {
    return previous.orElse(new Operand.Image(ImageRef.INPUT));
  }

  /** What a step's result is combined with. A first step on a file alone works on that file. */
  private Operand backdrop(Step step, BoundStep node) {
    return step.mainWire(node.filter())
        .map(this::operand)
        .or(() -> previous)
        .orElseGet(
            () -> {
              List<Operand> images =
                  node.operands().stream().filter(o -> !(o instanceof Operand.Value)).toList();
              return images.isEmpty() || images.contains(before()) ? before() : images.getFirst();
            });
  }

  /** Notes that a parameter, or with no name the compositing, reads an image. */
  private Operand take(Operand operand, Filter filter, String parameter) {
    if (operand instanceof Operand.Image(ImageRef.Input(int input))) {
      takenInputs.set(input);
      sockets.putIfAbsent(input, new BoundDocument.Socket(filter, parameter));
    } else if (operand instanceof Operand.Image(ImageRef.Painted _)) {
      if (++paintedMasks > MaskPainter.MAX_MASKS) {
        throw new DocumentException(
            "a document may have " + MaskPainter.MAX_MASKS + " painted masks at most");
      }
    } else if (operand instanceof Operand.Image(ImageRef fixed)
        && !(fixed instanceof ImageRef.Text)) {
      fixedImages.add(fixed);
    }
    return operand;
  }

  private Operand operand(ImageRef wire) {
    if (!(wire instanceof ImageRef.Result(String name))) {
      return new Operand.Image(wire);
    }
    Integer index = named.get(name);
    if (index == null) {
      throw new DocumentException(
          "no step is named '"
              + name
              + "'"
              + Words.suggestion(name, List.copyOf(named.keySet())).orElse(""));
    }
    return new Operand.Result(index);
  }

  private static Step withFilesWired(Step step, Filter filter) {
    for (String name : step.images().keySet()) {
      if (parameter(filter, name).kind() != Parameter.Kind.IMAGE) {
        throw new DocumentException(filter, "'" + name + "' is not an image parameter");
      }
    }
    Step wired = step;
    for (Map.Entry<String, String> value : step.values().entrySet()) {
      Parameter parameter = parameter(filter, value.getKey());
      if (parameter.kind() == Parameter.Kind.IMAGE) {
        wired = wired.withImage(parameter.name(), file(filter, parameter, value.getValue()));
      }
    }
    return wired;
  }

  private static ImageRef file(Filter filter, Parameter parameter, String text) {
    if (text.isEmpty()) {
      throw badValue(filter, parameter, "it needs the name of an image file");
    }
    if (text.startsWith(ImageRef.Text.PREFIX)) {
      return new ImageRef.Text(text.substring(ImageRef.Text.PREFIX.length()));
    }
    try {
      return new ImageRef.File(Path.of(text));
    } catch (InvalidPathException e) {
      throw badValue(filter, parameter, e.getMessage());
    }
  }

  private static Keys keys(Filter filter, Parameter parameter, @Nullable String text) {
    try {
      return text == null
          ? Keys.constant(parameter.initial().orElseThrow())
          : Keys.parse(parameter, text);
    } catch (IllegalArgumentException e) {
      throw badValue(filter, parameter, e.getMessage());
    }
  }

  private static DocumentException badValue(
      Filter filter, Parameter parameter, @Nullable String cause) {
    return new DocumentException(filter, "bad value for '" + parameter.name() + "': " + cause);
  }

  /** One for the last of each run of steps that do not reach the picture. */
  private List<String> warnings(BitSet seen) {
    List<String> warnings = new ArrayList<>();
    int[] on = IntStream.range(0, filters.size()).filter(this::isOn).toArray();
    for (int k = 0; k < on.length; k++) {
      boolean last = k == on.length - 1;
      if (seen.get(on[k]) || (!last && !seen.get(on[k + 1]))) {
        continue;
      }
      boolean hidden =
          !last && explicitSteps.get(on[k + 1]).wires().stream().allMatch(ImageRef::isFixed);
      warnings.add(
          hidden
              ? filters.get(on[k + 1]).orElseThrow().name()
                  + " takes no image, so the steps before it are not seen"
              : "nothing reads " + label(on[k]) + ", so it is not seen");
    }
    return warnings;
  }

  private String label(int index) {
    String filter = filters.get(index).map(f -> " (" + f.name() + ")").orElse("");
    return document
        .steps()
        .get(index)
        .name()
        .map(name -> "'" + name + "'")
        .orElse("step " + (index + 1) + filter);
  }
}
