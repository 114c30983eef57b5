package dev.moire.internal.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The types that an overload takes and gives, read from text such as {@code lerp(k: _, p: T, q: T)
 * -> T}, {@code ri + _ -> ri} or {@code - T -> T}.
 *
 * <ul>
 *   <li>{@code T} is any tuple, the same at each place; {@code T:3} must also have that length, and
 *       {@code S} must be a scalar.
 *   <li>{@code T?} is either {@code T} or a scalar that is spread over it.
 *   <li>{@code _} is any scalar and {@code _:3} any tuple of that length, each on its own.
 *   <li>A tag stands for its type of the usual length.
 * </ul>
 */
final class Signature {
  private static final String ARROW = " -> ";

  private sealed interface Pattern {}

  private record Exactly(Type type) implements Pattern {}

  private record AnyOfLength(int length) implements Pattern {}

  private record Shared() implements Pattern {}

  private record SharedOfLength(int length) implements Pattern {}

  private record SharedOrScalar() implements Pattern {}

  private final List<Pattern> parameters = new ArrayList<>();
  private final Pattern result;

  Signature(String text) {
    int arrow = text.indexOf(ARROW);
    int open = text.indexOf('(');
    if (open >= 0) {
      for (String parameter : text.substring(open + 1, arrow - 1).split(",", -1)) {
        if (!parameter.isEmpty()) {
          parameters.add(pattern(parameter.substring(parameter.lastIndexOf(' ') + 1)));
        }
      }
    } else {
      String[] words = text.substring(0, arrow).split(" ", -1);
      if (words.length == 3) {
        parameters.add(pattern(words[0]));
      }
      parameters.add(pattern(words[words.length - 1]));
    }
    result = pattern(text.substring(arrow + ARROW.length()));
  }

  /** The function's name or the operator's symbol in the text of a signature. */
  static String nameIn(String text) {
    int open = text.indexOf('(');
    if (open >= 0) {
      return text.substring(0, open);
    }
    int end = text.lastIndexOf(' ', text.indexOf(ARROW) - 1);
    return text.substring(text.lastIndexOf(' ', end - 1) + 1, end);
  }

  Optional<Type> resultFor(List<Type> arguments) {
    if (arguments.size() != parameters.size()) {
      return Optional.empty();
    }
    Type shared = null;
    for (int i = 0; i < arguments.size(); i++) {
      Type argument = arguments.get(i);
      Pattern pattern = parameters.get(i);
      if (!admits(pattern, argument)) {
        return Optional.empty();
      }
      if (binds(pattern, argument)) {
        if (shared != null && !shared.equals(argument)) {
          return Optional.empty();
        }
        shared = argument;
      }
    }
    if (result instanceof Exactly(Type type)) {
      return Optional.of(type);
    }
    return Optional.of(shared == null ? arguments.getFirst() : shared);
  }

  private static boolean admits(Pattern pattern, Type argument) {
    return switch (pattern) {
      case Exactly(Type type) -> argument.equals(type);
      case AnyOfLength(int length) -> !argument.isOpaque() && argument.length() == length;
      case SharedOfLength(int length) -> !argument.isOpaque() && argument.length() == length;
      case Shared _, SharedOrScalar _ -> !argument.isOpaque();
    };
  }

  /** Whether the argument says what {@code T} is. */
  private static boolean binds(Pattern pattern, Type argument) {
    return switch (pattern) {
      case Exactly _, AnyOfLength _ -> false;
      case Shared _, SharedOfLength _ -> true;
      case SharedOrScalar _ -> argument.length() > 1;
    };
  }

  private static Pattern pattern(String text) {
    return switch (text) {
      case "T" -> new Shared();
      case "T?" -> new SharedOrScalar();
      case "S" -> new SharedOfLength(1);
      case "T:3" -> new SharedOfLength(3);
      case "_" -> new AnyOfLength(1);
      case "_:2" -> new AnyOfLength(2);
      case "_:3" -> new AnyOfLength(3);
      case "nil", "deg", "image" -> new Exactly(new Type(text, 1));
      case "ri", "xy", "ra", "v2" -> new Exactly(new Type(text, 2));
      case "v3" -> new Exactly(new Type(text, 3));
      case "rgba", "hsva", "oklab", "oklch", "quat", "cquat", "hyper", "m2x2" ->
          new Exactly(new Type(text, 4));
      case "m3x3" -> new Exactly(new Type(text, 9));
      default -> throw new IllegalArgumentException("no type is spelled " + text);
    };
  }
}
