package dev.moire.internal.check;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.syntax.Word;
import dev.moire.internal.tree.Node;
import java.util.List;

/** The letters that name the elements of a tuple, as in {@code c.rgb} and {@code p.x}. */
final class Fields {
  private Fields() {}

  /** The index of each letter, or one unknown node after an error. */
  static List<Node> indices(Word field, Type type, Problems problems) {
    for (String alphabet : alphabets(type)) {
      if (field.text().chars().allMatch(letter -> alphabet.indexOf(letter) >= 0)) {
        return field
            .text()
            .chars()
            .mapToObj(letter -> Nodes.number(field.span(), alphabet.indexOf(letter)))
            .toList();
      }
    }
    return List.of(
        problems.error(
            field.span(),
            type + " has no field " + field.quoted(),
            "its fields are made of the letters " + String.join(", or of ", alphabets(type))));
  }

  private static List<String> alphabets(Type type) {
    List<String> all =
        switch (type.tag()) {
          case "rgba", "hsva", "ra" -> List.of(type.tag());
          case "oklab" -> List.of("lab");
          case "oklch" -> List.of("lcha");
          case "ri" -> List.of("ri", "xy");
          default -> List.of("xyzw", "rgba");
        };
    return all.stream().map(a -> a.substring(0, Math.min(a.length(), type.length()))).toList();
  }
}
