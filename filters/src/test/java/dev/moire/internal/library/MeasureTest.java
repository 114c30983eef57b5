package dev.moire.internal.library;

import static dev.moire.internal.library.Raster.LEVEL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.imaging.Rgba;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Parameters mean what their docs say, in the library's units. */
class MeasureTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "exposure stops=1 | #808080 | #b0b0b0",
        "exposure stops=-1 | #ffffff | #bcbcbc",
        "monochrome | #ff0000 | #7f7f7f",
        "monochrome glass=#f00 | #80ffff | #808080",
        "levels black=0.2 white=0.7 midtones=2 | #1a53cc | #0080ff",
        "curves all=0,1,1,0 reds=0,0,1,0 | #804020 | #ffbfdf",
        "gradient_map colours=#00f,#f00 | #333333 | #3300cc",
        "duotone dark=#102030 light=#f0e0d0 | #ffffff | #f0e0d0",
        "duotone dark=#102030 light=#f0e0d0 | #000000 | #102030",
        "posterise count=4 | #2070f0 | #0055ff",
        "solarise | #4080ff | #80fe00",
        "threshold level=0.5 softness=0 | #808080 | #ffffff",
        "saturation amount=-1 | #ff0000 | #888888",
        "replace_colour key=#36c replacement=#c63 | #3366cc | #cc6633",
        "chroma_key key=#0b4 | #00bb44 | #00000000",
        "chroma_key key=#0b4 | #007028 | #00000000",
        "chroma_key key=#0b4 despill=0 | #e0ac90 | #e0ac90",
        "colour_to_alpha | #ff8080 | #ff00007f"
      })
  void aColourBecomesWhatItsFormulaGives(String words, String before, String after) {
    Rgba found = Trial.of(words).on(flat(Rgba.parse(before), 4)).render().get(1, 1);

    assertThat(Raster.distance(found, Rgba.parse(after))).as(found.hex()).isLessThan(LEVEL);
  }

  @Test
  void whiteBalanceMakesTheNeutralColourGrey() {
    Raster cast = flat(Rgba.parse("#c0a070"), 4);

    Rgba found =
        Trial.of("white_balance temperature=0 neutral=#c0a070").on(cast).render().get(1, 1);

    assertThat(found.red())
        .isCloseTo(found.green(), within(1e-4f))
        .isCloseTo(found.blue(), within(1e-4f));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "halftone inks=black size=0.1",
        "halftone inks=black shape=lines",
        "halftone size=0.005 inks=black",
        "dither size=0",
        "dither size=0 pattern=scattered"
      })
  void inkDotsKeepTheMeanTone(String words) {
    for (int level = 0; level <= 255; level += 51) {
      Raster grey = flat(Raster.colour(level * LEVEL, level * LEVEL, level * LEVEL, 1), 192);

      assertThat(Trial.of(words).on(grey).render().shrunk(192).worstDifference(grey.shrunk(192)))
          .as("level %d", level)
          .isLessThan(0.02);
    }
  }

  /** A Gaussian's variance is the square of its radius, a line's of its length over 12. */
  @ParameterizedTest
  @CsvSource({
    "blur radius=0.1, 0.1, 0.1",
    "motion_blur distance=0.5 samples=256, 0.1443, 0",
    "motion_blur distance=0.5 angle=1.5708 samples=256, 0, 0.1443",
    "lens_blur radius=0.2 highlights=0 samples=256, 0.1, 0.1"
  })
  void aBlurSpreadsADotByItsLengthInHalfSides(String words, double across, double down) {
    for (int[] size : new int[][] {{151, 101}, {101, 201}}) {
      Raster dot =
          Raster.painted(
              size[0],
              size[1],
              (column, row) ->
                  column == size[0] / 2 && row == size[1] / 2 ? Rgba.WHITE : Rgba.BLACK);

      Raster spread = Trial.of(words).on(dot).render().middle(51, 51);

      assertThat(deviation(spread, i -> i % 51 - 25) / 50).isCloseTo(across, within(0.004));
      assertThat(deviation(spread, i -> i / 51 - 25) / 50).isCloseTo(down, within(0.004));
    }
  }

  /** What lies in the middle square does not depend on how much is beside or above it. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "twirl",
        "bulge",
        "magnifier",
        "glass_ball",
        "kaleidoscope zoom=2",
        "hyperbolic_tiling size=0.4",
        "crystallise",
        "pixelate shape=hexagon",
        "toy_bricks",
        "cells",
        "marble",
        "truchet",
        "plasma",
        "mandelbrot iterations=8"
      })
  void theMiddleIsTheSameInLandscapeAndPortrait(String words) {
    Raster scene = Raster.smooth(600, 600);

    Raster landscape = Trial.of(words).on(scene.middle(600, 300)).render().middle(280, 280);
    Raster portrait = Trial.of(words).on(scene.middle(300, 400)).render().middle(280, 280);

    assertThat(landscape.shrunk(4).meanDifference(portrait.shrunk(4))).isLessThan(2 * LEVEL);
  }

  @ParameterizedTest
  @CsvSource({
    "-1, 0, true",
    "-0.12, 0.75, true",
    "0.24, 0, true",
    "0.3, 0, false",
    "-0.75, 0.2, false"
  })
  void theMandelbrotSetIsBlack(String real, String imaginary, boolean inside) {
    Trial trial = Trial.of("mandelbrot colours=#fff,#fff centre=" + real + "," + imaginary);

    assertThat(trial.size(3, 3).render().get(1, 1)).isEqualTo(inside ? Rgba.BLACK : Rgba.WHITE);
  }

  @Test
  void perspectivePinsThePicturesCornersToThePoints() {
    Raster input = Raster.smooth(101, 101);
    String points =
        "top_left=-0.5,0.2 top_right=0.6,0.8 bottom_right=0.8,-0.6 bottom_left=-0.2,-0.4";

    Raster inside = Trial.of("perspective mode=straighten " + points).on(input).render();

    assertThat(Raster.distance(inside.get(0, 0), input.get(25, 40))).isLessThan(LEVEL / 10);
    assertThat(Raster.distance(inside.get(100, 0), input.get(80, 10))).isLessThan(LEVEL / 10);
    assertThat(Raster.distance(inside.get(100, 100), input.get(90, 80))).isLessThan(LEVEL / 10);
    assertThat(Raster.distance(inside.get(0, 100), input.get(40, 70))).isLessThan(LEVEL / 10);
  }

  /** A quarter turn anticlockwise brings what was on the right to the top. */
  @ParameterizedTest
  @ValueSource(strings = {"transform zoom=1", "straighten", "twirl radius=1e6"})
  void anglesTurnAnticlockwise(String words) {
    Raster input = Raster.smooth(101, 101);

    Raster turned = Trial.of(words + " angle=1.5708").on(input).render();

    assertThat(Raster.distance(turned.get(50, 20), input.get(80, 50))).isLessThan(LEVEL / 10);
  }

  private static Raster flat(Rgba colour, int side) {
    return Raster.painted(side, side, (_, _) -> colour);
  }

  private static double deviation(Raster spread, IntUnaryOperator offset) {
    double[] weights = spread.pixels().mapToDouble(Rgba::red).toArray();
    double squares =
        IntStream.range(0, weights.length)
            .mapToDouble(i -> weights[i] * Math.pow(offset.applyAsInt(i), 2))
            .sum();
    return Math.sqrt(squares / Arrays.stream(weights).sum());
  }
}
