package dev.moire.internal.gui.model;

import dev.moire.internal.document.Easing;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Words;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.param.Parameter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/** Puts the names of a script into words for people. */
public final class Labels {
  private static final Map<String, String> SPELLED_OUT =
      Map.of(
          "in",
          "Picture",
          "fov",
          "Field of view",
          "lut",
          "LUT",
          "apply_lut",
          "Apply LUT",
          "st_map",
          "ST map",
          "cmyk",
          "CMYK",
          "xor",
          "XOR");

  private Labels() {}

  /**
   * Makes {@code output_black} and {@code outputBlack} "Output black". What has a capital or a
   * space first is a person's own.
   */
  public static String of(String name) {
    if (name.isEmpty() || name.contains(" ") || !Character.isLowerCase(name.charAt(0))) {
      return name;
    }
    String words =
        name.replaceAll("(?<=[a-z])(?=[A-Z][a-z])", " ")
            .replace('_', ' ')
            .strip()
            .toLowerCase(Locale.ROOT);
    return SPELLED_OUT.getOrDefault(
        name, Character.toUpperCase(words.charAt(0)) + words.substring(1));
  }

  public static String of(Enum<?> constant) {
    return of(Words.of(constant));
  }

  public static String of(Easing easing) {
    return switch (easing) {
      case LINEAR -> "Linear";
      case IN -> "Slow start";
      case OUT -> "Slow end";
      case IN_OUT -> "Slow start and end";
      case HOLD -> "Hold";
    };
  }

  public static String of(ImageRef image) {
    return switch (image) {
      case ImageRef.File(Path path) -> String.valueOf(path.getFileName());
      case ImageRef.Text(String words) -> "“" + words + "”";
      case ImageRef.Result(String step) -> of(step);
      case ImageRef.Painted _ -> "Painted";
      case ImageRef.Input(int index) when index > 0 -> "Input " + (index + 1);
      case ImageRef.Input _, ImageRef.Memory _ -> "The photo";
    };
  }

  /** Says what a type of the language, such as {@code nil:1}, holds. */
  public static String ofType(String type) {
    String tag = type.substring(0, Math.max(0, type.indexOf(':')));
    String length = type.substring(type.indexOf(':') + 1);
    return switch (tag) {
      case "nil" -> length.equals("1") ? "number" : length + " numbers";
      case "rgba" -> "colour";
      case "xy" -> "position";
      case "ra" -> "polar position";
      case "ri" -> "complex number";
      case "v2", "v3" -> "vector";
      case "m2x2", "m3x3" -> "matrix";
      case "quat" -> "quaternion";
      case "hsva", "oklab", "oklch" -> tag.toUpperCase(Locale.ROOT) + " colour";
      default -> type;
    };
  }

  /** Whether a parameter is in radians, which the editor shows as degrees. Its doc string tells. */
  public static boolean isAngle(Parameter parameter) {
    return parameter.kind() == Parameter.Kind.FLOAT && parameter.doc().contains("radians");
  }

  /** A parameter's doc string on one line, in the units that the editor shows. */
  public static String doc(Parameter parameter) {
    String line = Widgets.oneLine(parameter.doc());
    return isAngle(parameter) ? line.replace("radians", "degrees") : line;
  }
}
