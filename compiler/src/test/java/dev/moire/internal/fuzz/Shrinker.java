package dev.moire.internal.fuzz;

import dev.moire.internal.builtin.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Makes a script shorter for as long as it keeps a property. */
final class Shrinker {
  private Shrinker() {}

  static Code shrink(Code script, Predicate<Code> property) {
    Code current = script;
    while (true) {
      Code next = pass(current, property);
      if (next.equals(current)) {
        return current;
      }
      current = next;
    }
  }

  /** Tries to replace a piece, and then each of its parts; the property sees the piece in place. */
  private static Code pass(Code piece, Predicate<Code> property) {
    int length = piece.text().length();
    List<Code> candidates = new ArrayList<>(List.of(Code.blank(piece.type())));
    collectNearest(piece, piece.type(), candidates);
    for (Code candidate : candidates) {
      if (candidate.text().length() < length && property.test(candidate)) {
        return pass(candidate, property);
      }
    }
    // From the back, since later parts use the names that earlier ones define.
    Code current = piece;
    for (int i = piece.parts().size() - 1; i >= 0; i--) {
      Code whole = current;
      int index = i;
      Code part = pass(whole.parts().get(i), p -> property.test(whole.withPart(index, p)));
      current = whole.withPart(i, part);
    }
    return current;
  }

  private static void collectNearest(Code piece, Type type, List<Code> found) {
    for (Code part : piece.parts()) {
      if (part.type().equals(type)) {
        found.add(part);
      } else {
        collectNearest(part, type, found);
      }
    }
  }
}
