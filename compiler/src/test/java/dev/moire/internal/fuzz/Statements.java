package dev.moire.internal.fuzz;

import static dev.moire.internal.builtin.Type.NUMBER;
import static dev.moire.internal.fuzz.Code.STATEMENT;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.fuzz.Scope.Name;
import dev.moire.internal.fuzz.Scope.Role;
import dev.moire.internal.ssa.Rate;
import java.util.List;

/** Writes random assignments, branches and loops. Every loop that is entered ends. */
final class Statements {
  private static final int MOST_LOOPS = 3;

  private final Dice dice;
  private final Mix mix;
  private final Expressions expressions;
  private int temporaries;

  /** The type that a {@code return} gives in the body being written. */
  private Type result = Type.RGBA;

  /**
   * The jumps that the innermost loop allows. Only a {@code for} counts on after {@code continue}.
   */
  private String loopJumps = "";

  Statements(Dice dice, Mix mix, Expressions expressions) {
    this.dice = dice;
    this.mix = mix;
    this.expressions = expressions;
  }

  /** The statements of a filter or function that gives a type. */
  Code body(Scope scope, int nesting, Type type) {
    result = type;
    return block(scope, nesting);
  }

  private Code loopBody(Scope scope, int nesting, String jumps) {
    String outer = loopJumps;
    loopJumps = jumps;
    Code body = block(scope, nesting);
    loopJumps = outer;
    return body;
  }

  private Code jump(Scope scope) {
    Code jump =
        loopJumps.isEmpty() || dice.percent(25)
            ? Code.of(STATEMENT, "return $", expressions.of(result, scope.deeper()))
            : Code.of(STATEMENT, dice.word(loopJumps));
    Code condition = expressions.condition(scope.deeper());
    return dice.percent(70)
        ? Code.of(STATEMENT, "if $ then $ end", condition, jump)
        : Code.of(STATEMENT, "if $ then $; 0 else $; 0 end", condition, simple(scope), jump);
  }

  /** Some statements, with branches and loops nested at most this deep. */
  private Code block(Scope scope, int nesting) {
    return Code.joined(
        STATEMENT, ";\n", dice.several(1, mix.size() < 2 ? 2 : 3, () -> statement(scope, nesting)));
  }

  /** The first assignment of a variable, which some pixels may skip. */
  Code declaration(Name variable, Scope scope) {
    Scope own = scope.at(variable.rate());
    Code value = expressions.of(variable.type(), variable.type().isOpaque() ? own : own.deeper());
    Code assignment = Code.of(STATEMENT, variable.text() + " = $", value);
    return dice.percent(10)
        ? Code.of(STATEMENT, "if $ then $ end", expressions.condition(scope.deeper()), assignment)
        : assignment;
  }

  private Code statement(Scope scope, int nesting) {
    if (mix.jumps() && dice.percent(loopJumps.isEmpty() ? 8 : 30)) {
      return Code.joined(STATEMENT, ";\n", List.of(jump(scope), statement(scope, nesting)));
    }
    if (nesting == 0 || dice.percent(35)) {
      List<Name> guards = scope.inRole(Role.GUARD);
      return guards.isEmpty() || dice.percent(55)
          ? simple(scope)
          : Code.of(STATEMENT, "$;\n$", trap(dice.pick(guards), scope), simple(scope));
    }
    // The body's rate is chosen apart from the guard's, which is what tempts a pass to hoist.
    Scope guard = dice.percent(50) ? scope.deeper() : scope.deeper().at(dice.pick(Rate.class));
    Scope inside = dice.percent(60) ? guard.withDepth(scope.depth()) : scope;
    if (dice.percent(25)) {
      return guarded(guard, inside, nesting - 1);
    }
    if (dice.percent(45) && scope.loops() < MOST_LOOPS) {
      return loop(guard.inLoop(), inside.inLoop(), nesting - 1);
    }
    Code condition = expressions.condition(guard);
    Code then = block(inside, nesting - 1);
    return switch (dice.below(12)) {
      // Never entered, so it must never be hoisted.
      case 0 ->
          Code.of(
              STATEMENT,
              "if abs($) < -1 then while 1 do $ end end;\n$",
              condition,
              simple(inside),
              then);
      case 1, 2, 3, 4, 5 -> Code.of(STATEMENT, "if $ then\n$\nend", condition, then);
      case 6 ->
          Code.of(
              STATEMENT,
              "if $ then\n$; 0\nelif $ then\n$; 0\nend",
              condition,
              then,
              expressions.condition(guard),
              simple(inside));
      default ->
          Code.of(
              STATEMENT,
              "if $ then\n$; 0\nelse\n$; 0\nend",
              condition,
              then,
              block(inside, nesting - 1));
    };
  }

