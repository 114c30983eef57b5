package dev.moire.internal.check;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The phrases that several of the checker's messages share. */
final class Wording {
  private static final int MAX_LISTED = 12;

  private Wording() {}

  static String wrongCount(Word name, int wanted, int given) {
    return name.quoted() + " takes " + count(wanted, "argument") + " but was given " + given;
  }

  static String cannotTake(Word name, List<Type> types) {
    if (types.isEmpty()) {
      return name.quoted() + " cannot be called without arguments";
    }
    return name.quoted()
        + " cannot take ("
        + list(types.stream().map(Type::toString).toList())
        + ")";
  }

  /** An error somewhere else, as the hint of the error that it led to. */
  static String cause(Diagnostic cause) {
    List<String> hint = cause.hint().lines().toList();
    List<String> lines =
        new ArrayList<>(hint.subList(Math.max(0, hint.size() - MAX_LISTED), hint.size()));
    lines.addFirst(cause.location() + ": " + cause.message());
    return String.join("\n", lines);
  }

  /** What to write for a function of other languages, if the name is one. */
  static Optional<String> foreign(String name) {
    return Optional.ofNullable(
        switch (name) {
          case "pow" -> "a power is written p ^ q";
          case "atan2" -> "write atan(y, x)";
          case "mix" -> "write lerp(k, p, q), with the weight first";
          case "fmod" -> "write p % q, or mod(p, q) for a positive result";
          case "dot", "cross" -> "write " + name + "p(p, q)";
          case "ln" -> "write log(v)";
          case "hypot", "distance" -> "length(v) is the length of a tuple";
          case "random" -> "write rand(lo, hi)";
          case "vec2", "vec3", "vec4" -> "a tuple is written [p, q], and a position xy:[x, y]";
          case "rgb", "rgba" -> "write " + name + "Color(...), or rgba:[red, green, blue, alpha]";
          case "xy", "ra" -> "a position is written xy:[x, y] or ra:[r, a]";
          case "origVal", "origValXY", "origValRA", "origValIntersample" ->
              "only a bare expression of MathMap 0.14 or earlier has it; in a filter, write in(xy)";
          case "user_slider",
              "user_float",
              "user_int",
              "user_bool",
              "user_color",
              "user_curve",
              "user_gradient",
              "user_image" ->
              "only a bare expression of MathMap 0.14 or earlier has it, with a label in quotes; a"
                  + " filter declares parameters";
          case "in" -> "declare it as a parameter: filter name (image in)";
          default -> null;
        });
  }

  /** How to get numbers out of an image, curve or gradient. */
  static String howToRead(Type opaque) {
    return opaque.equals(Type.IMAGE)
        ? "an image gives a colour when it is called with a position, as in: in(xy)"
        : "a " + opaque.tag() + " is called with a number in 0..1";
  }

  static String count(int n, String noun) {
    return n + " " + noun + (n == 1 ? "" : "s");
  }

  static String list(List<String> items) {
    return items.size() <= MAX_LISTED
        ? String.join(", ", items)
        : String.join(", ", items.subList(0, MAX_LISTED)) + ", ...";
  }

  /** How to make the second of two types that differ only in their tags agree with the first. */
  static String relabel(Type wanted, Type given) {
    boolean helps =
        wanted.length() == given.length()
            && !wanted.equals(given)
            && !wanted.isOpaque()
            && !given.isOpaque();
    return helps ? "only the tags differ: " + wanted.tag() + ":(...) relabels a value" : "";
  }
}
