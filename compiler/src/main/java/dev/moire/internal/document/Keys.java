package dev.moire.internal.document;

import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/**
 * The value of a parameter over time, as one or more keys in order. It is written like {@code
 * 0..6@0.8:in-out..0}.
 */
public record Keys(Parameter.Kind kind, List<Key> keys) {
  /**
   * A value at a time.
   *
   * @param easing of the way to this key, if it is not the document's
   */
  public record Key(Setting value, float time, Optional<Easing> easing) {}

  public Keys {
    keys = List.copyOf(keys);
  }

  static Keys constant(Setting value) {
    return new Keys(Parameter.Kind.FLOAT, List.of(new Key(value, 0, Optional.empty())));
  }

  /**
   * Reads a value or keys for a parameter that is not an image.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Keys parse(Parameter parameter, String text) {
    return KeysText.parse(parameter, text);
  }

  /** Text that {@link #parse} reads back as these keys. */
  public String text(Parameter parameter) {
    return KeysText.format(parameter, keys);
  }

  public boolean isAnimated() {
    return keys.size() > 1;
  }

  /** The value at a time. It rests before the first key and after the last. */
  public Setting at(float time, Easing usual) {
    int next = 1;
    while (next < keys.size() - 1 && keys.get(next).time() <= time) {
      next++;
    }
    if (next == keys.size()) {
      return keys.getFirst().value();
    }
    Key from = keys.get(next - 1);
    Key to = keys.get(next);
    boolean discrete = kind == Parameter.Kind.BOOL || kind == Parameter.Kind.CHOICE;
    Easing easing = discrete ? Easing.HOLD : to.easing().orElse(usual);
    if (easing == Easing.LINEAR && isPlainSweep()) {
      return mix(from.value(), to.value(), time);
    }
    if (time >= to.time() || time <= from.time()) {
      return time >= to.time() ? to.value() : from.value();
    }
    double share = ((double) time - from.time()) / ((double) to.time() - from.time());
    return mix(from.value(), to.value(), easing.apply(share));
  }

  /** A number, point or colour written {@code FROM..TO} goes on beyond the times 0 and 1. */
  private boolean isPlainSweep() {
    return keys.size() == 2
        && keys.getFirst().time() == 0
        && keys.getLast().time() == 1
        && kind != Parameter.Kind.CURVE
        && kind != Parameter.Kind.GRADIENT;
  }

  private Setting mix(Setting from, Setting to, double share) {
    return switch (from) {
      case Setting.Scalar(float a) when to instanceof Setting.Scalar(float b) -> {
        float value = mix(a, b, share);
        yield new Setting.Scalar(kind == Parameter.Kind.INT ? (float) Math.rint(value) : value);
      }
      case Setting.Point a when to instanceof Setting.Point b -> mixPoints(a, b, share);
      case Setting.Colour(Rgba a) when to instanceof Setting.Colour(Rgba b) ->
          new Setting.Colour(mixColours(a, b, share));
      case Setting.Curve a when to instanceof Setting.Curve b ->
          new Setting.Curve(pairwise(a.knots(), b.knots(), (p, q) -> mixPoints(p, q, share)));
      case Setting.Gradient a when to instanceof Setting.Gradient b ->
          new Setting.Gradient(pairwise(a.stops(), b.stops(), (p, q) -> mixStops(p, q, share)));
      default -> throw new IllegalStateException("cannot sweep " + from + " to " + to);
    };
  }

  private static <T> List<T> pairwise(List<T> from, List<T> to, BinaryOperator<T> mix) {
    return IntStream.range(0, from.size())
        .mapToObj(i -> mix.apply(from.get(i), to.get(i)))
        .toList();
  }

  private static Setting.Stop mixStops(Setting.Stop a, Setting.Stop b, double share) {
    return new Setting.Stop(
        mix(a.position(), b.position(), share), mixColours(a.colour(), b.colour(), share));
  }

  private static Setting.Point mixPoints(Setting.Point a, Setting.Point b, double share) {
    return new Setting.Point(mix(a.x(), b.x(), share), mix(a.y(), b.y(), share));
  }

  private static Rgba mixColours(Rgba a, Rgba b, double share) {
    return new Rgba(
        mix(a.red(), b.red(), share),
        mix(a.green(), b.green(), share),
        mix(a.blue(), b.blue(), share),
        mix(a.alpha(), b.alpha(), share));
  }

  private static float mix(float from, float to, double share) {
    return (float) (from * (1 - share) + to * share);
  }
}
