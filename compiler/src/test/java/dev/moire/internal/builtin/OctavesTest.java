package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Calls.call;
import static dev.moire.internal.builtin.Calls.callWithConstant;
import static dev.moire.internal.builtin.Calls.scalar;
import static dev.moire.internal.builtin.Calls.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.builtin.Calls.Tuple;
import java.util.List;
import org.junit.jupiter.api.Test;

class OctavesTest {
  private static final Tuple POINT = tuple("nil", 0.3, 0.4, 0.2);
  private static final double FIRST = -0.366727;
  private static final double TWO_OCTAVES = -0.155896;
  private static final double SECOND = 2 * (TWO_OCTAVES - FIRST);

  @Test
  void noiseHasLibnoisesValues() {
    assertThat(call("noise", POINT).get(0)).isCloseTo(FIRST, within(1e-6));
    assertThat(octaves(2).get(0)).isCloseTo(TWO_OCTAVES, within(1e-6));
    assertThat(call("voronoiCells", POINT).get(0)).isCloseTo(0.376728, within(1e-6));
  }

  @Test
  void billowsAndRidgesReshapeTheSameOctaves() {
    double billows = 0.5 + (2 * -FIRST - 1) + (2 * SECOND - 1) / 2;
    assertThat(call("noiseBillow", scalar(2), scalar(0.5), scalar(2), POINT).get(0))
        .isCloseTo(billows, within(5e-6));
    double crest = Math.pow(1 + FIRST, 2);
    double ridges = -1 + 1.25 * (crest + 2 * crest * Math.pow(1 - SECOND, 2) / 2);
    assertThat(call("noiseRidgedMulti", scalar(2), scalar(2), POINT).get(0))
        .isCloseTo(ridges, within(5e-6));
  }

  @Test
  void theOctaveCountIsTruncatedAndClamped() {
    assertThat(octaves(2.9)).isEqualTo(octaves(2));
    assertThat(List.of(octaves(-5), octaves(Double.NaN))).containsOnly(octaves(1));
    assertThat(call("noise", scalar(1e30), scalar(1), scalar(1.1), POINT))
        .isEqualTo(call("noise", scalar(30), scalar(1), scalar(1.1), POINT))
        .isNotEqualTo(call("noise", scalar(29), scalar(1), scalar(1.1), POINT));
  }

  @Test
  void unrolledOctavesMatchTheLoop() {
    for (int count = 1; count < 10; count++) {
      assertThat(callWithConstant(0, "noise", scalar(count), scalar(0.5), scalar(2), POINT))
          .isEqualTo(octaves(count));
    }
  }

  private static Tuple octaves(double count) {
    return call("noise", scalar(count), scalar(0.5), scalar(2), POINT);
  }
}
