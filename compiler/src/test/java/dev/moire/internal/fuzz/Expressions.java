package dev.moire.internal.fuzz;

import static dev.moire.internal.builtin.Type.NUMBER;

import dev.moire.internal.builtin.Builtins;
import dev.moire.internal.builtin.Meaning;
import dev.moire.internal.builtin.Overload;
import dev.moire.internal.builtin.Type;
import dev.moire.internal.fuzz.Scope.Callable;
import dev.moire.internal.fuzz.Scope.Form;
import dev.moire.internal.fuzz.Scope.Name;
import dev.moire.internal.ssa.Rate;
import java.util.ArrayList;
import java.util.List;

/** Writes random expressions of a given type. */
final class Expressions {
  static final Type ARRAY = new Type("nil", 5);

  private static final String AWKWARD =
      "sqrt(-1) exp(1000) (-exp(1000)) 3e38 (-1e30) 2147483648 (-2147483904) 16777216 1e6 1e-40"
          + " (-0)";
  private static final List<Type> OPERANDS =
      List.of(
          NUMBER,
          NUMBER,
          NUMBER,
          NUMBER,
          Type.RI,
          Type.RI,
          Type.XY,
          Type.RA,
          Type.RGBA,
          new Type("v2", 2),
          new Type("v3", 3),
          new Type("m2x2", 4),
          new Type("m3x3", 9),
          new Type("quat", 4),
          new Type("cquat", 4),
          new Type("hyper", 4),
          new Type("hsva", 4),
          new Type("oklab", 4),
          new Type("oklch", 4));
  private static final List<Overload> ARITHMETIC =
      Builtins.all().stream().filter(o -> o.meaning() instanceof Meaning.Expansion).toList();

  private final Dice dice;
  private final Mix mix;
  private final Images images;

  Expressions(Dice dice, Mix mix) {
    this.dice = dice;
    this.mix = mix;
    this.images = new Images(dice, mix, this);
  }

  Images images() {
    return images;
  }

  Code of(Type type, Scope scope) {
    if (type.equals(Type.IMAGE)) {
      return images.image(scope);
    }
    if (scope.depth() <= 0 || dice.percent(12)) {
      return leaf(type, scope);
    }
    Scope inner = dice.percent(15) ? narrowed(scope.deeper()) : scope.deeper();
    if (type.isOpaque() || dice.percent(8)) {
      return Code.of(
          type, "(if $ then $ else $ end)", condition(inner), of(type, inner), of(type, inner));
    }
    return switch (dice.below(20)) {
      case 0, 1 -> resized(mix.allBuiltins() ? builtin(inner) : lookUp(inner), type, inner);
      case 2, 3 -> mix.images() ? resized(images.colour(inner), type, inner) : of(type, inner);
      case 4 -> resized(of(dice.pick(List.of(ARRAY, Type.RGBA, Type.XY)), inner), type, inner);
      case 5 -> resized(lookUp(inner), type, inner);
      case 6, 7 -> functionCall(type, inner);
      case 8 -> effect(type, inner);
      case 9, 10 -> type.length() == 1 ? condition(inner) : tuple(type, inner);
      case 11, 12 -> Code.of(type, dice.word("floor sign fract") + "($)", of(type, inner));
      case 13 -> Code.of(type, dice.word("min max") + "($, $)", of(type, inner), of(type, inner));
      default -> {
        String operator = dice.word("+ + + - - * * * / %");
        Type right = dice.percent(50) ? NUMBER : type;
        yield Code.of(type, "($ " + operator + " $)", of(type, inner), of(right, inner));
      }
    };
  }

  /** A scalar that is likely to be true at some pixels and false at others. */
  Code condition(Scope scope) {
    Scope inner = scope.deeper();
    if (scope.depth() > 0 && dice.percent(20)) {
      String operator = dice.word("&& || xor");
      return Code.of(NUMBER, "($ " + operator + " $)", condition(inner), condition(inner));
    }
    return switch (dice.below(12)) {
      case 0 -> of(NUMBER, inner);
      case 1 -> Code.of(NUMBER, "(!$)", of(NUMBER, inner));
      case 2 -> Code.of(NUMBER, "(length($) < $)", of(Type.XY, inner), leaf(NUMBER, inner));
      case 3, 4 -> Code.of(NUMBER, "(fract($ * 3.7) < 0.5)", coordinate(scope.rate()));
      default -> {
        Code left = dice.percent(40) ? coordinate(scope.rate()) : of(NUMBER, inner);
        String operator = dice.word("< < < > > > <= >= == !=");
        yield Code.of(NUMBER, "($ " + operator + " $)", left, of(NUMBER, inner));
      }
    };
  }

  /** A subscript: mostly in range or just beyond, but also NaN, infinite or huge. */
  Code index(int length, Scope scope) {
    return switch (dice.below(4)) {
      case 0 -> Code.of(NUMBER, "($ * 3 + 1)", of(NUMBER, scope.deeper()));
      case 1 -> dice.percent(30) ? awkward(scope) : leaf(NUMBER, scope);
      default -> Code.of(NUMBER, Integer.toString(dice.below(length)));
    };
  }

  Code literal() {
    return Code.of(
        NUMBER,
        dice.percent(70)
            ? dice.word("0 1 1 2 3 (-1) 0.5 0.25 4")
            : "(" + dice.between(-2, 2) + ")");
  }

