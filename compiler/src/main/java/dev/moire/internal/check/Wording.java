package dev.moire.internal.check;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Word;
import java.util.ArrayList;
import java.util.List;

/** The phrases that several of the checker's messages share. */
final class Wording {
  private static final int MAX_LISTED = 12;

  private Wording() {}

  static String wrongCount(Word name, int wanted, int given) {
    return name.quoted() + " takes " + count(wanted, "argument") + " but was given " + given;
  }

  static String cannotTake(Word name, List<Type> types) {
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
