package dev.moire.internal.check;

import dev.moire.internal.builtin.BuiltinVariable;
import dev.moire.internal.builtin.Builtins;
import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.builtin.Overload;
import dev.moire.internal.builtin.Statistic;
import dev.moire.internal.builtin.Type;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Spelling;
import dev.moire.internal.syntax.Word;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Decides what {@code name(...)} means, and checks its arguments against that. */
final class Calls {
  private final Scope scope;
  private final Globals globals;
  private final Overloads overloads;
  private final Problems problems;
  private final Literals literals;
  private final Set<String> reported = new HashSet<>();

  Calls(Scope scope, Globals globals, Overloads overloads, Problems problems) {
    this.scope = scope;
    this.globals = globals;
    this.overloads = overloads;
    this.problems = problems;
    literals = new Literals(problems);
  }

  /**
   * The ranks: a parameter; a filter or function of this file, or a native filter; a builtin that
   * MathMap has; an image variable; an added builtin; the library; a builtin that yields to it.
   */
  Node resolve(Word name, Span span, List<Arguments.Given> given) {
    Optional<Variable> variable = scope.find(name.text());
    if (variable.isPresent() && scope.isParameter(variable.get())) {
      return plain(name, given, arguments -> parameter(name, span, arguments));
    }
    Optional<Callee> defined = globals.find(name.text());
    if (defined.isPresent()) {
      return call(defined.get(), name, span, given);
    }
    Optional<Type> held = variable.map(Variable::type);
    if (held.equals(Optional.of(Unknown.TYPE))) {
      return Unknown.at(span);
    }
    List<Overload> builtins = Builtins.named(name.text());
    Optional<Node.Apply> builtin =
        Overloads.fit(name.text(), span, values(given))
            .filter(_ -> given.stream().allMatch(Calls::isPlain));
    boolean isImage = held.equals(Optional.of(Type.IMAGE));
    if (builtin.isPresent()
        && !builtin.get().overload().yieldsToLibrary()
        && !(isImage && builtin.get().overload().isAddition())) {
      return Unknown.isAmong(values(given)) ? Unknown.at(span) : builtin.get();
    }
    if (isImage) {
      return !builtins.isEmpty() && Unknown.isAmong(values(given))
          ? Unknown.at(span)
          : plain(name, given, arguments -> sample(scope.read(name), name, span, arguments));
    }
    return builtins.isEmpty()
        ? fromLibrary(name, span, given)
        : besideBuiltin(name, span, given, builtins.getFirst().yieldsToLibrary());
  }

  private static boolean isPlain(Arguments.Given argument) {
    return argument.name().isEmpty() && argument.text().isEmpty();
  }

  private static List<Node> values(List<Arguments.Given> given) {
    return given.stream().map(Arguments.Given::value).toList();
  }

  /** Calls what takes no names, and for which a string is a colour. */
  private Node plain(Word callee, List<Arguments.Given> given, Function<List<Node>, Node> call) {
    Optional<Word> named = given.stream().flatMap(argument -> argument.name().stream()).findFirst();
    return named.isPresent()
        ? problems.error(
            named.get().span(),
            callee.quoted() + " takes no named arguments",
            "only filters and functions do; list the values in order")
        : call.apply(given.stream().map(this::value).toList());
  }

  private Node value(Arguments.Given argument) {
    return argument.text().map(literals::colour).orElse(argument.value());
  }

  /**
   * A library filter may share a builtin's name; it gets the calls that fit it and not that. A
   * function gets all calls of a builtin that yields.
   */
  private Node besideBuiltin(Word name, Span span, List<Arguments.Given> given, boolean yields) {
    Optional<Callee> namesake;
    try {
      namesake = inLibrary(name);
    } catch (ScriptException broken) {
      namesake = Optional.empty();
    }
    boolean unknown = given.stream().anyMatch(a -> a.text().isEmpty() && Unknown.is(a.value()));
    return namesake
        .filter(
            callee ->
                callee instanceof Callee.Imaging filter
                    ? !unknown && fits(filter.parameters(), given)
                    : yields)
        .map(callee -> call(callee, name, span, given))
        .orElseGet(
            () ->
                plain(
                    name, given, arguments -> checkShare(overloads.apply(name, span, arguments))));
  }

  private Node checkShare(Node call) {
    if (call instanceof Node.Apply apply
        && apply.overload().meaning() == Statistic.PERCENTILE
        && apply.arguments().getLast() instanceof Node.Literal share
        && share.value() > 1) {
      problems.pitfall(
          share.span(),
          "a percentile's share runs from 0 to 1, so this gives the maximum",
          "write 0.99 for 99%");
    }
    return call;
  }

  private Node fromLibrary(Word name, Span span, List<Arguments.Given> given) {
    if (reported.contains(name.text())) {
      return Unknown.at(span);
    }
    try {
      Optional<Callee> found = inLibrary(name);
      if (found.isPresent()) {
        return call(found.get(), name, span, given);
      }
      unknown(name);
    } catch (ScriptException broken) {
      broken.diagnostics().forEach(problems::add);
    }
    reported.add(name.text());
    return Unknown.at(span);
  }

  private Optional<Callee> inLibrary(Word name) throws ScriptException {
    return globals.isOutOfSight(name.text())
        ? Optional.empty()
        : globals.loader().find(globals.source(), name);
  }

