package dev.moire.internal.fuzz;

import dev.moire.internal.builtin.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A piece of a script: a template with a {@code $} for each part. Any part may be exchanged for
 * another of its type, so whatever makes a loop or a recursion end belongs in the template.
 */
record Code(Type type, String template, List<Code> parts) {
  /** An expression whose value is not used. */
  static final Type STATEMENT = new Type("statement", 0);

  /** Whole filters and functions. */
  static final Type DEFINITIONS = new Type("definitions", 0);

  static Code of(Type type, String template, Code... parts) {
    return new Code(type, template, List.of(parts));
  }

  /** A call of a name. */
  static Code call(Type type, String name, List<Code> arguments) {
    return new Code(type, name + "(" + holes(arguments.size(), ", ") + ")", arguments);
  }

  /** Parts of one type with a separator between them. */
  static Code joined(Type type, String separator, List<Code> parts) {
    return parts.isEmpty() ? blank(type) : new Code(type, holes(parts.size(), separator), parts);
  }

  /** The plainest code of a type; for an image, a name that the main filter has. */
  static Code blank(Type type) {
    if (type.equals(Type.IMAGE)) {
      return of(type, "in");
    }
    if (type.length() < 2) {
      return of(type, type.equals(DEFINITIONS) ? "" : "0");
    }
    return of(type, type.tag() + ":[0" + ", 0".repeat(type.length() - 1) + "]");
  }

  static String holes(int count, String separator) {
    return String.join(separator, Collections.nCopies(count, "$"));
  }

  Code withPart(int index, Code part) {
    List<Code> changed = new ArrayList<>(parts);
    changed.set(index, part);
    return new Code(type, template, changed);
  }

  String text() {
    var text = new StringBuilder();
    appendTo(text);
    return text.toString();
  }

  private void appendTo(StringBuilder text) {
    int start = 0;
    for (Code part : parts) {
      int hole = template.indexOf('$', start);
      part.appendTo(text.append(template, start, hole));
      start = hole + 1;
    }
    text.append(template, start, template.length());
  }
}
