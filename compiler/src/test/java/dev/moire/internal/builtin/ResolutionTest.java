package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Calls.callWithConstant;
import static dev.moire.internal.builtin.Calls.resolve;
import static dev.moire.internal.builtin.Calls.tuple;
import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.builtin.Calls.Tuple;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResolutionTest {
  private static final List<Type> TYPES =
      types(
          "nil:1 deg:1 nil:2 nil:3 ri:2 xy:2 ra:2 v2:2 v3:3 m2x2:4 m3x3:9 quat:4 cquat:4 hyper:4"
              + " rgba:4 hsva:4 oklab:4 oklch:4 image:1");
  private static final double[] AWKWARD = {
    0, -0.0, 1, -1, 1e-45, 3e38, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY
  };

  @ParameterizedTest
  @CsvSource({
    "+, deg:1 nil:1, deg:1, false",
    "+, deg:1 ri:2, ri:2, false",
    "*, nil:1 rgba:4, rgba:4, true",
    "-, xy:2, xy:2, false",
    "/, xy:2 m2x2:4, v2:2, false",
    "/, m2x2:4 m2x2:4, m2x2:4, false",
    "^, nil:1 ri:2, ri:2, false",
    "^, xy:2 xy:2, xy:2, true",
    "==, nil:1 ri:2, nil:1, false",
    "&&, deg:1 deg:1, deg:1, false",
    "xor, nil:1 nil:1, nil:1, false",
    "!, deg:1, deg:1, false",
    "abs, v3:3, nil:1, false",
    "abs, xy:2, xy:2, false",
    "abs, ri:3, ri:3, false",
    "sin, ri:2, ri:2, false",
    "sin, xy:2, xy:2, true",
    "min, xy:2 nil:1, xy:2, true",
    "max, nil:1 rgba:4, rgba:4, true",
    "lerp, deg:1 xy:2 xy:2, xy:2, false",
    "smoothstep, nil:1 nil:1 nil:1, nil:1, true",
    "rad2deg, nil:1, deg:1, false",
    "crossp, own:3 own:3, own:3, false",
    "noise, nil:1 deg:1 nil:1 v3:3, nil:1, false",
    "toRGBA, oklch:4, rgba:4, true",
    "pixelSize, image:1, xy:2, false",
  })
  void operandsPickAnOverload(String name, String operands, String result, boolean addition) {
    Overload overload = resolve(name, types(operands)).orElseThrow();
    assertThat(overload.resultFor(types(operands))).contains(types(result).getFirst());
    assertThat(overload.isAddition()).isEqualTo(addition);
  }

  @ParameterizedTest
  @CsvSource({
    "+, xy:2 nil:2",
    "<, deg:1 nil:1",
    "==, xy:2 xy:2",
    "!=, ri:2 ri:2",
    "min, xy:2 ra:2",
    "crossp, xy:2 xy:2",
    "red, nil:4",
    "rgbColor, nil:1 deg:1 nil:1",
    "render, nil:1",
    "+, image:1 nil:1",
    "*, xy:2 curve:1",
    "==, image:1 image:1",
    "print, gradient:1",
    "smoothstep, nil:1 nil:1 image:1",
  })
  void operandsThatFitNothingAreRefused(String name, String operands) {
    assertThat(Builtins.named(name)).isNotEmpty();
    assertThat(resolve(name, types(operands))).isEmpty();
  }

  @Test
  void additionsRankAfterAllOfMathMapsOverloads() {
    for (Overload overload : Builtins.all()) {
      assertThat(Builtins.named(overload.name()))
          .contains(overload)
          .map(Overload::isAddition)
          .isSorted();
    }
  }

  @Test
  void everyOverloadIsReachedBySomeOperands() {
    assertThat(Builtins.all()).allSatisfy(o -> assertThat(operandsThatReach(o)).isPresent());
  }

  @Test
  void everyExpansionEndsWithItsDeclaredLengthOnAwkwardNumbers() {
    var random = new SplittableRandom(1);
    for (Overload overload : Builtins.all()) {
      List<Type> types = operandsThatReach(overload).orElseThrow();
      for (int i = 0; i < 30 && overload.meaning() instanceof Meaning.Expansion; i++) {
        Tuple[] arguments = types.stream().map(type -> awkward(type, random)).toArray(Tuple[]::new);
        assertThat(overload.resultFor(types))
            .contains(callWithConstant(i % 3 - 1, overload.name(), arguments).type());
      }
    }
  }

  private static Tuple awkward(Type type, SplittableRandom random) {
    return tuple(
        type.tag(),
        random.ints(type.length(), 0, AWKWARD.length).mapToDouble(i -> AWKWARD[i]).toArray());
  }

  /** Tries up to five operands, of which all but the last have one type. */
  private static Optional<List<Type>> operandsThatReach(Overload overload) {
    if (resolve(overload.name(), List.of()).equals(Optional.of(overload))) {
      return Optional.of(List.of());
    }
    for (int count = 0; count < 5; count++) {
      for (Type first : TYPES) {
        for (Type last : TYPES) {
          List<Type> types = new ArrayList<>(Collections.nCopies(count, first));
          types.add(last);
          if (resolve(overload.name(), types).equals(Optional.of(overload))) {
            return Optional.of(types);
          }
        }
      }
    }
    return Optional.empty();
  }

  private static List<Type> types(String text) {
    return Arrays.stream(text.split(" ", -1))
        .map(word -> word.split(":", -1))
        .map(parts -> new Type(parts[0], Integer.parseInt(parts[1])))
        .toList();
  }
}
