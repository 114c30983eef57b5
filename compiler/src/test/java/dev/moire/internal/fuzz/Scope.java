package dev.moire.internal.fuzz;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.ssa.Rate;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a piece of code may use. Rates only steer the choice of names, so that much of a script can
 * be hoisted; they promise nothing.
 *
 * @param rate the most that an expression should depend on
 * @param depth how many more levels expressions may nest
 * @param loops how many loops are around it
 */
record Scope(List<Name> names, List<Callable> callables, Rate rate, int depth, int loops) {
  /** What may be done with a name besides reading it. */
  enum Role {
    VARIABLE,
    FIXED,
    /** Holds the condition of an enclosing branch or loop, and so is not 0. */
    GUARD,
    /** A parameter of the main filter, and so the same for all pixels. */
    INPUT
  }

  record Name(String text, Type type, Rate rate, Role role) {
    Code code() {
      return Code.of(type, text);
    }
  }

  /** What a definition is, and so how it is called. */
  enum Form {
    FUNCTION,
    FILTER,
    /** A filter that samples its image once, so that wrapping in a loop costs linear time. */
    WRAPPER,
    /** A filter whose first argument, not among the listed ones, counts its recursion down. */
    RECURSIVE
  }

  /** A definition further up; a filter's result is the image of its closure. */
  record Callable(String name, Form form, List<Type> parameters, Type result) {}

  Scope deeper() {
    return withDepth(depth - 1);
  }

  Scope withDepth(int levels) {
    return new Scope(names, callables, rate, levels, loops);
  }

  Scope at(Rate limit) {
    return new Scope(names, callables, limit, depth, loops);
  }

  Scope inLoop() {
    return new Scope(names, callables, rate, depth, loops + 1);
  }

  Scope with(Name name) {
    return withNames(Stream.concat(names.stream(), Stream.of(name)).toList());
  }

  /** Without the images that are not inputs of the script or parameters. */
  Scope withoutImageVariables() {
    return keeping(name -> name.role != Role.VARIABLE || !name.type.equals(Type.IMAGE));
  }

  Scope keeping(Predicate<Name> wanted) {
    return withNames(names.stream().filter(wanted).toList());
  }

  boolean allows(Rate other) {
    return rate.join(other) == rate;
  }

  List<Name> readable(Type type) {
    return names.stream().filter(n -> n.type.equals(type) && allows(n.rate)).toList();
  }

  List<Name> assignable() {
    return inRole(Role.VARIABLE);
  }

  List<Name> inRole(Role role) {
    return names.stream().filter(n -> n.role == role).toList();
  }

  /** The wanted definitions, but for those that take a curve or gradient when there is none. */
  List<Callable> callables(Predicate<Callable> wanted) {
    return callables.stream()
        .filter(wanted)
        .filter(c -> c.parameters.stream().allMatch(p -> !isTable(p) || !readable(p).isEmpty()))
        .toList();
  }

  Scope calling(Predicate<Callable> wanted) {
    return new Scope(names, callables(wanted), rate, depth, loops);
  }

  static boolean isTable(Type type) {
    return type.isOpaque() && !type.equals(Type.IMAGE);
  }

  private Scope withNames(List<Name> visible) {
    return new Scope(visible, callables, rate, depth, loops);
  }
}
