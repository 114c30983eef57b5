package dev.moire.internal.dialect;

import java.util.HashMap;
import java.util.Map;

/**
 * The functions that a translation calls, which are written above the script as they are needed.
 */
final class Helpers {
  private final Draft draft;
  private final Map<String, String> names = new HashMap<>();
  private final StringBuilder text = new StringBuilder();

  Helpers(Draft draft) {
    this.draft = draft;
  }

  /** The name of a function, which is defined if this is its first use. */
  String define(String wanted, String parameters, String doc, String body) {
    String name = names.get(wanted);
    if (name == null) {
      name = draft.freshName(wanted);
      names.put(wanted, name);
      text.append(
          "function %s(%s)\n  \"%s\"\n  %s\nend\n\n".formatted(name, parameters, doc, body));
    }
    return name;
  }

  /** Since 1.3 a pixel image is magnified by a pixel, which this undoes. */
  String inPixels(String position) {
    return define(
        "in_pixels",
        "p",
        "A position at which a pixel image shows exactly that pixel.",
        position + " * WH / (WH - 1)");
  }

  String text() {
    return text.toString();
  }
}
