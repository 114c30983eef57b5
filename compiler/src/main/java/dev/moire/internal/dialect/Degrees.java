package dev.moire.internal.dialect;

import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Token;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognises a bare expression whose angles are degrees, as they were up to MathMap 0.13. */
final class Degrees {
  private static final Set<String> ANGULAR =
      Set.of("sin", "cos", "tan", "asin", "acos", "atan", "a", "ra", "origValRA", "toRA");
  private static final Set<String> TURNS = Set.of("90", "180", "270", "360");

  /** A conversion, a turn in radians, or a function that came with radians. */
  private static final Pattern RADIAN =
      Pattern.compile("pi|deg2rad|rad2deg|3\\.14\\d*|6\\.28\\d*|user_float|user_int");

  private Degrees() {}

  static Optional<Diagnostic> sign(Draft draft) {
    if (draft.indices().noneMatch(i -> ANGULAR.contains(draft.text(i)))
        || draft.indices().anyMatch(i -> RADIAN.matcher(draft.text(i)).matches())) {
      return Optional.empty();
    }
    return draft
        .indices()
        .filter(i -> TURNS.contains(draft.text(i)) || isSectors(draft, i))
        .mapToObj(
            i ->
                Diagnostic.warning(
                    draft.source(),
                    draft.span(i),
                    "this looks like an angle in degrees, but angles are read as radians",
                    "if the script is for MathMap 0.13 or earlier, say so with --dialect 0.13"))
        .findFirst();
  }

  /** Whether {@code a % 10} or {@code (a + 5) % 10} starts here. Radians would give one sector. */
  private static boolean isSectors(Draft draft, int index) {
    boolean bracket = draft.is(index, "(") && draft.kind(index - 1) != Token.Kind.NAME;
    int angle = bracket ? index + 1 : index;
    int remainder = (bracket ? draft.closer(index) : index) + 1;
    return (draft.is(angle, "a") || draft.is(angle, "ra"))
        && draft.is(remainder, "%")
        && draft.text(remainder + 1).matches("[5-9]|[1-9]\\d+");
  }
}
