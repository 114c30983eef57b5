package dev.moire.internal.check;

import dev.moire.internal.builtin.BuiltinVariable;
import dev.moire.internal.builtin.Builtins;
import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.builtin.Type;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.OldStyle;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Spelling;
import dev.moire.internal.syntax.Word;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decides what {@code name(...)} means, and checks its arguments against that. */
final class Calls {
  private final Scope scope;
  private final Globals globals;
  private final Overloads overloads;
  private final Problems problems;

  Calls(Scope scope, Globals globals, Overloads overloads, Problems problems) {
    this.scope = scope;
    this.globals = globals;
    this.overloads = overloads;
    this.problems = problems;
  }

  /**
   * The ranks: a parameter; a filter or function of this file, or a native filter; a builtin that
   * MathMap has; an image variable; an added builtin; the library.
   */
  Node resolve(Word name, Span span, List<Node> arguments) {
    Optional<Variable> variable = scope.find(name.text());
    if (variable.isPresent() && scope.isParameter(variable.get())) {
      return parameter(name, span, arguments);
    }
    Optional<Callee> defined = globals.find(name.text());
    if (defined.isPresent()) {
      return call(defined.get(), name, span, arguments);
    }
    Optional<Type> held = variable.map(Variable::type);
    boolean isBuiltin = !Builtins.named(name.text()).isEmpty();
    if (held.equals(Optional.of(Unknown.TYPE)) || (isBuiltin && Unknown.isAmong(arguments))) {
      return Unknown.at(span);
    }
    boolean isImage = held.equals(Optional.of(Type.IMAGE));
    Optional<Node.Apply> builtin = Overloads.fit(name.text(), span, arguments);
    if (builtin.isPresent() && !(isImage && builtin.get().overload().isAddition())) {
      return builtin.get();
    }
    if (isImage) {
      return sample(scope.read(name), name, span, arguments);
    }
    return isBuiltin ? besideBuiltin(name, span, arguments) : fromLibrary(name, span, arguments);
  }

  /** A library filter may share a builtin's name; it gets the calls that fit it and not that. */
  private Node besideBuiltin(Word name, Span span, List<Node> arguments) {
    try {
      if (inLibrary(name).orElse(null) instanceof Callee.Imaging filter
          && fits(filter.parameters(), arguments)) {
        return filter(filter, name, span, arguments);
      }
      return overloads.refuse(name, arguments);
    } catch (ScriptException brokenNamesake) {
      return overloads.refuse(name, arguments);
    }
  }

  private Node fromLibrary(Word name, Span span, List<Node> arguments) {
    try {
      Optional<Callee> found = inLibrary(name);
      return found.isPresent() ? call(found.get(), name, span, arguments) : unknown(name);
    } catch (ScriptException broken) {
      broken.diagnostics().forEach(problems::add);
      return Unknown.at(span);
    }
  }

  private Optional<Callee> inLibrary(Word name) throws ScriptException {
    return globals.isOutOfSight(name.text())
        ? Optional.empty()
        : globals.loader().find(globals.source(), name);
  }

  private Node unknown(Word name) {
    Optional<Variable> variable = scope.find(name.text());
    Optional<Diagnostic> old = OldStyle.explain(globals.source(), name);
    if (old.isPresent()) {
      problems.add(old.get());
      return Unknown.at(name.span());
    }
    if (name.text().equals(globals.owner().name().text())) {
      return problems.error(
          name.span(), "a function cannot call itself", "use a loop, or a filter, which can");
    }
    if (globals.isOutOfSight(name.text())) {
      return problems.error(
          name.span(), name.quoted() + " is defined further down", "move it above its first use");
    }
    if (variable.isPresent() || BuiltinVariable.named(name.text()).isPresent()) {
      Type type = scope.read(name).type();
      return problems.error(
          name.span(),
          name.quoted() + " holds " + type + " and cannot be called",
          type.isOpaque()
              ? "a curve or gradient is called by its parameter's name"
              : Wording.foreign(name.text())
                  .orElse("a product needs a '*', and a subscript square brackets"));
    }
    return problems.error(
        name.span(),
        "unknown function " + name.quoted(),
        () ->
            Wording.foreign(name.text())
                .orElseGet(() -> Spelling.hint(name.text(), callableNames())));
  }

  private List<String> callableNames() {
    List<String> names = new ArrayList<>(scope.imageNames());
    names.addAll(globals.definitions().keySet());
    Builtins.all().forEach(overload -> names.add(overload.name()));
    Arrays.stream(NativeFilter.values()).map(NativeFilter::spelling).forEach(names::add);
    names.addAll(globals.loader().names(globals.source()));
    return names;
  }

