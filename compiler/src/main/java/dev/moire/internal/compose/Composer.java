package dev.moire.internal.compose;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.builtin.BuiltinVariable;
import dev.moire.internal.builtin.Type;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.syntax.Design;
import dev.moire.internal.syntax.Design.Part;
import dev.moire.internal.syntax.Design.Wire;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Spelling;
import dev.moire.internal.syntax.Word;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Builds the filter of a composition: a closure for each node, and a sample of the root's. */
public final class Composer {
  private static final int MAX_ERRORS = 20;

  /** Prefixes pile up with nesting, and each is repeated for every parameter below it. */
  private static final int MAX_NAME_LENGTH = 1000;

  private final Source source;
  private final Design design;
  private final Map<String, Vertex> vertices = new LinkedHashMap<>();
  private final List<Diagnostic> errors = new ArrayList<>();

  /** Finds the filter that a node's {@code :type} names. */
  @FunctionalInterface
  public interface Types {
    Optional<Filter> find(Word type) throws ScriptException;
  }

  /** A node with its filter, and the node that feeds each of its wired parameters. */
  private record Vertex(Part part, Filter filter, Map<String, String> feeds) {
    /** The nodes that feed it, in the order of its filter's parameters. */
    List<String> inputs() {
      return filter.parameters().stream()
          .map(Parameter::name)
          .filter(feeds::containsKey)
          .map(feeds::get)
          .toList();
    }

    String exposedName(Parameter parameter) {
      return part.name().text() + "_" + parameter.name();
    }
  }

  private Composer(Source source, Design design) {
    this.source = source;
    this.design = design;
  }

  /**
   * Builds the filter.
   *
   * @param typeNames the types on offer, from which to guess at a misspelt one
   */
  public static Filter compose(
      Source source, Design design, Types types, Supplier<Collection<String>> typeNames)
      throws ScriptException {
    var composer = new Composer(source, design);
    composer.resolve(types, typeNames);
    composer.throwErrors();
    List<String> order = composer.inputsFirst();
    composer.throwErrors();
    Set<String> reached = composer.breadthFirst();
    var filter =
        new Filter(
            design.name().text(),
            source,
            "",
            CoordinateSystem.DEFAULT,
            composer.parameters(reached));
    composer.throwErrors();
    filter.define(composer.body(filter, order.stream().filter(reached::contains).toList()));
    return filter;
  }

  private void resolve(Types types, Supplier<Collection<String>> typeNames) {
    Set<String> names = new LinkedHashSet<>();
    for (Part part : design.parts()) {
      if (!names.add(part.name().text())) {
        error(part.name(), "there is already a node named " + part.name().quoted(), () -> "");
      }
    }
    requireNode(design.root(), names);
    for (Part part : design.parts()) {
      part.wires().forEach(wire -> requireNode(wire.from(), names));
      try {
        Optional<Filter> filter = types.find(part.type());
        if (filter.isPresent()) {
          vertices.put(
              part.name().text(), new Vertex(part, filter.get(), feeds(part, filter.get())));
        } else {
          error(
              part.type(),
              "the library has no filter named " + part.type().quoted(),
              () -> typeHint(part.type(), typeNames.get()));
        }
      } catch (ScriptException broken) {
        errors.addAll(broken.diagnostics());
      }
    }
  }

  private static String typeHint(Word type, Collection<String> names) {
    String guess = Spelling.hint(type.text(), names);
    return guess.isEmpty()
        ? "a type is the name of a file's main filter; -L adds a folder to the library"
        : guess;
  }

  private void requireNode(Word name, Set<String> names) {
    if (!names.contains(name.text())) {
      error(
          name, "there is no node named " + name.quoted(), () -> Spelling.hint(name.text(), names));
    }
  }

  private Map<String, String> feeds(Part part, Filter filter) {
    Set<String> images = new LinkedHashSet<>();
    filter.parameters().stream()
        .filter(p -> p.kind() == Parameter.Kind.IMAGE)
        .forEach(p -> images.add(p.name()));
    Map<String, String> feeds = new HashMap<>();
    for (Wire wire : part.wires()) {
      Word parameter = wire.parameter();
      if (!images.contains(parameter.text())) {
        error(
            parameter,
            part.type().quoted() + " has no image parameter named " + parameter.quoted(),
            () ->
                images.isEmpty()
                    ? "it takes no image"
                    : "its images are: " + String.join(", ", images));
      } else if (feeds.put(parameter.text(), wire.from().text()) != null) {
        error(parameter, "the parameter " + parameter.quoted() + " is wired twice", () -> "");
      }
    }
    return feeds;
  }

