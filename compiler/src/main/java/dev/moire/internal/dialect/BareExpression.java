package dev.moire.internal.dialect;

import dev.moire.internal.builtin.Builtins;
import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.builtin.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Translates a script of MathMap 0.14 or earlier: one expression, in pixels, with no declarations.
 */
final class BareExpression {
  private static final Set<String> SAMPLERS =
      Set.of("origVal", "origValIntersample", "origValXY", "origValRA");
  private static final Set<String> LATER_KEYWORDS =
      Set.of(
          "filter",
          "function",
          "lambda",
          "for",
          "int",
          "float",
          "bool",
          "color",
          "curve",
          "gradient",
          "image",
          "in");
  private static final Set<String> WHOLE_TESTS = Set.of("%", "==", "!=", "pmod", "floor");
  private static final Set<String> CARTESIAN = Set.of("x", "y", "xy");

  private final Draft draft;
  private final Helpers helpers;
  private final UserValues values;
  private final boolean inDegrees;
  private final Translation.ArgumentTypes types;

  /**
   * The origin was half a pixel from today's, so that positions were whole on an even canvas. That
   * is reproduced only where it can show: in a script that divides positions into cells.
   */
  private final boolean onOldGrid;

  private final Map<String, String> renamed = new HashMap<>();
  private final Set<String> imageVariables = new HashSet<>();
  private boolean readsInput;

  BareExpression(Draft draft, Dialect dialect, Translation.ArgumentTypes types) {
    this.draft = draft;
    this.helpers = new Helpers(draft);
    this.values = new UserValues(draft);
    this.inDegrees = dialect == Dialect.V0_13;
    this.types = types;
    onOldGrid =
        draft.indices().anyMatch(i -> WHOLE_TESTS.contains(draft.text(i)))
            && draft
                .indices()
                .anyMatch(i -> CARTESIAN.contains(draft.text(i)) && draft.isVariable(i));
  }

  /** Whether a call stands at an index that only those versions had. */
  static boolean isOldCall(Draft draft, int index) {
    return UserValues.isCall(draft, index)
        || (SAMPLERS.contains(draft.text(index)) && draft.is(index + 1, "("));
  }

  Translation translate() {
    for (int i = 0; i < draft.size(); i++) {
      if (draft.isReplaced(i)) {
        continue;
      }
      if (UserValues.isCall(draft, i)) {
        if (draft.is(i, "user_image") && draft.is(i - 1, "=")) {
          imageVariables.add(draft.text(i - 2));
        }
        values.replace(i);
      } else if (SAMPLERS.contains(draft.text(i)) && draft.isCall(i)) {
        sample(i);
      } else if (draft.isCall(i)) {
        convertAngles(i);
      } else if (draft.isVariable(i)) {
        draft.replace(i, variable(i));
      }
    }
    List<String> parameters = new ArrayList<>(values.declarations());
    if (readsInput) {
      parameters.addFirst("pixel image in");
    }
    String list =
        parameters.size() > 1
            ? "\n    " + String.join(",\n    ", parameters)
            : String.join("", parameters);
    return Translation.of(
        draft, helpers.text() + "pixel filter " + name() + " (" + list + ")\n", "end\n");
  }

  /** That of the file, unless it would hide something. */
  private String name() {
    String file = draft.source().name().replaceAll(".*[/\\\\]|\\.[^.]*$", "");
    String name =
        file.matches("\\p{L}.*")
            ? UserValues.identifier(file).toLowerCase(Locale.ROOT)
            : "expression";
    boolean taken =
        !Builtins.named(name).isEmpty()
            || Arrays.stream(NativeFilter.values())
                .anyMatch(filter -> filter.spelling().equals(name));
    return draft.freshName(taken ? name + "_filter" : name);
  }

