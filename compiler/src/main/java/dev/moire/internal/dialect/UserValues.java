package dev.moire.internal.dialect;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.builtin.BuiltinVariable;
import dev.moire.internal.syntax.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Turns the calls that asked the user for a value, such as {@code user_slider("k", 0, 1)}, into
 * parameters.
 */
final class UserValues {
  private static final Map<String, String> TYPES =
      Map.of(
          "user_slider",
          "float",
          "user_float",
          "float",
          "user_int",
          "int",
          "user_bool",
          "bool",
          "user_color",
          "color",
          "user_curve",
          "curve",
          "user_gradient",
          "gradient",
          "user_image",
          "pixel image");

  /** What the translation itself calls, and so no parameter may hide. */
  private static final Set<String> CALLED = Set.of("in", "length", "toRA", "deg2rad");

  private record Label(String type, String text) {}

  private final Draft draft;
  private final Map<Label, String> names = new HashMap<>();
  private final List<String> declarations = new ArrayList<>();
  private final Map<String, List<Integer>> uses = new HashMap<>();

  UserValues(Draft draft) {
    this.draft = draft;
    draft
        .indices()
        .forEach(i -> uses.computeIfAbsent(draft.text(i), _ -> new ArrayList<>()).add(i));
  }

  static boolean isCall(Draft draft, int index) {
    return draft.isCall(index)
        && (TYPES.containsKey(draft.text(index))
            ? draft.kind(index + 2) == Token.Kind.STRING
            : isUnlabelled(draft, index));
  }

  /** {@code curve(v)} and {@code gradient(v)} needed no label. */
  private static boolean isUnlabelled(Draft draft, int index) {
    return draft.is(index, "curve") || draft.is(index, "gradient");
  }

  List<String> declarations() {
    return declarations;
  }

  /** Replaces the call at an index, and gives the name of its parameter. */
  String replace(int call) {
    if (isUnlabelled(draft, call)) {
      String type = draft.text(call);
      String name =
          declare(
              new Label(type, type),
              "",
              () -> draft.freshName(type.equals("curve") ? "tones" : "colours"));
      draft.replace(call, name);
      return name;
    }
    var label =
        new Label(
            requireNonNull(TYPES.get(draft.text(call))), draft.text(call + 2).replace("\"", ""));
    List<Integer> separators = draft.separators(call);
    int closer = separators.getLast();
    if (label.type.equals("curve") || label.type.equals("gradient")) {
      String name = declare(label, "", () -> fresh(label));
      draft.replace(call, name);
      draft.remove(call + 2, Math.min(call + 4, closer));
      return name;
    }
    boolean defines = definesNamesake(call, closer, identifier(label.text));
    String name =
        declare(
            label,
            limits(label, separators),
            () -> defines ? identifier(label.text) : fresh(label));
    draft.remove(defines ? call - 2 : call, defines ? closer + 2 : closer);
    if (!defines) {
      draft.replace(closer, name);
    }
    return name;
  }

  private String declare(Label label, String limits, Supplier<String> wanted) {
    return names.computeIfAbsent(
        label,
        _ -> {
          String name = wanted.get();
          boolean saysMore = !name.equals(label.text) && !label.text.equals(label.type);
          declarations.add(
              label.type + " " + name + limits + (saysMore ? " \"" + label.text + "\"" : ""));
          return name;
        });
  }

  /**
   * Whether a call is the step {@code size = user_slider("size", ...);}, which the parameter can
   * replace.
   */
  private boolean definesNamesake(int call, int closer, String name) {
    List<Integer> places = uses.getOrDefault(name, List.of());
    return draft.is(call - 2, name)
        && draft.is(call - 1, "=")
        && draft.is(closer + 1, ";")
        && List.of("", ";", "then", "else").contains(draft.text(call - 3))
        && !List.of("", "end", "else").contains(draft.text(closer + 2))
        && draft.kind(call - 2) == Token.Kind.NAME
        && isFree(name)
        && uses.getOrDefault(draft.text(call + 2), List.of()).size() == 1
        && places.stream()
            .allMatch(
                i -> i == call - 2 || (i > call && !draft.is(i + 1, "(") && !draft.is(i + 1, "=")));
  }

  private String fresh(Label label) {
    String name = identifier(label.text);
    return draft.freshName(isFree(name) && !draft.hasName(name) ? name : name + "_value");
  }

  private static boolean isFree(String name) {
    return BuiltinVariable.named(name).isEmpty() && !CALLED.contains(name);
  }

  static String identifier(String label) {
    String name = label.strip().replaceAll("\\W+", "_");
    return name.matches("[A-Za-z_].*") ? name : "_" + name;
  }

  private String limits(Label label, List<Integer> separators) {
    List<String> limits = new ArrayList<>();
    for (int i = 1; i + 1 < separators.size(); i++) {
      String number =
          IntStream.range(separators.get(i) + 1, separators.get(i + 1))
              .mapToObj(draft::text)
              .collect(Collectors.joining());
      limits.add(label.type.equals("int") ? number.replaceFirst("(?<=\\d)\\.\\d*$", "") : number);
    }
    return limits.isEmpty() ? "" : ": " + String.join(" - ", limits);
  }
}
