package dev.moire.internal.check;

import dev.moire.internal.builtin.BuiltinVariable;
import dev.moire.internal.builtin.Builtins;
import dev.moire.internal.builtin.Type;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Spelling;
import dev.moire.internal.syntax.Word;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The parameters and variables of one body, as far as its text has been read. */
final class Scope {
  private final Map<String, Variable> variables = new LinkedHashMap<>();
  private final Set<Variable> parameters;
  private final Map<String, Word> unknownNames = new LinkedHashMap<>();
  private final Map<Variable, Parameter> declarations = new HashMap<>();

  /** The variables that stand for built-in ones which the body assigns, as long as types agree. */
  private final Map<String, Variable> standIns = new LinkedHashMap<>();

  private final Globals globals;
  private final Problems problems;

  Scope(List<Variable> parameters, List<Parameter> declared, Globals globals, Problems problems) {
    for (int i = 0; i < declared.size(); i++) {
      declarations.put(parameters.get(i), declared.get(i));
    }
    this.parameters = new HashSet<>(parameters);
    this.globals = globals;
    this.problems = problems;
    parameters.forEach(parameter -> variables.putIfAbsent(parameter.name(), parameter));
  }

  Optional<Variable> find(String name) {
    return Optional.ofNullable(variables.get(name));
  }

  boolean isParameter(Variable variable) {
    return parameters.contains(variable);
  }

  /** The declaration of the filter's parameter that a node reads, if it does. */
  Optional<Parameter> declaration(Node node) {
    return Optional.ofNullable(
        node instanceof Node.Read read ? declarations.get(read.variable()) : null);
  }

  /** The choice parameter that a node reads, if it does. */
  Optional<Parameter> choice(Node node) {
    return declaration(node).filter(parameter -> parameter.kind() == Parameter.Kind.CHOICE);
  }

  /**
   * A body that first gives its own {@code r}, {@code a}, {@code t} and {@code e} the built-in
   * values.
   */
  Node withStandIns(Node body) {
    List<Node> steps = new ArrayList<>();
    var nowhere = new Span(body.span().start(), body.span().start());
    standIns.forEach(
        (name, variable) -> {
          BuiltinVariable builtin = BuiltinVariable.named(name).orElseThrow();
          steps.add(
              new Node.Assign(
                  Type.NUMBER,
                  nowhere,
                  variable,
                  new Node.ReadBuiltin(Type.NUMBER, nowhere, builtin)));
        });
    steps.addAll(body instanceof Node.Sequence sequence ? sequence.steps() : List.of(body));
    return Nodes.sequence(body.span(), steps);
  }

  private Optional<Variable> standIn(String name) {
    return BuiltinVariable.named(name)
        .filter(builtin -> builtin.mayBeLocal() && globals.owner().assigned().contains(name))
        .map(_ -> standIns.computeIfAbsent(name, _ -> new Variable(name, Type.NUMBER)));
  }

  List<String> imageNames() {
    return variables.values().stream()
        .filter(v -> v.type().isOpaque())
        .map(Variable::name)
        .toList();
  }

  Node read(Word name) {
    Variable variable = find(name.text()).or(() -> standIn(name.text())).orElse(null);
    if (variable != null) {
      return new Node.Read(variable.type(), name.span(), variable);
    }
    Optional<BuiltinVariable> builtin = BuiltinVariable.named(name.text());
    if (builtin.isPresent()) {
      if (builtin.get() == BuiltinVariable.POLAR
          && !Collections.disjoint(globals.owner().assigned(), List.of("r", "a"))
          && !globals.owner().assigned().contains("ra")) {
        problems.warn(
            name.span(),
            "'ra' is the pixel's own position, whatever is assigned to 'r' and 'a'",
            "write ra:[r, a] for the assigned values, or give those other names");
      }
      return new Node.ReadBuiltin(builtin.get().type(), name.span(), builtin.get());
    }
    unknownNames.putIfAbsent(name.text(), name);
    return Unknown.at(name.span());
  }

  /** Stores a value, and declares the variable if this is its first assignment. */
  Node assign(Span span, Word name, Node given) {
    if (!isAssignable(name)) {
      return given;
    }
    Variable variable =
        variables.computeIfAbsent(
            name.text(),
            text ->
                standIn(text)
                    .filter(_ -> given.type().equals(Type.NUMBER))
                    .orElseGet(() -> new Variable(text, given.type())));
    Type type = variable.type();
    Node value = Nodes.fitted(given, type);
    if (!type.equals(value.type()) && !type.equals(Unknown.TYPE) && !Unknown.is(value)) {
      String relabel = Wording.relabel(type, value.type());
      problems.error(
          name.span(),
          name.quoted() + " holds " + type + " and cannot be given " + value.type(),
          relabel.isEmpty()
              ? "a variable keeps the type that it starts with; use another name"
              : relabel);
      // Either type may be the one that was meant, so later uses are not judged.
      variables.put(name.text(), new Variable(name.text(), Unknown.TYPE));
      return Unknown.at(span);
    }
    return new Node.Assign(value.type(), span, variable, value);
  }

  /** Whether a name may stand before {@code =}; if not, says why. */
  boolean isAssignable(Word name) {
    Variable variable = variables.get(name.text());
    if (variable == null
        && BuiltinVariable.named(name.text())
            .filter(builtin -> !builtin.mayBeLocal())
            .isPresent()) {
      problems.error(
          name.span(),
          name.quoted() + " is a built-in variable and cannot be assigned to",
          "choose another name");
      variables.put(name.text(), new Variable(name.text(), Unknown.TYPE));
      return false;
    }
    if (variable != null
        && variable.type().isOpaque()
        && isParameter(variable)
        && globals.isFilter()) {
      problems.error(
          name.span(),
          "the " + variable.type().tag() + " parameter " + name.quoted() + " cannot be assigned to",
          "copy it into a variable of another name");
      return false;
    }
    return true;
  }

  /** Reports each unknown name once, now that the whole body is there to explain it. */
  void reportUnknownNames() {
    for (Word name : unknownNames.values()) {
      if (variables.containsKey(name.text())) {
        problems.error(
            name.span(),
            name.quoted() + " is read before its first assignment",
            "assign it further up, outside any loop that reads it");
      } else {
        problems.error(name.span(), "unknown name " + name.quoted(), () -> hint(name.text()));
      }
    }
  }

  private String hint(String name) {
    if (globals.find(name).isPresent() || !Builtins.named(name).isEmpty()) {
      return "to call it, write " + name + "(...)";
    }
    if (name.equals("true") || name.equals("false")) {
      return "true is written 1 and false 0";
    }
    List<String> names = new ArrayList<>(variables.keySet());
    Arrays.stream(BuiltinVariable.values()).map(BuiltinVariable::spelling).forEach(names::add);
    return Spelling.hint(name, names);
  }
}