  private Node parameter(Word name, Span span, List<Node> arguments) {
    Node value = scope.read(name);
    Type type = value.type();
    if (Unknown.is(value) || (arguments.isEmpty() && !type.isOpaque())) {
      return value;
    }
    if (type.equals(Type.IMAGE)) {
      return sample(value, name, span, arguments);
    }
    if (!type.isOpaque()) {
      boolean hides = !Builtins.named(name.text()).isEmpty();
      return problems.error(
          name.span(),
          "the parameter " + name.quoted() + " holds " + type + " and takes no arguments",
          hides
              ? "it hides the builtin of that name: rename the parameter"
              : "a product needs a '*'");
    }
    if (arguments.size() != 1 || !isScalar(arguments.getFirst().type())) {
      return problems.error(span, "a " + type.tag() + " takes one number", Wording.howToRead(type));
    }
    return new Node.Lookup(
        type.equals(Type.CURVE) ? Type.NUMBER : Type.RGBA, span, value, arguments.getFirst());
  }

  private Node call(Callee callee, Word name, Span span, List<Node> arguments) {
    return switch (callee) {
      case Template function -> function.call(globals.source(), name, span, arguments, problems);
      case Callee.Imaging filter -> filter(filter, name, span, arguments);
    };
  }

  private Node filter(Callee.Imaging filter, Word name, Span span, List<Node> arguments) {
    List<Parameter> parameters = filter.parameters();
    int count = parameters.size();
    if (arguments.size() < count || arguments.size() > count + 2) {
      return problems.error(
          name.span(),
          Wording.wrongCount(name, count, arguments.size()),
          () -> usage(name, parameters));
    }
    for (int i = 0; i < count; i++) {
      Parameter parameter = parameters.get(i);
      Node argument = arguments.get(i);
      if (!accepts(parameter, argument)) {
        Type wanted = Filter.typeOf(parameter);
        problems.error(
            argument.span(),
            "the parameter "
                + Diagnostic.quote(parameter.name())
                + " of "
                + name.quoted()
                + " takes "
                + (isScalar(wanted) ? "one number" : wanted)
                + ", but this is "
                + argument.type(),
            () -> usage(name, parameters));
      }
    }
    Node image = filter.bind(span, arguments.subList(0, count));
    return arguments.size() == count
        ? image
        : sample(image, name, span, arguments.subList(count, arguments.size()));
  }

  private static String usage(Word name, List<Parameter> parameters) {
    List<String> declared =
        parameters.stream().map(p -> p.kind().spelling() + " " + p.name()).toList();
    return "it is declared as "
        + name.text()
        + "("
        + Wording.list(declared)
        + "); a position and a time may follow";
  }

  private static boolean fits(List<Parameter> parameters, List<Node> arguments) {
    return arguments.size() >= parameters.size()
        && IntStream.range(0, parameters.size())
            .allMatch(i -> accepts(parameters.get(i), arguments.get(i)));
  }

  private static boolean accepts(Parameter parameter, Node argument) {
    Type wanted = Filter.typeOf(parameter);
    return Unknown.is(argument)
        || (isScalar(wanted) ? isScalar(argument.type()) : wanted.equals(argument.type()));
  }

  private Node sample(Node image, Word name, Span span, List<Node> arguments) {
    if (arguments.isEmpty() || arguments.size() > 2) {
      return problems.error(
          name.span(),
          "an image takes a position and perhaps a time, but was given "
              + Wording.count(arguments.size(), "argument"),
          Wording.howToRead(Type.IMAGE));
    }
    Node position = arguments.getFirst();
    Optional<Node> time = arguments.stream().skip(1).findFirst();
    if (position.type().equals(Type.RA)) {
      position =
          overloads.apply(new Word(position.span(), "toXY"), position.span(), List.of(position));
    } else if (!Unknown.is(position) && !position.type().equals(Type.XY)) {
      problems.error(
          position.span(),
          "a position must be xy:2 or ra:2, but this is " + position.type(),
          "a position is written xy:[x, y] or ra:[r, a]");
    }
    if (time.isPresent() && !Unknown.is(time.get()) && !time.get().type().equals(Type.NUMBER)) {
      Type type = time.get().type();
      problems.error(
          time.get().span(),
          "a time must be nil:1, but this is " + type,
          Wording.relabel(Type.NUMBER, type));
    }
    return new Node.Sample(Type.RGBA, span, image, position, time);
  }

  private static boolean isScalar(Type type) {
    return type.length() == 1 && !type.isOpaque();
  }
}
