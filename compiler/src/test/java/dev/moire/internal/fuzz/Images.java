package dev.moire.internal.fuzz;

import static dev.moire.internal.builtin.Type.IMAGE;
import static dev.moire.internal.builtin.Type.NUMBER;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.fuzz.Scope.Callable;
import dev.moire.internal.fuzz.Scope.Form;
import dev.moire.internal.fuzz.Scope.Name;
import dev.moire.internal.fuzz.Scope.Role;
import dev.moire.internal.ssa.Rate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes random images and samples of them, at a cost that stays bounded. */
final class Images {
  /** A filter that every script starts with, so that there is always an image. */
  static final Code FIRST_FILTER =
      Code.of(Code.DEFINITIONS, "filter ramp () rgba:[x, y, t, 0.75] end\n");

  private static final Code RAMP = Code.of(IMAGE, "ramp()");

  private final Dice dice;
  private final Mix mix;
  private final Expressions expressions;

  Images(Dice dice, Mix mix, Expressions expressions) {
    this.dice = dice;
    this.mix = mix;
    this.expressions = expressions;
  }

  Code image(Scope scope) {
    Scope inner = scope.deeper();
    return switch (scope.depth() <= 0 ? -1 : dice.below(12)) {
      case 0, 1, 2 -> choice(image(inner), image(inner), inner);
      case 3, 4, 5 -> wrapped(image(inner), inner);
      // Were a variable among the arguments, a loop could multiply the samples round by round.
      case 6, 7, 8 -> closure(inner.withoutImageVariables());
      case 9, 10 -> wholeImageStage(inner);
      default -> named(scope);
    };
  }

  /** The image, inside a filter that samples it once if there is one. */
  Code wrapped(Code image, Scope scope) {
    List<Callable> wrappers = scope.callables(c -> c.form() == Form.WRAPPER);
    return wrappers.isEmpty()
        ? image
        : Code.call(
            IMAGE, dice.pick(wrappers).name(), List.of(image, expressions.of(NUMBER, scope)));
  }

  /** A sample of a named image, or of a filter that is called with a position. */
  Code colour(Scope scope) {
    List<Callable> filters = scope.callables(c -> c.form() != Form.FUNCTION);
    if (!filters.isEmpty() && scope.loops() < 2 && dice.percent(35)) {
      Callable filter = dice.pick(filters);
      List<Code> arguments = arguments(filter, type -> expressions.of(type, scope.deeper()));
      if (filter.form() == Form.FILTER && dice.percent(30)) {
        return byName(filter, arguments);
      }
      arguments.addAll(place(scope));
      return call(Type.RGBA, filter, arguments);
    }
    if (!mix.prints() && dice.percent(6)) {
      Code source =
          steady(
              IMAGE,
              scope
                  .keeping(name -> name.role() == Role.INPUT || Scope.isTable(name.type()))
                  .deeper());
      return Code.of(
          Type.RGBA,
          dice.pick(List.of("mean($)", "minimum($)", "maximum($)", "percentile($, 0.25)")),
          source);
    }
    List<Name> names = scope.at(Rate.PIXEL).readable(IMAGE);
    if (!names.isEmpty() && dice.percent(5)) {
      return Code.of(Type.XY, "pixelSize($)", dice.pick(names).code());
    }
    return Code.call(Type.RGBA, names.isEmpty() ? "ramp" : dice.pick(names).text(), place(scope));
  }

  /** A call whose arguments come backwards, with some left to their defaults or spelled out. */
  private Code byName(Callable filter, List<Code> arguments) {
    List<Code> named = new ArrayList<>();
    for (int i = arguments.size() - 1; i >= 0; i--) {
      Code argument = arguments.get(i);
      if (Scope.isTable(argument.type()) && dice.percent(50)) {
        argument =
            Code.of(
                argument.type(),
                argument.type().equals(Type.CURVE) ? "[0, 1, 0.5, 0, 1, 2]" : "\"#f00,#00ffff88\"");
      }
      // With no name in the call, the position would be taken for a first parameter that is a
      // point.
      if (argument.type().equals(IMAGE)
          || dice.percent(70)
          || (i == 0 && named.isEmpty() && argument.type().equals(Type.XY))) {
        named.add(Code.of(Code.DEFINITIONS, "p" + i + " := $", argument));
      }
    }
    named.add(Code.of(Type.XY, "xy"));
    return Code.call(Type.RGBA, filter.name(), named);
  }