  /** {@code origVal(position, image, frame)}, of which the last two may be left out. */
  private void sample(int call) {
    List<Integer> separators = draft.separators(call);
    int second = separators.get(1) + 1;
    String inPixels = helpers.inPixels(onOldGrid ? "(toXY(p) + [0.5, -0.5])" : "toXY(p)") + "(";
    String tag = draft.is(call, "origValXY") ? "xy" : draft.is(call, "origValRA") ? "ra" : "";
    boolean polar = inDegrees && (tag.isEmpty() ? takes(call + 1, Type.RA) : tag.equals("ra"));
    String opening = inPixels + (polar ? fromPolar() + "(" : "");
    String closing = polar ? "))" : ")";
    String image = "in";
    if (!tag.isEmpty()) {
      draft.wrap(call + 1, separators.getLast(), opening + tag + ":[", "]" + closing);
    } else if (separators.size() > 2
        && (imageVariables.contains(draft.text(second))
            || (draft.is(second, "user_image") && UserValues.isCall(draft, second)))) {
      image = draft.is(second, "user_image") ? values.replace(second) : variable(second);
      draft.remove(second - 1, separators.get(2));
      draft.wrap(call + 1, separators.get(2), opening, closing);
    } else {
      draft.wrap(call + 1, separators.get(1), opening, closing);
    }
    readsInput |= image.equals("in");
    draft.replace(call, image);
  }

  private boolean takes(int call, Type type) {
    return type.equals(types.byOffset().get(draft.span(call).start()));
  }

  /** The functions of complex numbers worked in radians all along. */
  private void convertAngles(int call) {
    if (!inDegrees || takes(call, Type.RI)) {
      return;
    }
    int closer = draft.closer(call + 1);
    switch (draft.text(call)) {
      case "sin", "cos", "tan" -> draft.wrap(call + 1, closer, "deg2rad(", ")");
      case "asin", "acos", "atan" -> {
        draft.replace(call, degrees() + "(" + draft.text(call));
        draft.wrap(call + 1, closer, "", ")");
      }
      case "toXY" -> draft.replace(call, takes(call, Type.RA) ? fromPolar() : "toXY");
      case "toRA" -> draft.replace(call, takes(call, Type.XY) ? toPolar() : "toRA");
      default -> {}
    }
  }

  private String variable(int index) {
    String name = draft.text(index);
    if (LATER_KEYWORDS.contains(name)) {
      return renamed.computeIfAbsent(name, _ -> draft.freshName(name + "_"));
    }
    return switch (name) {
      case "R" -> onOldGrid ? "length(WH / 2)" : "length(XY)";
      case "ra" ->
          inDegrees || onOldGrid ? (inDegrees ? toPolar() : "toRA") + "(" + position() + ")" : name;
      case "a" -> {
        String radians = onOldGrid ? "toRA(" + position() + ").a" : name;
        yield inDegrees ? degrees() + "(" + radians + ")" : radians;
      }
      default -> onOldGrid ? onOldGrid(name) : name;
    };
  }

  private String onOldGrid(String name) {
    return switch (name) {
      case "x", "y" -> position() + "." + name;
      case "xy" -> position();
      case "r" -> "length(" + position() + ")";
      case "X" -> "(W / 2)";
      case "Y" -> "(H / 2)";
      case "XY" -> "(WH / 2)";
      default -> name;
    };
  }

  private String position() {
    return onOldGrid
        ? helpers.define(
                "grid_xy",
                "",
                "This pixel's position, in whole numbers on a canvas with even sides.",
                "round(xy * 256) / 256 + [-0.5, 0.5]")
            + "()"
        : "xy";
  }

  private String degrees() {
    return helpers.define("degrees", "angle", "Radians as degrees.", "angle * 180 / pi");
  }

  private String fromPolar() {
    return helpers.define(
        "polar_to_xy",
        "p",
        "The position of a radius and an angle in degrees.",
        "toXY(p * [1, pi / 180])");
  }

  private String toPolar() {
    return helpers.define(
        "xy_to_polar",
        "p",
        "The radius of a position, and its angle in degrees.",
        "toRA(p) * [1, 180 / pi]");
  }
}