  /** The same scope at a rate no higher than its own. */
  Scope narrowed(Scope scope) {
    Rate rate = dice.pick(Rate.class);
    return scope.allows(rate) ? scope.at(rate) : scope;
  }

  private Code leaf(Type type, Scope scope) {
    List<Name> names = (type.isOpaque() ? scope.at(Rate.PIXEL) : scope).readable(type);
    if (!names.isEmpty() && (type.isOpaque() || dice.percent(55))) {
      return dice.pick(names).code();
    }
    if (type.equals(Type.XY) && dice.percent(60)) {
      return Code.of(type, scope.rate() == Rate.PIXEL ? "xy" : dice.word("XY WH"));
    }
    if (type.length() > 1) {
      return tuple(type, scope.withDepth(0));
    }
    if (dice.percent(4)) {
      return awkward(scope);
    }
    return dice.percent(60) ? coordinate(scope.rate()) : literal();
  }

  private Code awkward(Scope scope) {
    Code number = Code.of(NUMBER, dice.word(AWKWARD));
    return dice.percent(50) ? number : Code.of(NUMBER, "($ * $)", number, coordinate(scope.rate()));
  }

  private Code coordinate(Rate rate) {
    return Code.of(
        NUMBER,
        dice.word(
            switch (rate) {
              case FRAME -> "t t t frame X Y W H";
              case ROW -> "y y y y t";
              case COLUMN -> "x x x x t";
              case PIXEL -> "x x y y (x+y) (x*y) r a t";
            }));
  }

  private Code tuple(Type type, Scope scope) {
    if (type.length() > 2 && dice.percent(20)) {
      List<Code> parts =
          new ArrayList<>(
              dice.several(type.length() - 2, type.length() - 2, () -> of(NUMBER, scope.deeper())));
      parts.add(dice.below(parts.size() + 1), of(Type.XY, scope.deeper()));
      return new Code(type, type.tag() + ":[" + Code.holes(parts.size(), ", ") + "]", parts);
    }
    List<Code> elements =
        dice.several(type.length(), type.length(), () -> of(NUMBER, scope.deeper()));
    return new Code(type, type.tag() + ":[" + Code.holes(type.length(), ", ") + "]", elements);
  }

  /** A value made to fit a type, by a cast and, if need be, subscripts. */
  private Code resized(Code value, Type type, Scope scope) {
    int length = value.type().length();
    if (length == type.length() && dice.percent(85)) {
      return value.type().equals(type) ? value : Code.of(type, type.tag() + ":($)", value);
    }
    List<Code> parts = new ArrayList<>(List.of(value));
    parts.addAll(
        dice.several(type.length(), type.length(), () -> index(length, scope.withDepth(1))));
    return new Code(type, type.tag() + ":($)[" + Code.holes(type.length(), ", ") + "]", parts);
  }

  /** Any overload that is arithmetic, on operands that are tried until they fit it. */
  private Code builtin(Scope scope) {
    Overload overload = dice.pick(ARITHMETIC);
    while (true) {
      List<Type> pair = List.of(dice.pick(OPERANDS), dice.pick(OPERANDS));
      List<Type> types = dice.several(1, 5, () -> dice.pick(pair));
      if (overload.resultFor(types).isPresent()) {
        return application(overload, types, scope);
      }
    }
  }

  private Code application(Overload overload, List<Type> types, Scope scope) {
    String name = overload.name();
    Type result =
        Builtins.named(name).stream()
            .flatMap(o -> o.resultFor(types).stream())
            .findFirst()
            .orElseThrow();
    List<Code> operands = types.stream().map(type -> of(type, scope.deeper())).toList();
    if (overload.signature().contains("(")) {
      return Code.call(result, name, operands);
    }
    return new Code(result, types.size() == 1 ? "(" + name + "$)" : "($ " + name + " $)", operands);
  }

  /** An entry of a curve or gradient parameter, or else a common function. */
  private Code lookUp(Scope scope) {
    Type table = dice.pick(List.of(Type.CURVE, Type.GRADIENT));
    List<Name> names = scope.readable(table);
    Code position = of(NUMBER, scope);
    if (names.isEmpty() || dice.percent(60)) {
      return Code.of(NUMBER, dice.word("sin cos exp sqrt abs") + "($)", position);
    }
    Type result = table.equals(Type.CURVE) ? NUMBER : Type.RGBA;
    return Code.of(result, dice.pick(names).text() + "($)", position);
  }

  private Code functionCall(Type type, Scope scope) {
    List<Callable> functions =
        scope.callables(c -> c.form() == Form.FUNCTION && !c.result().isOpaque());
    if (functions.isEmpty()) {
      return of(type, scope);
    }
    Callable function = dice.pick(functions);
    List<Code> arguments = function.parameters().stream().map(p -> of(p, scope.deeper())).toList();
    return resized(Code.call(function.result(), function.name(), arguments), type, scope);
  }

  /** An expression whose place in the order of evaluation matters. */
  private Code effect(Type type, Scope scope) {
    List<Name> targets = scope.assignable().stream().filter(n -> n.type().equals(type)).toList();
    if (!targets.isEmpty() && dice.percent(50)) {
      return Code.of(type, "(" + dice.pick(targets).text() + " = $)", of(type, scope));
    }
    return Code.of(type, "($ + rand(0, $))", of(type, scope), leaf(NUMBER, scope));
  }
}