  /** A position, and perhaps a time. */
  List<Code> place(Scope scope) {
    Code position =
        switch (scope.rate() == Rate.PIXEL ? dice.below(8) : 0) {
          case 1, 2, 6 -> Code.of(Type.XY, "xy");
          case 3, 4 -> Code.of(Type.XY, "(xy + $ * 0.25)", expressions.of(Type.XY, scope));
          case 5 -> Code.of(Type.RA, "(ra + ra:[0, $])", expressions.of(NUMBER, scope));
          default -> expressions.of(Type.XY, scope);
        };
    return dice.percent(25)
        ? List.of(position, expressions.of(NUMBER, scope.deeper()))
        : List.of(position);
  }

  private Code named(Scope scope) {
    List<Name> names = scope.at(Rate.PIXEL).readable(IMAGE);
    return names.isEmpty() ? RAMP : dice.pick(names).code();
  }

  private Code choice(Code first, Code second, Scope scope) {
    return Code.of(IMAGE, "(if $ then $ else $ end)", expressions.condition(scope), first, second);
  }

  private Code closure(Scope scope) {
    return closure(scope, type -> expressions.of(type, scope.deeper()));
  }

  private Code closure(Scope scope, Function<Type, Code> argument) {
    List<Callable> makers = scope.callables(c -> c.result().equals(IMAGE));
    if (makers.isEmpty()) {
      return named(scope);
    }
    Callable maker = dice.pick(makers);
    return call(IMAGE, maker, arguments(maker, argument));
  }

  private static List<Code> arguments(Callable callable, Function<Type, Code> argument) {
    List<Code> arguments = new ArrayList<>();
    if (callable.form() == Form.RECURSIVE) {
      arguments.add(argument.apply(NUMBER));
    }
    callable.parameters().forEach(type -> arguments.add(argument.apply(type)));
    return arguments;
  }

  private static Code call(Type result, Callable callable, List<Code> arguments) {
    if (callable.form() != Form.RECURSIVE) {
      return Code.call(result, callable.name(), arguments);
    }
    String rest = ", $".repeat(arguments.size() - 1);
    return new Code(result, callable.name() + "(min(abs($) * 2, 3)" + rest + ")", arguments);
  }

  /**
   * Each set of arguments costs a whole image, so they take only a few values. The language leaves
   * open when that image is computed, so its source never prints.
   */
  private Code wholeImageStage(Scope scope) {
    Scope inputs = scope.keeping(name -> name.role() == Role.INPUT || Scope.isTable(name.type()));
    Code source = mix.prints() ? named(inputs) : steady(IMAGE, inputs);
    return switch (dice.below(8)) {
      case 0, 1, 2 ->
          Code.of(IMAGE, "gaussian_blur($, $ * 0.1, 0.4)", source, steady(NUMBER, scope));
      case 3 -> Code.of(IMAGE, "visualize_fft($, $)", source, steady(NUMBER, scope));
      case 4 ->
          Code.of(
              IMAGE,
              dice.percent(50) ? "convolve($, ramp(), 1, 0)" : "half_convolve($, ramp(), 1)",
              source);
      default -> Code.of(IMAGE, dice.word("render layer") + "($)", source);
    };
  }

  private Code steady(Type type, Scope scope) {
    Scope inner = scope.deeper();
    if (type.equals(NUMBER)) {
      return dice.percent(70)
          ? expressions.literal()
          : Code.of(NUMBER, "(!$)", expressions.condition(inner));
    }
    if (!type.equals(IMAGE)) {
      return type.isOpaque() ? expressions.of(type, inner) : Code.blank(type);
    }
    Scope filtersOnly = scope.calling(c -> c.form() != Form.FUNCTION);
    return switch (scope.depth() < 0 ? -1 : dice.below(6)) {
      case 0 -> choice(steady(IMAGE, inner), steady(IMAGE, inner), inner);
      case 1, 2, 3 -> closure(filtersOnly, parameter -> steady(parameter, inner));
      case 4 -> wholeImageStage(inner);
      default -> named(scope);
    };
  }
}