  /** All nodes, each after those that feed it (Kahn's algorithm). */
  private List<String> inputsFirst() {
    Map<String, Integer> waiting = new HashMap<>();
    Map<String, List<String>> consumers = new HashMap<>();
    List<String> order = new ArrayList<>();
    vertices.forEach(
        (name, vertex) -> {
          waiting.put(name, vertex.feeds().size());
          vertex
              .inputs()
              .forEach(input -> consumers.computeIfAbsent(input, _ -> new ArrayList<>()).add(name));
          if (vertex.feeds().isEmpty()) {
            order.add(name);
          }
        });
    for (int i = 0; i < order.size(); i++) {
      for (String consumer : consumers.getOrDefault(order.get(i), List.of())) {
        if (waiting.merge(consumer, -1, Integer::sum) == 0) {
          order.add(consumer);
        }
      }
    }
    if (order.size() < vertices.size()) {
      reportCycle(new HashSet<>(order));
    }
    return order;
  }

  /**
   * A node that could not be ordered has an input that could not, so following them comes round.
   */
  private void reportCycle(Set<String> ordered) {
    Set<String> seen = new HashSet<>();
    Collection<String> next = vertices.keySet();
    while (true) {
      String name = next.stream().filter(node -> !ordered.contains(node)).findFirst().orElseThrow();
      if (!seen.add(name)) {
        Word node = vertex(name).part().name();
        error(node, "the node " + node.quoted() + " feeds itself through a cycle", () -> "");
        return;
      }
      next = vertex(name).inputs();
    }
  }

  private Set<String> breadthFirst() {
    Set<String> reached = new LinkedHashSet<>(List.of(design.root().text()));
    for (Deque<String> queue = new ArrayDeque<>(reached); !queue.isEmpty(); ) {
      for (String input : vertex(queue.remove()).inputs()) {
        if (reached.add(input)) {
          queue.add(input);
        }
      }
    }
    return reached;
  }

  private List<Parameter> parameters(Set<String> nodes) {
    Map<String, Parameter> exposed = new LinkedHashMap<>();
    for (String node : nodes) {
      Vertex vertex = vertex(node);
      for (Parameter p : vertex.filter().parameters()) {
        if (vertex.feeds().containsKey(p.name())) {
          continue;
        }
        String name = vertex.exposedName(p);
        var renamed =
            new Parameter(
                name,
                p.kind(),
                CoordinateSystem.DEFAULT,
                p.lower(),
                p.upper(),
                p.choices(),
                p.initial(),
                p.doc(),
                p.role());
        if (name.length() > MAX_NAME_LENGTH) {
          error(
              vertex.part().name(),
              "a parameter of this node gets a name longer than the limit of "
                  + MAX_NAME_LENGTH
                  + " characters",
              () -> "");
          break;
        }
        if (exposed.putIfAbsent(name, renamed) != null) {
          error(
              vertex.part().name(),
              "two parameters would be named " + Diagnostic.quote(name),
              () -> "rename this node");
        }
      }
    }
    return List.copyOf(exposed.values());
  }

  private Node body(Filter filter, List<String> order) {
    Map<String, Variable> parameters = new HashMap<>();
    filter.variables().forEach(variable -> parameters.put(variable.name(), variable));
    Map<String, Variable> results = new HashMap<>();
    List<Node> steps = new ArrayList<>();
    for (String node : order) {
      Vertex vertex = vertex(node);
      Span span = vertex.part().name().span();
      List<Node> arguments = new ArrayList<>();
      for (Parameter parameter : vertex.filter().parameters()) {
        String feed = vertex.feeds().get(parameter.name());
        arguments.add(
            read(
                feed == null ? parameters.get(vertex.exposedName(parameter)) : results.get(feed),
                span));
      }
      var result = new Variable("", Type.IMAGE);
      results.put(node, result);
      steps.add(
          new Node.Assign(
              Type.IMAGE,
              span,
              result,
              new Node.Closure(Type.IMAGE, span, vertex.filter(), List.copyOf(arguments))));
    }
    Span span = design.root().span();
    Node position = new Node.ReadBuiltin(Type.XY, span, BuiltinVariable.POSITION);
    steps.add(
        new Node.Sample(
            Type.RGBA,
            span,
            read(results.get(design.root().text()), span),
            position,
            Optional.empty()));
    return new Node.Sequence(Type.RGBA, span, List.copyOf(steps));
  }

  private static Node read(@Nullable Variable variable, Span span) {
    return new Node.Read(requireNonNull(variable).type(), span, variable);
  }

  private Vertex vertex(String name) {
    return requireNonNull(vertices.get(name));
  }

  private void error(Word at, String message, Supplier<String> hint) {
    if (errors.size() < MAX_ERRORS) {
      errors.add(Diagnostic.error(source, at.span(), message, hint.get()));
    }
  }

  private void throwErrors() throws ScriptException {
    if (!errors.isEmpty()) {
      throw new ScriptException(
          errors.stream()
              .limit(MAX_ERRORS)
              .sorted(Comparator.comparingInt(e -> e.span().start()))
              .toList());
    }
  }
}
