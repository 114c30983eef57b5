package dev.moire.internal.param;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class TablesTest {
  @Test
  void theDefaultTablesAreMathMaps() {
    float[] curve = curve(0f, 0f, 1f, 1f);
    float[] gradient = gradient("#000", "#fff");

    for (int k = 0; k < Tables.ENTRIES; k++) {
      int level = 255 * k / 1023;
      float grey = level / 255f;
      assertThat(curve[k]).isEqualTo(k / 1023f);
      assertThat(entry(gradient, k)).containsExactly(grey, grey, grey, 1);
    }
  }

  @Test
  void aCurvePassesThroughItsKnotsAndIsLevelBeyondThem() {
    float[] table = curve(100 / 1023f, 0.2f, 500 / 1023f, 0.9f, 900 / 1023f, 0.4f);

    assertThat(Arrays.copyOfRange(table, 0, 100)).containsOnly(0.2f);
    assertThat(table[500]).isCloseTo(0.9f, within(1e-6f));
    assertThat(Arrays.copyOfRange(table, 901, 1024)).containsOnly(0.4f);
  }

  @Test
  void aCurveThroughRisingKnotsNeverFallsOrOvershoots() {
    var random = new SplittableRandom(1);
    for (int round = 0; round < 200; round++) {
      double[] xs = random.doubles(5).sorted().toArray();
      double[] ys = random.doubles(5).sorted().toArray();
      Float[] numbers = new Float[10];
      Arrays.setAll(numbers, i -> (float) (i % 2 == 0 ? xs : ys)[i / 2]);

      assertThat(curve(numbers)).isSorted().startsWith(numbers[1]).endsWith(numbers[9]);
    }
  }

  @Test
  void aGradientBlendsEachChannelBetweenItsStops() {
    float[] table = gradient("#00000000", "#ff0000@0.25", "#0000ff");

    assertThat(entry(table, 128)).containsExactly(127 / 255f, 0, 0, 127 / 255f);
    assertThat(entry(table, 640)).containsExactly(127 / 255f, 0, 127 / 255f, 1);
    assertThat(entry(table, 1023)).containsExactly(0, 0, 1, 1);
  }

  @Test
  void twoStopsAtOnePositionMakeAHardEdge() {
    float[] table = gradient("#000", "#000@0.5", "#fff@0.5", "#fff");

    assertThat(entry(table, 511)).containsExactly(0, 0, 0, 1);
    assertThat(entry(table, 512)).containsExactly(1, 1, 1, 1);
  }

  private static float[] curve(Float... numbers) {
    return Tables.of(Settings.curve(List.of(numbers)));
  }

  private static float[] gradient(String... stops) {
    return Tables.of(Settings.gradient(List.of(stops)));
  }

  private static float[] entry(float[] table, int index) {
    return Arrays.copyOfRange(table, 4 * index, 4 * index + 4);
  }
}
