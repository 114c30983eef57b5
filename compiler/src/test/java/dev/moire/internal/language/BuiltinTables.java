package dev.moire.internal.language;

import dev.moire.internal.builtin.BuiltinVariable;
import dev.moire.internal.builtin.Builtins;
import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.builtin.Overload;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes the manual's tables of built-in variables, builtins and native filters in Markdown. */
final class BuiltinTables {
  private final StringBuilder text = new StringBuilder();

  private BuiltinTables() {}

  static String markdown() {
    var tables = new BuiltinTables();
    tables.variables();
    grouped(Builtins.all(), Overload::section).forEach(tables::section);
    tables.nativeFilters();
    return tables.text.toString();
  }

  private void variables() {
    table("Built-in variables", "Name", "Type", "Meaning");
    for (BuiltinVariable variable : BuiltinVariable.values()) {
      row(code(variable.spelling()), code(variable.type().toString()), prose(variable.doc()));
    }
  }

  private void section(String heading, List<Overload> overloads) {
    table(heading, "Forms", "Meaning");
    for (List<Overload> forms : grouped(overloads, o -> o.name() + o.doc()).values()) {
      row(
          forms.stream()
              .map(
                  form ->
                      code(form.signature())
                          + (form.yieldsToLibrary() ? " ‡" : form.isAddition() ? " †" : ""))
              .collect(Collectors.joining("; ")),
          prose(forms.getFirst().doc()));
    }
  }

  private void nativeFilters() {
    table("Native filters", "Filter", "Meaning");
    for (NativeFilter filter : NativeFilter.values()) {
      row(code(filter.spelling() + "(" + filter.declaration() + ")"), prose(filter.doc()));
    }
  }

  private void table(String heading, String... columns) {
    text.append("\n### ").append(heading).append("\n\n");
    row(columns);
    text.append("|---".repeat(columns.length)).append("|\n");
  }

  private void row(String... cells) {
    for (String cell : cells) {
      text.append("| ").append(cell.replace("|", "\\|")).append(' ');
    }
    text.append("|\n");
  }

  private static String code(String code) {
    return "`" + code + "`";
  }

  private static String prose(String doc) {
    return doc.replace("*", "\\*");
  }

  private static Map<String, List<Overload>> grouped(
      List<Overload> overloads, Function<Overload, String> key) {
    return overloads.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }
}
