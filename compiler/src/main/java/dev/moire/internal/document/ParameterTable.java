package dev.moire.internal.document;

import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.tree.Filter;
import java.util.StringJoiner;

/** What a filter takes, as text for people. */
public final class ParameterTable {
  private ParameterTable() {}

  /** A heading, then a line for each parameter: its name, what it accepts, and its doc string. */
  public static String of(Filter filter) {
    if (filter.parameters().isEmpty()) {
      return filter.name() + " takes no parameters";
    }
    int width = filter.parameters().stream().mapToInt(p -> p.name().length()).max().orElse(0);
    var lines = new StringJoiner("\n").add(filter.name() + " takes:");
    for (Parameter parameter : filter.parameters()) {
      String name = parameter.name() + " ".repeat(width - parameter.name().length());
      String doc = parameter.doc().strip().replaceAll("\\s+", " ");
      lines.add("  " + name + "  " + accepts(parameter) + (doc.isEmpty() ? "" : ": " + doc));
    }
    return lines.toString();
  }

  private static String accepts(Parameter parameter) {
    String range =
        switch (parameter.kind()) {
          case INT, FLOAT ->
              " "
                  + SettingText.format(parameter.lower())
                  + " to "
                  + SettingText.format(parameter.upper());
          case CHOICE -> " " + String.join("|", parameter.choices());
          case BOOL, COLOR, POINT, CURVE, GRADIENT, IMAGE -> "";
        };
    return parameter.typeName()
        + range
        + parameter.initial().map(v -> " (" + SettingText.format(parameter, v) + ")").orElse("");
  }
}
