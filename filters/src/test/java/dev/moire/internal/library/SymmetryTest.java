package dev.moire.internal.library;

import static dev.moire.internal.library.Raster.LEVEL;
import static java.lang.Math.PI;
import static java.lang.Math.abs;
import static java.lang.Math.atan2;
import static java.lang.Math.cos;
import static java.lang.Math.exp;
import static java.lang.Math.hypot;
import static java.lang.Math.log;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;
import static java.lang.Math.tanh;
import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.Rgba;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tiles and spirals close. Positions are in half sides from the middle of a square canvas. */
class SymmetryTest {
  private static final int SIDE = 240;
  private static final Raster INPUT = Raster.smooth(SIDE, SIDE);

  private record Point(double x, double y) {
    Point turned(double angle) {
      return new Point(x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle));
    }

    Point times(double factor) {
      return new Point(x * factor, y * factor);
    }

    Point plus(double right, double up) {
      return new Point(x + right, y + up);
    }

    /** The image in a mirror through the origin. */
    Point reflected(double angle) {
      return new Point(x, -y).turned(2 * angle);
    }
  }

  /** The last columns say whether there is a mirror along x, along y, and beside the origin. */
  @ParameterizedTest
  @CsvSource({
    "p6m, 6, true, true, false", "p3m1, 3, false, true, false", "p31m, 3, true, false, false",
        "p4m, 4, true, true, true",
    "p4g, 4, false, false, true", "pmm, 2, true, true, false", "p6, 6, false, false, false",
        "p3, 3, false, false, false",
    "p4, 4, false, false, false", "p2, 2, false, false, false"
  })
  void aWallpaperHasTheSymmetriesOfItsGroupAndNoMore(
      String group, int order, boolean alongX, boolean alongY, boolean diagonal) {
    Raster paper = Trial.of("wallpaper size=0.6 group=" + group).on(INPUT).render();
    double lattice = order % 3 == 0 ? PI / 3 : PI / 2;

    assertThat(keeps(paper, p -> p.plus(0.6, 0))).isTrue();
    assertThat(keeps(paper, p -> p.plus(0.6 * cos(lattice), 0.6 * sin(lattice)))).isTrue();
    assertThat(keeps(paper, p -> p.turned(2 * PI / order))).isTrue();
    assertThat(keeps(paper, p -> p.turned(PI / order))).isFalse();
    assertThat(keeps(paper, p -> p.reflected(0))).isEqualTo(alongX);
    assertThat(keeps(paper, p -> p.reflected(PI / 2))).isEqualTo(alongY);
    boolean shifted = keeps(paper, p -> p.reflected(-PI / 4).plus(0.3, 0.3));
    assertThat(shifted || keeps(paper, p -> p.reflected(-PI / 4))).isEqualTo(diagonal);
  }

  @ParameterizedTest
  @CsvSource({
    "kaleidoscope count=5, 5, 1.570796",
    "kaleidoscope count=8, 8, 0",
    "hyperbolic_tiling sides=7 meeting=3, 7, 0"
  })
  void aRosetteTurnsAndReflectsIntoItself(String words, int order, double mirror) {
    Raster rosette = Trial.of(words).on(INPUT).render();

    assertThat(keeps(rosette, p -> p.turned(2 * PI / order))).isTrue();
    assertThat(keeps(rosette, p -> p.reflected(mirror))).isTrue();
    assertThat(keeps(rosette, p -> p.turned(PI / order))).isFalse();
  }

  @Test
  void aHyperbolicTilingSlidesIntoItselfByTwoTiles() {
    Raster tiling = Trial.of("hyperbolic_tiling sides=6 meeting=4").on(INPUT).render();
    // The hyperbolic distance from a tile's middle to a side is acosh(cos(pi/4) / sin(pi/6)).
    double tile = tanh(log(sqrt(2) + 1));

    assertThat(keeps(tiling, p -> slid(p, -tile), p -> slid(p, tile))).isTrue();
    assertThat(keeps(tiling, p -> slid(p, -0.5), p -> slid(p, 0.5))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, -2, 3})
  void aDrosteSpiralHoldsASmallerCopyOfItselfAndHasNoSeam(int strands) {
    Raster spiral =
        Trial.of("droste inner=0.5 width=0 shadow=0 strands=" + strands).on(INPUT).render();
    // As Lenstra found for Escher's Print Gallery: the copy is smaller by exp(period / slope).
    double period = log(2);
    double twist = strands * period / (2 * PI);
    double size = period / (1 + twist * twist);

    assertThat(keeps(spiral, p -> p.turned(-size * twist).times(exp(-size)))).isTrue();
    assertThat(keeps(spiral, p -> p.times(0.7))).isFalse();
    assertThat(
            keeps(
                spiral,
                p -> new Point(-0.4 - abs(p.x), 0.005),
                p -> new Point(-0.4 - abs(p.x), -0.005)))
        .isTrue();
  }

  @Test
  void aDrosteSpiralFillsATransparentHoleWithItsCopies() {
    Raster framed =
        Raster.painted(
            SIDE,
            SIDE,
            (column, row) ->
                hypot(column - 119.5, row - 119.5) < 55
                    ? Rgba.TRANSPARENT
                    : INPUT.get(column, row));

    Raster nested = Trial.of("droste shape=transparent inner=0.5 strands=0").on(framed).render();

    assertThat(nested.pixels()).allMatch(c -> c.alpha() > 0.9999);
    // This lies between the picture's own hole and that of the next larger copy.
    assertThat(nested.crop(80, 20, 80, 35).worstDifference(INPUT.crop(80, 20, 80, 35)))
        .isLessThan(LEVEL);
  }

  /** The logarithm's cut runs between the eyes, and the tunnel's upwards from the middle. */
  @ParameterizedTest
  @CsvSource({
    "double_spiral count=1, 0, 0",
    "double_spiral count=2 strands=-1, 0, 0",
    "tunnel count=1, 1.570796, 0.7"
  })
  void theCutOfAnAngleDoesNotShow(String words, double direction, double along) {
    Raster picture =
        Trial.of(words)
            .on(Raster.smooth(2 * SIDE, SIDE))
            .size(4 * SIDE, 2 * SIDE)
            .render()
            .middle(2 * SIDE, 2 * SIDE);

    assertThat(
            keeps(
                picture,
                p -> new Point(along + p.x / 2, 0.002).turned(direction),
                p -> new Point(along + p.x / 2, -0.002).turned(direction)))
        .isTrue();
  }

  @Test
  void peircesSquareRepeats() {
    Raster plane =
        Trial.of("quincuncial zoom=0.25").on(Direction.panorama(512)).size(SIDE, SIDE).render();

    assertThat(plane.crop(0, 0, 120, 120).worstDifference(plane.crop(120, 0, 120, 120)))
        .isLessThan(LEVEL);
    assertThat(plane.crop(0, 0, 120, 120).worstDifference(plane.crop(60, 60, 120, 120)))
        .isLessThan(LEVEL);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"seamless_tile", "seamless_tile overlap=0.5", "tile layout=mirror count=2"})
  void aTileIsAsSmoothAcrossItsEdgesAsInside(String words) {
    Raster tile = Trial.of(words).on(Raster.smooth(300, 200)).render();
    Raster next =
        Raster.painted(300, 200, (column, row) -> tile.get((column + 1) % 300, (row + 1) % 200));

    assertThat(tile.worstDifference(next)).isLessThan(0.04);
  }

  private static boolean keeps(Raster picture, UnaryOperator<Point> motion) {
    return keeps(picture, p -> p, motion);
  }

  /** Whether four in five pairs of points have one colour; the rest may lie on a sharp edge. */
  private static boolean keeps(Raster picture, UnaryOperator<Point> from, UnaryOperator<Point> to) {
    var random = new SplittableRandom(1);
    int alike = 0;
    for (int i = 0; i < 500; i++) {
      Point p = new Point(random.nextDouble(0.1, 0.38), 0).turned(random.nextDouble(2 * PI));
      if (Raster.distance(at(picture, from.apply(p)), at(picture, to.apply(p))) < 0.02) {
        alike++;
      }
    }
    return alike > 400;
  }

  private static Rgba at(Raster picture, Point p) {
    double middle = (picture.width() - 1) / 2.0;
    return picture.between(middle * (1 + p.x), middle * (1 - p.y));
  }

  /** The translation of Poincare's disc that takes 0 to a point on the x axis. */
  private static Point slid(Point p, double to) {
    var below = new Point(1 + to * p.x, to * p.y);
    return p.plus(to, 0).turned(-atan2(below.y, below.x)).times(1 / hypot(below.x, below.y));
  }
}
