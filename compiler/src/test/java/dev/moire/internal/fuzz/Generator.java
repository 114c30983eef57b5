package dev.moire.internal.fuzz;

import static dev.moire.internal.builtin.Type.IMAGE;
import static dev.moire.internal.builtin.Type.NUMBER;
import static dev.moire.internal.builtin.Type.RGBA;
import static dev.moire.internal.fuzz.Code.DEFINITIONS;
import static dev.moire.internal.fuzz.Code.STATEMENT;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.fuzz.Scope.Callable;
import dev.moire.internal.fuzz.Scope.Form;
import dev.moire.internal.fuzz.Scope.Name;
import dev.moire.internal.fuzz.Scope.Role;
import dev.moire.internal.ssa.Rate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a random well-typed script: a few functions and filters, and a main filter. */
final class Generator {
  /**
   * Makes any tuple a finite colour, so that one NaN does not hide all else that goes into a
   * channel.
   */
  private static final Code TAME =
      Code.of(
          DEFINITIONS,
          """
          function finite(v) if v == v then clamp(v, -50, 50) else 7 end end
          function tame(v) rgba:[finite(v[0]), finite(v[1]), finite(v[2]), finite(v[3] + v[4])] end
          """);

  /** Calling {@code ballast} makes more than 10,000 values. */
  private static final Code BALLAST =
      Code.of(
          DEFINITIONS,
          chain("light", "w * 0.9 + 0.3")
              + chain("heavy", "light(w)")
              + chain("ballast", "heavy(w)"));

  private static final List<Type> VARIABLES =
      List.of(
          NUMBER,
          NUMBER,
          NUMBER,
          NUMBER,
          NUMBER,
          Type.XY,
          Type.RI,
          RGBA,
          Expressions.ARRAY,
          IMAGE,
          IMAGE);
  private static final List<Type> PARAMETERS = List.of(NUMBER, NUMBER, Type.XY, RGBA, IMAGE);
  private static final List<Type> TABLES = List.of(Type.CURVE, Type.GRADIENT);

  /** The statements of a body, and the scope at their end. */
  private record Body(Code statements, Scope scope) {}

  private final Dice dice;
  private final Mix mix;
  private final Expressions expressions;
  private final Statements statements;
  private final List<Callable> callables = new ArrayList<>();

  private Generator(Dice dice) {
    this.dice = dice;
    this.mix = Mix.random(dice);
    this.expressions = new Expressions(dice, mix);
    this.statements = new Statements(dice, mix, expressions);
  }

  static Code script(Dice dice) {
    var generator = new Generator(dice);
    List<Code> definitions = new ArrayList<>(List.of(Images.FIRST_FILTER, TAME));
    definitions.add(generator.wrapper("wrap"));
    definitions.addAll(dice.several(generator.mix.images() ? 1 : 0, 2, generator::helper));
    if (generator.mix.ballast()) {
      definitions.add(BALLAST);
    }
    definitions.add(generator.main());
    return Code.joined(DEFINITIONS, "", definitions);
  }

  private Code main() {
    List<Name> parameters =
        List.of(
            input("in", IMAGE),
            input("other", IMAGE),
            input("p0", NUMBER),
            input("p1", NUMBER),
            input("p2", RGBA),
            input("c0", Type.CURVE),
            input("c1", Type.CURVE),
            input("g0", Type.GRADIENT),
            input("g1", Type.GRADIENT));
    Body body = body(parameters, 1 + dice.below(3) + mix.size(), 1 + dice.below(3), RGBA);
    Code colour = digest(body.scope);
    if (mix.ballast()) {
      body = new Body(Code.of(STATEMENT, "weight = ballast(t);\n$", body.statements), body.scope);
      colour = Code.of(RGBA, "($ * weight)", colour);
    }
    return filter("main", declarations(parameters), body, colour);
  }

  private static String chain(String name, String step) {
    return "function " + name + "(v) w = v; " + ("w = " + step + "; ").repeat(18) + "w end\n";
  }

  private Code helper() {
    String name = "f" + callables.size();
    return switch (mix.images() ? dice.pick(Form.class) : Form.FUNCTION) {
      case FUNCTION -> function(name);
      case FILTER -> plainFilter(name);
      case WRAPPER -> wrapper(name);
      case RECURSIVE -> recursiveFilter(name);
    };
  }

  private Code function(String name) {
    List<Name> parameters = parameters(dice.several(1, 2, () -> pick(PARAMETERS)));
    Type type = pick(PARAMETERS);
    Body body = body(parameters, 1, dice.below(2), type);
    Code result = expressions.of(type, body.scope);
    callables.add(new Callable(name, Form.FUNCTION, types(parameters), type));
    String names = parameters.stream().map(Name::text).collect(Collectors.joining(", "));
    return Code.of(
        DEFINITIONS, "function " + name + "(" + names + ")\n$;\n$\nend\n", body.statements, result);
  }

