package dev.moire.internal.library;

import static java.lang.Math.PI;
import static java.lang.Math.abs;
import static java.lang.Math.acos;
import static java.lang.Math.asin;
import static java.lang.Math.atan2;
import static java.lang.Math.cos;
import static java.lang.Math.hypot;
import static java.lang.Math.log;
import static java.lang.Math.pow;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;
import static java.lang.Math.tan;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The scripts go from a pixel to a direction. These are the textbook formulas for the other way, in
 * units of half the canvas's width.
 */
class ProjectionTest {
  private static final Raster SPHERE = Direction.panorama(512);

  record Place(double x, double y) {
    Place times(double factor) {
      return new Place(x * factor, y * factor);
    }
  }

  interface Formula {
    Place of(Direction d);
  }

  static Stream<Arguments> projections() {
    return Stream.of(
        projection(
            "rectilinear fov=2", 90, 60, d -> new Place(d.x(), d.y()).times(1 / d.z() / tan(1))),
        projection(
            "rectilinear fov=1", 60, 90, d -> new Place(d.x(), d.y()).times(1 / d.z() / tan(0.5))),
        projection(
            "stereographic fov=4",
            90,
            60,
            d -> new Place(d.x(), d.y()).times(1 / (1 + d.z()) / tan(1))),
        projection(
            "mercator",
            90,
            60,
            d -> new Place(d.longitude(), log(tan(PI / 4 + d.latitude() / 2))).times(1 / PI)),
        projection("panini fov=3", 90, 60, d -> panini(d, 3, 1)),
        projection("panini fov=2 compression=0.4", 90, 60, d -> panini(d, 2, 0.4)),
        projection("to_fisheye fov=4", 80, 80, d -> fisheye(d, acos(d.z()) / 2)),
        projection(
            "to_fisheye fov=4 lens=equisolid",
            80,
            80,
            d -> fisheye(d, sin(acos(d.z()) / 2) / sin(1))),
        projection(
            "to_fisheye fov=4 lens=stereographic",
            80,
            80,
            d -> fisheye(d, tan(acos(d.z()) / 2) / tan(1))),
        projection("to_dual_fisheye fov=3.14159", 120, 60, ProjectionTest::dualFisheye),
        projection("extract_pole", 80, 80, d -> new Place(d.x(), d.z()).times(-1 / d.y())),
        projection(
            "extract_pole pole=zenith", 80, 80, d -> new Place(d.x(), -d.z()).times(1 / d.y())),
        projection(
            "little_planet",
            80,
            80,
            d -> new Place(d.x(), d.z()).times(79 / 80.0 / 1.8 / (1 - d.y()))),
        projection("globe radius=1 shading=0", 80, 80, d -> new Place(d.x(), d.y())),
        projection("world_map", 120, 60, ProjectionTest::hammer),
        projection(
            "world_map shape=sinusoidal",
            120,
            60,
            d -> new Place(d.longitude() * cos(d.latitude()), d.latitude()).times(1 / PI)),
        projection(
            "rotate_sphere pitch=0",
            120,
            60,
            d -> new Place(d.longitude(), d.latitude()).times(1 / PI)),
        projection("to_cube_map layout=strip", 120, 20, ProjectionTest::cubeStrip));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("projections")
  void everyPixelLandsWhereTheFormulaSays(Trial trial, Formula formula) {
    assertThat(errors(trial.render(), _ -> true, formula))
        .hasSizeGreaterThan(trial.width() * trial.height() / 2)
        .allMatch(pixels -> pixels < 0.05);
  }

  @Test
  void peircesSquareIsTheSchwarzChristoffelMapOfTheLowerHemisphere() {
    Raster square = Trial.of("quincuncial").on(SPHERE).size(80, 80).render();

    assertThat(errors(square, d -> d.y() < -0.05, ProjectionTest::quincuncial))
        .hasSizeGreaterThan(80 * 80 / 3)
        .allMatch(pixels -> pixels < 0.05);
    // The zenith is at the corners, and the nadir in the middle, at the same scale.
    assertThat(Direction.shownBy(square.get(0, 0)).y())
        .isCloseTo(-Direction.shownBy(square.get(40, 40)).y(), within(1e-5));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rectilinear",
        "stereographic",
        "panini",
        "mercator",
        "quincuncial",
        "to_fisheye",
        "rotate_sphere",
        "world_map",
        "globe shading=0"
      })
  void yawAndPitchAimTheMiddleAndRollTurnsThePictureAnticlockwise(String name) {
    Trial trial = Trial.of(name).on(SPHERE).size(63, 63);

    Direction middle = Direction.shownBy(trial.with("yaw=1 pitch=0.4 roll=2").render().get(31, 31));
    Direction top = Direction.shownBy(trial.with("pitch=0 roll=1.5708").render().get(31, 28));

    assertThat(middle.distance(Direction.of(1, 0.4))).isLessThan(1e-3);
    assertThat(top.x()).isGreaterThan(0.05);
    assertThat(abs(top.y())).isLessThan(1e-3);
  }