  private Node unknown(Word name) {
    Optional<Variable> variable = scope.find(name.text());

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
    if (arguments.size() != 1 || !arguments.getFirst().type().isScalar()) {
      return problems.error(span, "a " + type.tag() + " takes one number", Wording.howToRead(type));
    }
    return new Node.Lookup(
        type.equals(Type.CURVE) ? Type.NUMBER : Type.RGBA, span, value, arguments.getFirst());
  }

  private Node call(Callee callee, Word name, Span span, List<Arguments.Given> given) {
    return switch (callee) {
      case Template function -> function(function, name, span, given);
      case Callee.Imaging filter -> filter(filter, name, span, given);
    };
  }

  private Node function(Template function, Word name, Span span, List<Arguments.Given> given) {
    Arguments arguments = Arguments.forFunction(function.parameters(), given);
    if (arguments.reportStray(name, function.parameters(), problems)) {
      return Unknown.at(span);
    }
    if (given.size() != function.arity()) {
      return problems.error(
          name.span(), Wording.wrongCount(name, function.arity(), given.size()), function::usage);
    }
    if (!arguments.rest().isEmpty()) {
      return problems.error(
          arguments.rest().getFirst().value().span(),
          "this argument needs a name, since one before it has one",
          function::usage);
    }
    List<Node> values =
        IntStream.range(0, given.size())
            .mapToObj(i -> value(arguments.of(i).orElseThrow()))
            .toList();
    return arguments.inOrder(
        span, values, kept -> function.call(globals.source(), name, span, kept, problems));
  }

  private Node filter(Callee.Imaging filter, Word name, Span span, List<Arguments.Given> given) {
    List<Parameter> parameters = filter.parameters();
    int count = parameters.size();
    Arguments arguments = Arguments.forFilter(parameters, given);
    if (arguments.reportStray(name, parameters.stream().map(Parameter::name).toList(), problems)) {
      return Unknown.at(span);
    }
    arguments.warnOfAssignments(parameters, problems);
    if (arguments.rest().size() > 2) {
      return problems.error(
          name.span(),
          Wording.wrongCount(name, count, given.size()),
          () -> usage(name, parameters));
    }
    List<Node> values = new ArrayList<>();
    for (Parameter parameter : parameters) {
      Optional<Arguments.Given> argument = arguments.of(values.size());
      if (argument.isPresent()) {
        values.add(argument(parameter, argument.get(), name, parameters));
      } else if (parameter.initial().isPresent()) {
        values.add(Nodes.constant(span, parameter.initial().get()));
      } else {
        return problems.error(
            name.span(),
            name.quoted() + " needs an argument for " + Diagnostic.quote(parameter.name()),
            () -> usage(name, parameters));
      }
    }
    arguments.rest().forEach(argument -> values.add(Nodes.fitted(value(argument), Type.XY)));
    // An argument whose type is unknown may have been meant as the position.
    if (Unknown.isAmong(values)) {
      return Unknown.at(span);
    }
    return arguments.inOrder(
        span,
        List.copyOf(values),
        kept -> {
          Node image = filter.bind(span, kept.subList(0, count));
          return kept.size() == count
              ? image
              : sample(image, name, span, kept.subList(count, kept.size()));
        });
  }

  private Node argument(
      Parameter parameter, Arguments.Given given, Word filter, List<Parameter> all) {
    Node value = literals.argument(parameter, given);
    if (Arguments.accepts(parameter, value)) {
      return value;
    }
    Type wanted = Filter.typeOf(parameter);
    return problems.error(
        value.span(),
        "the parameter "
            + Diagnostic.quote(parameter.name())
            + " of "
            + filter.quoted()
            + " takes "
            + (wanted.isScalar() ? "one number" : wanted)
            + ", but this is "
            + value.type(),
        () -> usage(filter, all));
  }

  private static String usage(Word name, List<Parameter> parameters) {
    List<String> declared = parameters.stream().map(p -> p.typeName() + " " + p.name()).toList();
    return "it is declared as "
        + name.text()
        + "("
        + Wording.list(declared)
        + "); a position and a time may follow";
  }

  private static boolean fits(List<Parameter> parameters, List<Arguments.Given> given) {
    Arguments arguments = Arguments.forFilter(parameters, given);
    return IntStream.range(0, parameters.size())
        .allMatch(
            i ->
                arguments
                    .of(i)
                    .map(argument -> Arguments.accepts(parameters.get(i), argument.value()))
                    .orElse(parameters.get(i).initial().isPresent()));
  }

  private Node sample(Node image, Word name, Span span, List<Node> arguments) {
    Optional<Parameter.Role> role = scope.declaration(image).map(Parameter::role);
    boolean isColour = arguments.size() == 1 && arguments.getFirst().type().equals(Type.RGBA);
    if (role.map(Parameter.Role.LUT::equals).orElse(isColour && image instanceof Node.Read)) {
      return isColour || Unknown.isAmong(arguments)
          ? new Node.Graded(Type.RGBA, span, image, arguments.getFirst())
          : problems.error(span, "a lut takes one colour", "as in: " + name.text() + "(in(xy))");
    }
    if (arguments.isEmpty() || arguments.size() > 2) {
      return problems.error(
          name.span(),
          "an image takes a position and perhaps a time, but was given "
              + Wording.count(arguments.size(), "argument"),
          Wording.howToRead(Type.IMAGE));
    }
    Node position = Nodes.fitted(arguments.getFirst(), Type.XY);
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
}
