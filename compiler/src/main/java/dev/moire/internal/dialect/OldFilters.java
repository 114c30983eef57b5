package dev.moire.internal.dialect;

import dev.moire.internal.syntax.Token;
import java.util.HashSet;
import java.util.Set;

/** Translates the filters of MathMap 1.1, of 1.2 and of the community branch of 1.3. */
final class OldFilters {
  private final Draft draft;
  private final Helpers helpers;

  /** The images of the filter at hand that are sampled in pixels. */
  private final Set<String> pixelImages = new HashSet<>();

  OldFilters(Draft draft) {
    this.draft = draft;
    this.helpers = new Helpers(draft);
  }

  /**
   * Whether a doc string stands between a filter's name and its parameters, as it did until 1.2.
   */
  static boolean hasEarlyDoc(Draft draft, int index) {
    return draft.is(index, "filter")
        && draft.kind(index + 2) == Token.Kind.STRING
        && draft.startsDefinition(index)
        && draft.isCall(index + 2);
  }

  /** Drops the name space from {@code filter org.mathmap.twirl}. */
  Translation withPlainNames() {
    for (int i = 0; i < draft.size(); i++) {
      for (int name = i + 1; draft.is(i, "filter") && draft.is(name + 1, "."); name += 2) {
        draft.remove(name, name + 2);
      }
    }
    return Translation.of(draft, helpers.text(), "");
  }

  /** In 1.3 the option {@code unit} has no effect. */
  Translation withoutUnit() {
    for (int i = 0; i < draft.size(); i++) {
      if (draft.is(i, "filter") || draft.is(i, "image")) {
        removeUnit(i);
      }
    }
    return withPlainNames();
  }

  Translation fromPixels() {
    String function = draft.freshName("function_");
    String lambda = draft.freshName("lambda_");
    for (int i = 0; i < draft.size(); i++) {
      switch (draft.text(i)) {
        case "filter" -> {
          pixelImages.clear();
          setSystem(i);
          moveDoc(i);
        }
        case "image" -> {
          if (draft.kind(i + 1) == Token.Kind.NAME && setSystem(i)) {
            pixelImages.add(draft.text(i + 1));
          }
        }
        case "function" -> draft.replace(i, draft.startsDefinition(i) ? "function" : function);
        case "lambda" -> draft.replace(i, lambda);
        case "R" -> draft.replace(i, draft.isVariable(i) ? "sqrt(X^2 + Y^2)" : "R");
        default -> {
          if (pixelImages.contains(draft.text(i)) && draft.isCall(i)) {
            draft.wrap(i + 1, draft.separators(i).get(1), helpers.inPixels("toXY(p)") + "(", ")");
          }
        }
      }
    }
    return withPlainNames();
  }

  /** Gives a filter or image today's option for its units, and tells whether they are pixels. */
  private boolean setSystem(int keyword) {
    boolean stretched = draft.is(keyword - 1, ")") && draft.is(keyword - 2, "stretched");
    boolean pixels = !removeUnit(keyword) && !draft.is(keyword - 1, "stretched");
    String option =
        stretched ? "stretched " : pixels && !draft.is(keyword - 1, "pixel") ? "pixel " : "";
    draft.replace(keyword, option + draft.text(keyword));
    return pixels;
  }

  private boolean removeUnit(int keyword) {
    int option =
        draft.is(keyword - 1, ")") && draft.is(keyword - 3, "(") ? keyword - 4 : keyword - 1;
    if (draft.is(option, "unit")) {
      draft.remove(option, keyword);
    }
    return draft.is(option, "unit");
  }

  private void moveDoc(int filter) {
    if (hasEarlyDoc(draft, filter)) {
      draft.replace(draft.closer(filter + 3), ")\n  " + draft.text(filter + 2));
      draft.remove(filter + 2, filter + 3);
    }
  }
}
