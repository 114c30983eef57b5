package dev.moire.internal.check;

import dev.moire.internal.builtin.Builtins;
import dev.moire.internal.builtin.Overload;
import dev.moire.internal.builtin.Type;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Word;
import dev.moire.internal.tree.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the overload of an operator or builtin function, or says which would have fitted. */
final class Overloads {
  /** What the placeholders of a signature mean. */
  private static final List<Map.Entry<String, String>> LEGEND =
      List.of(
          Map.entry("T", "any one type"),
          Map.entry("T?", "T or a scalar"),
          Map.entry("S", "any one scalar type"),
          Map.entry("_", "any scalar"));

  /** No builtin takes more arguments. */
  private static final int MOST_TAGS = 5;

  private final Problems problems;

  Overloads(Problems problems) {
    this.problems = problems;
  }

  /** The first overload that fits. */
  static Optional<Node.Apply> fit(String name, Span span, List<Node> arguments) {
    List<Type> types = types(arguments);
    for (Overload overload : Builtins.named(name)) {
      Optional<Type> result = overload.resultFor(types);
      if (result.isPresent()) {
        return Optional.of(new Node.Apply(result.get(), span, overload, arguments));
      }
    }
    return Optional.empty();
  }

  /** The first overload that fits once each tuple with no tag has that of another argument. */
  static Optional<Node.Apply> fitUntagged(String name, Span span, List<Node> arguments) {
    return types(arguments).stream()
        .distinct()
        .limit(MOST_TAGS)
        .flatMap(type -> Stream.concat(Stream.of(type), vectorFor(type).stream()))
        .flatMap(
            type ->
                fit(name, span, arguments.stream().map(node -> Nodes.fitted(node, type)).toList())
                    .stream())
        .findFirst();
  }

  private static Optional<Type> vectorFor(Type matrix) {
    return switch (matrix.tag()) {
      case "m2x2" -> Optional.of(new Type("v2", 2));
      case "m3x3" -> Optional.of(new Type("v3", 3));
      default -> Optional.empty();
    };
  }

  private static boolean takesImages(Overload overload) {
    return overload.signature().contains(": image");
  }

  Node apply(Word name, Span span, List<Node> arguments) {
    if (Unknown.isAmong(arguments)) {
      return Unknown.at(span);
    }
    Optional<Node.Apply> fitting =
        fit(name.text(), span, arguments).or(() -> fitUntagged(name.text(), span, arguments));
    return fitting.isPresent() ? fitting.get() : refuse(name, arguments);
  }

  Node refuse(Word name, List<Node> arguments) {
    List<Type> types = types(arguments);
    return problems.error(
        name.span(), Wording.cannotTake(name, types), () -> hint(name.text(), types));
  }

  private static String hint(String name, List<Type> types) {
    List<Overload> overloads = Builtins.named(name);
    Optional<Type> opaque = types.stream().filter(Type::isOpaque).findFirst();
    if (opaque.isPresent() && overloads.stream().noneMatch(Overloads::takesImages)) {
      return Wording.howToRead(opaque.get());
    }
    List<String> lines = new ArrayList<>();
    relabelling(overloads, types).ifPresent(lines::add);
    lines.add("these would fit:");
    Set<String> used = new HashSet<>();
    for (Overload overload : overloads) {
      List<String> words = List.of(overload.signature().split("[ (),:]+", -1));
      if (isWorthListing(overload, words, types)) {
        lines.add("  " + overload.signature());
        used.addAll(words);
      }
    }
    String legend =
        LEGEND.stream()
            .filter(entry -> used.contains(entry.getKey()))
            .map(entry -> entry.getKey() + " is " + entry.getValue())
            .collect(Collectors.joining(", "));
    if (!legend.isEmpty()) {
      lines.add("where " + legend);
    }
    return String.join("\n", lines);
  }

  /** An operator has many forms for special types, which matter only to who gave such a type. */
  private static boolean isWorthListing(Overload overload, List<String> words, List<Type> types) {
    return Character.isLetter(overload.name().charAt(0))
        || words.contains("T")
        || words.contains("S")
        || types.stream().map(Type::tag).anyMatch(tag -> !tag.equals("nil") && words.contains(tag));
  }

  /** Advice, if giving the untagged arguments the tag of another, or the reverse, would do. */
  private static Optional<String> relabelling(List<Overload> overloads, List<Type> types) {
    List<Type> distinct = types.stream().distinct().limit(3).toList();
    for (Type wanted :
        distinct.stream().sorted(Comparator.comparing(type -> type.tag().equals("nil"))).toList()) {
      for (Type given : distinct) {
        List<Type> changed =
            types.stream().map(type -> type.equals(given) ? wanted : type).toList();
        String advice = Wording.relabel(wanted, given);
        if (!advice.isEmpty()
            && overloads.stream().anyMatch(overload -> overload.resultFor(changed).isPresent())) {
          return Optional.of(advice);
        }
      }
    }
    return Optional.empty();
  }

  private static List<Type> types(List<Node> arguments) {
    List<Type> types = new ArrayList<>();
    for (Node argument : arguments) {
      types.add(argument.type());
    }
    return types;
  }
}
