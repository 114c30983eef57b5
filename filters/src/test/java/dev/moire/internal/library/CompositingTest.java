package dev.moire.internal.library;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.sqrt;
import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.Rgba;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The formulas are those of the W3C's Compositing and Blending, level 1, as it writes them. */
class CompositingTest {
  private static final Raster BACKDROP = awkward(1);
  private static final Raster SOURCE = awkward(2);
  private static final double OPACITY = 0.75;

  static List<String> blendModes() {
    return Trial.of("blend").parameter("mode").choices();
  }

  static List<String> operators() {
    return Trial.of("porter_duff").parameter("mode").choices();
  }

  @ParameterizedTest
  @MethodSource("blendModes")
  void aBlendModeFollowsItsFormula(String mode) {
    assertComposites(
        "blend mode=" + mode,
        (b, s) -> {
          double[] mixed = blend(mode, rgb(b), rgb(s));
          double[] c = each(i -> (1 - b.alpha()) * s.channel(i) + b.alpha() * mixed[i]);
          return composite("source_over", b, Raster.colour(c[0], c[1], c[2], s.alpha()));
        });
  }

  @ParameterizedTest
  @MethodSource("operators")
  void aPorterDuffOperatorFollowsItsFormula(String mode) {
    assertComposites("porter_duff mode=" + mode, (b, s) -> composite(mode, b, s));
  }

  private static void assertComposites(String words, BinaryOperator<Rgba> formula) {
    Raster expected =
        Raster.painted(
            BACKDROP.width(),
            BACKDROP.height(),
            (column, row) -> {
              Rgba source = SOURCE.get(column, row);
              return formula.apply(
                  BACKDROP.get(column, row), Raster.withAlpha(source, source.alpha() * OPACITY));
            });

    Raster found = Trial.of(words + " opacity=" + OPACITY).on(BACKDROP, SOURCE).render();

    assertThat(found.worstDifference(expected)).isLessThan(Raster.LEVEL / 10);
  }

  private static Rgba composite(String operator, Rgba backdrop, Rgba source) {
    double as = source.alpha();
    double ab = backdrop.alpha();
    double[] factors =
        switch (operator) {
          case "clear" -> new double[] {0, 0};
          case "source" -> new double[] {1, 0};
          case "destination" -> new double[] {0, 1};
          case "source_over" -> new double[] {1, 1 - as};
          case "destination_over" -> new double[] {1 - ab, 1};
          case "source_in" -> new double[] {ab, 0};
          case "destination_in" -> new double[] {0, as};
          case "source_out" -> new double[] {1 - ab, 0};
          case "destination_out" -> new double[] {0, 1 - as};
          case "source_atop" -> new double[] {ab, 1 - as};
          case "destination_atop" -> new double[] {1 - ab, as};
          case "xor" -> new double[] {1 - ab, 1 - as};
          case "plus" -> new double[] {1, 1};
          default -> throw new IllegalArgumentException(operator);
        };
    double alpha = min(as * factors[0] + ab * factors[1], 1);
    double[] c =
        each(i -> as * factors[0] * source.channel(i) + ab * factors[1] * backdrop.channel(i));
    return alpha == 0
        ? Rgba.TRANSPARENT
        : Raster.colour(c[0] / alpha, c[1] / alpha, c[2] / alpha, alpha);
  }

  private static double[] blend(String mode, double[] b, double[] s) {
    return switch (mode) {
      case "hue" -> setLum(setSat(s, sat(b)), lum(b));
      case "saturation" -> setLum(setSat(b, sat(s)), lum(b));
      case "colour" -> setLum(s, lum(b));
      case "luminosity" -> setLum(b, lum(s));
      default -> each(i -> separable(mode, b[i], s[i]));
    };
  }

  private static double separable(String mode, double b, double s) {
    return switch (mode) {
      case "normal" -> s;
      case "multiply" -> b * s;
      case "screen" -> b + s - b * s;
      case "overlay" -> separable("hard_light", s, b);
      case "darken" -> min(b, s);
      case "lighten" -> max(b, s);
      case "colour_dodge" -> b == 0 ? 0 : s == 1 ? 1 : min(1, b / (1 - s));
      case "colour_burn" -> b == 1 ? 1 : s == 0 ? 0 : 1 - min(1, (1 - b) / s);
      case "hard_light" ->
          s <= 0.5 ? separable("multiply", b, 2 * s) : separable("screen", b, 2 * s - 1);
      case "soft_light" -> {
        double d = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : sqrt(b);
        yield s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (d - b);
      }
      case "difference" -> abs(b - s);
      case "exclusion" -> b + s - 2 * b * s;
      default -> throw new IllegalArgumentException(mode);
    };
  }

  private static double lum(double[] c) {
    return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2];
  }

  private static double[] setLum(double[] c, double l) {
    double[] moved = each(i -> c[i] + l - lum(c));
    double n = least(moved);
    double x = n + sat(moved);
    double[] raised = n < -1e-9 ? each(i -> l + (moved[i] - l) * l / (l - n)) : moved;
    return x > 1 + 1e-9 ? each(i -> l + (raised[i] - l) * (1 - l) / (x - l)) : raised;
  }

  private static double sat(double[] c) {
    return max(c[0], max(c[1], c[2])) - least(c);
  }

  private static double[] setSat(double[] c, double s) {
    return each(i -> sat(c) > 0 ? (c[i] - least(c)) * s / sat(c) : 0);
  }

  private static double least(double[] c) {
    return min(c[0], min(c[1], c[2]));
  }

  private static double[] rgb(Rgba c) {
    return each(c::channel);
  }

  private static double[] each(IntToDoubleFunction channel) {
    return IntStream.range(0, 3).mapToDouble(channel).toArray();
  }

  /** Random colours and greys, with 0 and 1 common in every channel. */
  private static Raster awkward(long seed) {
    var random = new SplittableRandom(seed);
    return Raster.painted(
        48,
        32,
        (_, _) -> {
          double[] c =
              random.ints(4, -60, 316).mapToDouble(n -> Math.clamp(n, 0, 255) / 255.0).toArray();
          return random.nextInt(6) == 0
              ? Raster.colour(c[0], c[0], c[0], c[3])
              : Raster.colour(c[0], c[1], c[2], c[3]);
        });
  }
}
