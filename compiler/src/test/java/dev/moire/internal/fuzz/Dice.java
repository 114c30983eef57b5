package dev.moire.internal.fuzz;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The random choices of one seed. */
final class Dice {
  private final SplittableRandom random;

  Dice(long seed) {
    this.random = new SplittableRandom(seed);
  }

  /** From 0 up to, but not including, the bound. */
  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean percent(int chance) {
    return below(100) < chance;
  }

  float between(double low, double high) {
    return (float) random.nextDouble(low, high);
  }

  /** Mostly a small number, and at times an awkward one. */
  float number() {
    return percent(95)
        ? between(-1, 2)
        : pick(List.of(0f, -0f, 1e-40f, -3e38f, Float.POSITIVE_INFINITY, Float.NaN));
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  /** One of the words of a text. */
  String word(String words) {
    return pick(List.of(words.split(" ", -1)));
  }

  <E extends Enum<E>> E pick(Class<E> choices) {
    return pick(List.of(choices.getEnumConstants()));
  }

  <T> List<T> several(int least, int most, Supplier<T> item) {
    return Stream.generate(item).limit(least + (long) below(most - least + 1)).toList();
  }
}
