package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Calls.call;
import static dev.moire.internal.builtin.Calls.scalar;
import static dev.moire.internal.builtin.Calls.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.builtin.Calls.Tuple;
import java.awt.Color;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ColoursTest {
  private final SplittableRandom random = new SplittableRandom(5);

  @Test
  void coloursAreBuiltAndTakenApartWithoutClamping() {
    Tuple colour = call("rgbColor", scalar(2), scalar(-1), scalar(0.5));
    assertThat(colour).isEqualTo(tuple("rgba", 2, -1, 0.5, 1));
    assertThat(Stream.of("red", "green", "blue", "alpha").map(name -> call(name, colour).get(0)))
        .isEqualTo(colour.elements());
    assertThat(call("grayaColor", scalar(3), scalar(0))).isEqualTo(tuple("rgba", 3, 3, 3, 0));
    assertClose(call("gray", colour), 1e-7, 0.068);
  }

  @Test
  void hsvAgreesWithTheJdk() {
    for (int i = 0; i < 200; i++) {
      int[] c = random.ints(3, 0, 256).toArray();
      float[] hsv = Color.RGBtoHSB(c[0], c[1], c[2], null);
      Tuple colour = tuple("rgba", c[0] / 255.0, c[1] / 255.0, c[2] / 255.0, 0.5);
      assertClose(call("toHSVA", colour), 2e-6, hsv[0], hsv[1], hsv[2], 0.5);
      assertClose(call("toRGBA", tuple("hsva", hsv[0], hsv[1], hsv[2], 0.5)), 2e-6, colour.array());
    }
  }

  @Test
  void greysHaveHueZero() {
    assertThat(call("toHSVA", tuple("rgba", 3, 2, 1, 7))).isEqualTo(tuple("hsva", 0, 0, 1, 1));
    assertThat(call("toHSVA", tuple("rgba", 0, -1, 0, 0))).isEqualTo(tuple("hsva", 0, 0, 0, 0));
  }

  @ParameterizedTest
  @ValueSource(doubles = {-0.3, 1, 1.4, Double.NaN})
  void aHueOutOfRangeIsRed(double hue) {
    assertThat(call("toRGBA", tuple("hsva", hue, 2, 1, 1))).isEqualTo(tuple("rgba", 1, 0, 0, 1));
  }

  @Test
  void linearLightKeepsBlackWhiteAndAlpha() {
    assertClose(
        call("toLinear", tuple("rgba", 0.02, 0.5, 1, 0.5)), 1e-7, 0.001548, 0.2140411, 1, 0.5);
    assertClose(call("toSRGB", tuple("nil", 0.001548, 0.2140411)), 2e-7, 0.02, 0.5);
    Tuple extremes = tuple("rgba", 0, 1, 1, 0.5);
    assertThat(call("toSRGB", extremes)).isEqualTo(extremes);
    assertThat(call("toLinear", extremes)).isEqualTo(extremes);
  }

  @Test
  void oklabHasItsKnownValuesForWhiteRedAndBlue() {
    assertClose(call("toOKLab", tuple("rgba", 1, 1, 1, 1)), 1e-6, 1, 0, 0, 1);
    assertClose(call("toOKLab", tuple("rgba", 1, 0, 0, 1)), 1e-5, 0.62796, 0.22486, 0.12585, 1);
    assertClose(
        call("toOKLCh", tuple("rgba", 0, 0, 1, 1)), 1e-4, 0.452, 0.3132, Math.toRadians(264.05), 1);
  }

  @Test
  void perceptualSpacesRoundTrip() {
    for (int i = 0; i < 100; i++) {
      Tuple colour = tuple("rgba", random.doubles(4).toArray());
      Tuple lab = call("toOKLab", call("toOKLCh", colour));
      assertClose(call("toRGBA", lab), 5e-5, colour.array());
      assertClose(call("toRGBA", call("toOKLCh", lab)), 5e-5, colour.array());
    }
  }

  private static void assertClose(Tuple actual, double tolerance, double... expected) {
    assertThat(actual.array()).containsExactly(expected, within(tolerance));
  }
}