  /** A branch or loop that keeps its condition in a variable, for traps. */
  private Code guarded(Scope guard, Scope inside, int nesting) {
    var flag = new Name(temporary(), NUMBER, guard.rate(), Role.GUARD);
    boolean repeats = inside.loops() < MOST_LOOPS && dice.percent(35);
    String template =
        repeats
            ? "#n = 0; while (# = #n < 3 && $) do\n$;\n#n = #n + 1 end"
            : "# = $; if # then\n$\nend";
    return Code.of(
        STATEMENT,
        template.replace("#", flag.text()),
        expressions.condition(guard),
        repeats
            ? loopBody(inside.inLoop().with(flag), nesting, "break")
            : block(inside.with(flag), nesting));
  }

  /** A loop that never ends if it runs for a pixel that the guard has turned away. */
  private Code trap(Name guard, Scope scope) {
    String loop = "while !" + guard.text() + " do 0 end";
    return switch (dice.below(3)) {
      case 0 -> Code.of(STATEMENT, loop);
      case 1 ->
          Code.of(
              STATEMENT, "if $ then " + loop + " end", expressions.condition(scope.withDepth(0)));
      default ->
          Code.of(
              STATEMENT,
              "if $ then 0 else " + loop + " end",
              expressions.condition(scope.withDepth(0)));
    };
  }

  private Code loop(Scope guard, Scope inside, int nesting) {
    var counter = new Name(temporary(), NUMBER, guard.rate(), Role.FIXED);
    int form = dice.below(5);
    Code body = loopBody(inside.with(counter), nesting, form < 3 ? "break continue" : "break");
    Code test = expressions.condition(guard.with(counter));
    Code bound = expressions.of(NUMBER, guard);
    Code loop =
        switch (form) {
          case 0 -> Code.of(STATEMENT, "for # = 0 .. 2 do\n$\nend", body);
          case 1, 2 -> Code.of(STATEMENT, "for # = 0 .. min($ * 2 + 1, 3) do\n$\nend", bound, body);
          case 3 -> Code.of(STATEMENT, "# = 0; while # < 4 && $ do\n$;\n# = # + 1 end", test, body);
          default ->
              Code.of(STATEMENT, "# = 0; do\n$;\n# = # + 1 while $ && # < 3 end", body, test);
        };
    Code counted = new Code(STATEMENT, loop.template().replace("#", counter.text()), loop.parts());
    return dice.percent(30)
        ? Code.joined(STATEMENT, ";\n", List.of(counted, simple(inside.with(counter))))
        : counted;
  }

  private Code simple(Scope scope) {
    List<Name> all = scope.assignable();
    List<Name> ofRate = all.stream().filter(name -> name.rate() == scope.rate()).toList();
    Name target = dice.pick(ofRate.isEmpty() || dice.percent(40) ? all : ofRate);
    Type type = target.type();
    Scope own = scope.at(target.rate());
    List<Name> partners =
        all.stream().filter(n -> n.type().equals(type) && !n.equals(target)).toList();
    if (!partners.isEmpty() && dice.percent(25)) {
      return swap(target, dice.pick(partners));
    }
    String assign = target.text() + " = ";
    if (type.equals(Type.IMAGE)) {
      Code image =
          dice.percent(40)
              ? expressions.images().wrapped(target.code(), own)
              : expressions.of(type, own);
      return Code.of(STATEMENT, assign + "$", image);
    }
    if (mix.prints() && dice.percent(30)) {
      return Code.of(STATEMENT, "print($)", target.code());
    }
    return switch (dice.below(40)) {
      case 0, 1, 2 -> Code.of(STATEMENT, target.text() + "[0, 1] = ($)[1, 0]", target.code());
      case 3, 4, 5, 6 -> elements(target, own);
      case 17, 18 ->
          Code.of(
              STATEMENT,
              target.text() + " " + dice.word("+= -= *=") + " $",
              expressions.of(type, own));
      case 19 ->
          Code.of(
              STATEMENT,
              target.text() + "[$] += $",
              expressions.index(type.length(), own),
              expressions.of(NUMBER, own));
      case 20 ->
          Code.of(
              STATEMENT,
              target.text() + (type.equals(Type.RGBA) ? ".br" : ".x") + " *= $",
              expressions.of(NUMBER, own));
      case 7, 8, 9, 10, 11, 12, 13, 14, 15, 16 ->
          Code.of(STATEMENT, assign + "$", expressions.of(type, own));
      default ->
          Code.of(STATEMENT, assign + "$ * 0.5 + $", target.code(), expressions.of(type, own));
    };
  }

  private Code elements(Name target, Scope scope) {
    int length = target.type().length();
    Code first = expressions.index(length, scope);
    if (dice.percent(60)) {
      return Code.of(STATEMENT, target.text() + "[$] = $", first, expressions.of(NUMBER, scope));
    }
    Code second = expressions.index(length, scope);
    return Code.of(
        STATEMENT, target.text() + "[$, $] = $", first, second, expressions.of(Type.XY, scope));
  }

  /** In a loop, this makes phis that take each other's values. */
  private Code swap(Name first, Name second) {
    return Code.of(
        STATEMENT,
        "%1$s = %2$s; %2$s = %3$s; %3$s = %1$s"
            .formatted(temporary(), first.text(), second.text()));
  }

  private String temporary() {
    return "i" + temporaries++;
  }
}