  private Code plainFilter(String name) {
    List<Name> parameters =
        parameters(dice.several(0, 3, () -> dice.pick(dice.percent(20) ? TABLES : PARAMETERS)));
    Body body = body(parameters, 1 + dice.below(2), dice.below(3), RGBA);
    Code result = digest(body.scope);
    callables.add(new Callable(name, Form.FILTER, types(parameters), IMAGE));
    return filter(name, declarations(parameters), body, result);
  }

  private Code wrapper(String name) {
    List<Name> parameters = parameters(List.of(IMAGE, NUMBER));
    Scope scope = scope(parameters.subList(1, 2)).calling(_ -> false);
    Code sample = Code.call(RGBA, parameters.getFirst().text(), expressions.images().place(scope));
    Code result = Code.of(RGBA, "$ * 0.5 + $", sample, expressions.of(NUMBER, scope));
    callables.add(new Callable(name, Form.WRAPPER, types(parameters), IMAGE));
    return filter(name, declarations(parameters), new Body(Code.blank(STATEMENT), scope), result);
  }

  private Code recursiveFilter(String name) {
    List<Name> parameters = parameters(List.of(IMAGE, NUMBER));
    Body body = body(parameters, 1, dice.below(3), RGBA);
    Images images = expressions.images();
    Code result = digest(body.scope);
    for (int calls = 1 + dice.below(2); calls > 0; calls--) {
      Code call =
          Code.of(
              RGBA,
              "(if n > 0 && $ then " + name + "(n - 1, $, $, $) end)",
              dice.percent(50) ? Code.of(NUMBER, "1") : expressions.condition(body.scope),
              images.wrapped(parameters.getFirst().code(), body.scope),
              expressions.of(NUMBER, body.scope),
              images.place(body.scope).getFirst());
      result = Code.of(RGBA, "($ + $ * 0.5)", result, call);
    }
    callables.add(new Callable(name, Form.RECURSIVE, types(parameters), IMAGE));
    return filter(name, "int n, " + declarations(parameters), body, result);
  }

  private Code filter(String name, String parameters, Body body, Code result) {
    String header = system() + "filter " + name + " (" + parameters + ")";
    return Code.of(DEFINITIONS, header + "\n$;\n$\nend\n", body.statements, result);
  }

  private Body body(List<Name> parameters, int variables, int nesting, Type result) {
    Scope scope = scope(parameters);
    List<Code> steps = new ArrayList<>();
    for (int i = 0; i < variables; i++) {
      Rate rate = dice.percent(30) ? Rate.PIXEL : dice.pick(Rate.class);
      var variable = new Name("v" + i, pick(VARIABLES), rate, Role.VARIABLE);
      steps.add(statements.declaration(variable, scope));
      scope = scope.with(variable);
    }
    steps.add(statements.body(scope, nesting, result));
    return new Body(Code.joined(STATEMENT, ";\n", steps), scope);
  }

  /** A colour that nearly every variable goes into. The others leave dead code behind. */
  private Code digest(Scope scope) {
    Code colour = expressions.of(RGBA, scope);
    if (dice.percent(80)) {
      colour = tamed(colour);
    }
    for (Name variable : scope.assignable()) {
      if (dice.percent(90)) {
        Code value =
            variable.type().equals(IMAGE)
                ? Code.call(RGBA, variable.text(), expressions.images().place(scope.withDepth(0)))
                : variable.code();
        colour = Code.of(RGBA, "($ * 0.5 + $)", colour, tamed(value));
      }
    }
    return colour;
  }

  private static Code tamed(Code value) {
    return Code.of(RGBA, "tame($)", value);
  }

  private Type pick(List<Type> types) {
    return dice.pick(types.stream().filter(type -> mix.images() || !type.equals(IMAGE)).toList());
  }

  private Scope scope(List<Name> parameters) {
    return new Scope(
        parameters,
        List.copyOf(callables),
        Rate.PIXEL,
        1 + dice.below(2) + (mix.size() + dice.below(2)) / 2,
        0);
  }

  private static List<Name> parameters(List<Type> types) {
    return IntStream.range(0, types.size())
        .mapToObj(i -> new Name("p" + i, types.get(i), Rate.FRAME, Role.FIXED))
        .toList();
  }

  private static Name input(String name, Type type) {
    return new Name(name, type, Rate.FRAME, Role.INPUT);
  }

  private static List<Type> types(List<Name> parameters) {
    return parameters.stream().map(Name::type).toList();
  }

  private String declarations(List<Name> parameters) {
    return parameters.stream()
        .map(p -> keyword(p.type()) + " " + p.text())
        .collect(Collectors.joining(", "));
  }

  private String keyword(Type type) {
    return switch (type.tag()) {
      case "nil" -> dice.word("float float float float int bool");
      case "xy" -> "point";
      case "rgba" -> "color";
      case "image" -> system() + "image";
      default -> type.tag();
    };
  }

  private String system() {
    return dice.pick(List.of("", "", "", "stretched ", "pixel "));
  }
}