  /** A view a few source pixels wide, in which a seam would be a jump or a hole. */
  @ParameterizedTest
  @ValueSource(strings = {"yaw=3.1416", "pitch=1.5708", "pitch=-1.5708 yaw=0.7"})
  void thereIsNoSeamAtTheWrapOrThePoles(String aim) {
    Raster view =
        Trial.of("rectilinear fov=0.4 " + aim).on(Direction.panorama(32)).size(65, 65).render();

    assertThat(view.pixels()).allMatch(c -> c.alpha() > 0.9999);
    // A pixel spans 0.4 / 65 radians, and a channel changes by half of that.
    assertThat(view.crop(0, 0, 64, 65).worstDifference(view.crop(1, 0, 64, 65))).isLessThan(0.006);
    assertThat(view.crop(0, 0, 65, 64).worstDifference(view.crop(0, 1, 65, 64))).isLessThan(0.006);
  }

  @ParameterizedTest
  @CsvSource({
    "rotate_sphere yaw=1 roll=2, 256, 128, rotate_sphere yaw=1 roll=2 undo=1",
    "to_cube_map, 384, 256, from_cube_map",
    "to_cube_map layout=strip, 768, 128, from_cube_map layout=strip",
    "to_cube_map layout=cross, 512, 384, from_cube_map layout=cross",
    "to_dual_fisheye, 400, 200, from_dual_fisheye"
  })
  void theInverseGivesThePanoramaBack(String there, int width, int height, String back) {
    Raster projected = Trial.of(there).on(SPHERE).size(width, height).render();

    Raster restored = Trial.of(back).on(projected).size(128, 64).render(Sampling.AUTO);

    assertThat(restored.worstDifference(Direction.panorama(128))).isLessThan(Raster.LEVEL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"equidistant", "equisolid", "stereographic"})
  void aFisheyeGivesBackWhatItSawAndNothingElse(String lens) {
    String camera = "fov=4 yaw=1 pitch=0.4 roll=0.3 lens=" + lens;
    Raster circle = Trial.of("to_fisheye " + camera).on(SPHERE).size(300, 200).render();
    Raster original = Direction.panorama(64);

    Raster restored = Trial.of("from_fisheye " + camera).on(circle).size(64, 32).render();

    for (int i = 0; i < 64 * 32; i++) {
      Rgba expected = original.get(i % 64, i / 64);
      Rgba found = restored.get(i % 64, i / 64);
      double offAxis = 2 * asin(Direction.shownBy(expected).distance(Direction.of(1, 0.4)) / 2);
      if (offAxis < 1.9) {
        assertThat(Raster.distance(found, expected)).isLessThan(Raster.LEVEL);
      } else if (offAxis > 2.01) {
        assertThat(found.alpha()).isZero();
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"nadir, 0", "zenith, 128"})
  void aPoleGoesBackWhereItCameFromAndTheOtherHalfIsUntouched(String pole, int otherHalf) {
    Raster patch = Trial.of("extract_pole pole=" + pole).on(SPHERE).size(150, 100).render();
    Trial insert = Trial.of("insert_pole pole=" + pole);
    Raster noise = Raster.noise(512, 256, 1);

    Raster retouched = insert.on(noise, patch).render();

    assertThat(insert.on(SPHERE, patch).render().worstDifference(SPHERE))
        .isLessThan(Raster.LEVEL / 4);
    assertThat(
            retouched
                .crop(0, otherHalf, 512, 128)
                .worstDifference(noise.crop(0, otherHalf, 512, 128)))
        .isZero();
    int near = otherHalf == 0 ? 230 : 0;
    assertThat(retouched.crop(0, near, 512, 26).worstDifference(SPHERE.crop(0, near, 512, 26)))
        .isLessThan(Raster.LEVEL / 4);
  }

  private static Arguments projection(String words, int width, int height, Formula formula) {
    return arguments(Trial.of(words).on(SPHERE).size(width, height), formula);
  }

  /** For each opaque pixel, how many pixels away the formula puts the direction that it shows. */
  private static List<Double> errors(Raster view, Predicate<Direction> domain, Formula formula) {
    List<Double> errors = new ArrayList<>();
    double unit = view.width() / 2.0;
    for (int row = 0; row < view.height(); row++) {
      for (int column = 0; column < view.width(); column++) {
        Rgba c = view.get(column, row);
        if (c.alpha() > 0.9999 && domain.test(Direction.shownBy(c))) {
          Place place = formula.of(Direction.shownBy(c)).times(unit);
          errors.add(
              hypot(unit + place.x - column - 0.5, view.height() / 2.0 - place.y - row - 0.5));
        }
      }
    }
    return errors;
  }

  private static Place panini(Direction d, double fov, double distance) {
    return new Place(sin(d.longitude()), tan(d.latitude()))
        .times((distance + cos(fov / 2)) / (distance + cos(d.longitude())) / sin(fov / 2));
  }

  private static Place fisheye(Direction d, double radius) {
    return new Place(d.x(), d.y()).times(radius / hypot(d.x(), d.y()));
  }

  private static Place dualFisheye(Direction d) {
    Place place = fisheye(d, acos(abs(d.z())) / PI);
    return new Place(d.z() > 0 ? place.x - 0.5 : 0.5 - place.x, place.y);
  }

  private static Place hammer(Direction d) {
    double half = d.longitude() / 2;
    return new Place(cos(d.latitude()) * sin(half), d.y() / 2)
        .times(1 / sqrt(1 + cos(d.latitude()) * cos(half)));
  }

  /** OpenGL's table of faces and their texture axes. */
  private static Place cubeStrip(Direction d) {
    double[][] faces = {
      {d.x(), -d.z(), -d.y()}, {-d.x(), d.z(), -d.y()}, {d.y(), d.x(), d.z()},
      {-d.y(), d.x(), -d.z()}, {d.z(), d.x(), -d.y()}, {-d.z(), -d.x(), -d.y()}
    };
    int face =
        IntStream.range(0, 6)
            .boxed()
            .max(Comparator.comparingDouble(i -> faces[i][0]))
            .orElseThrow();
    double[] axes = faces[face];
    return new Place(2 * face - 5 + axes[1] / axes[0], -axes[2] / axes[0]).times(1 / 6.0);
  }

  /** The integral of 1 / sqrt(1 - w^4) as a series, over its value at 1. */
  private static Place quincuncial(Direction d) {
    double radius = hypot(d.x(), d.z()) / (1 - d.y());
    double angle = atan2(d.z(), d.x());
    var sum = new Place(0, 0);
    double coefficient = 1;
    for (int n = 0; n < 100; n++) {
      int power = 4 * n + 1;
      double size = coefficient * pow(radius, power) / power;
      sum = new Place(sum.x + size * cos(power * angle), sum.y + size * sin(power * angle));
      coefficient *= (2 * n + 1) / (2 * n + 2.0);
    }
    return sum.times(1 / 1.3110287771);
  }
}
