package dev.moire.internal.library;

import static dev.moire.internal.library.Raster.LEVEL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.syntax.Source;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Single pixels, worked out by hand, on a square canvas whose positions run from -1 to 1. */
class ValuesTest {
  private static final int SIDE = 101;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          complex_map                                  |  0.5 |  0.3 |  0.16   |  0.3
          complex_map formula=cube                     |  0.5 |  0.3 | -0.01   |  0.198
          complex_map formula=sine                     |  0.2 |  0.1 |  0.3972 |  0.1854
          complex_map formula=tangent                  |  0.2 |  0   |  0.4228 |  0
          complex_map formula=exponential              |  0.2 |  0.1 |  0.5625 | -0.2378
          complex_map formula=joukowski                |  0   |  0.8 |  0      |  0.4875
          inversion radius=0.5                         |  0.4 |  0.3 |  0.4    |  0.3
          inversion radius=0.5                         |  0.8 |  0   |  0.3125 |  0
          mirror                                       |  0.4 |  0.2 | -0.4    |  0.2
          mirror                                       | -0.4 |  0.2 | -0.4    |  0.2
          mirror angle=1.5708 centre=0,0.1             |  0.2 |  0.5 |  0.2    | -0.3
          lake amount=0 colour=#00000000               |  0.3 | -0.6 |  0.3    |  0.2
          lake                                         |  0.3 |  0.5 |  0.3    |  0.5
          orbit_trap radius=0.5 constant=0,0           |  0.1 |  0.2 |  0.2105 |  0.4211
          orbit_trap radius=0.5 constant=0,0           |  0.6 |  0   |  0.7978 |  0
          to_polar                                     |  0.5 |  0   |  0.505  | -0.01
          television amount=0 curvature=0 count=20     |  0.2 |  0.3 |  0.2    |  0.2525
          displace amount=0.2                          |  0.5 |  0.3 |  0.4    |  0.24
          st_map                                       |  0.5 |  0.3 |  0.505  |  0.303
          wave amount=0.1 wavelength=0.8               |  0.2 |  0   |  0.2    | -0.1
          wave amount=0.1 wavelength=0.8 shape=zigzag  |  0.1 |  0   |  0.1    | -0.05
          ripple wavelength=0.4 radius=2 shine=0       |  0.5 |  0   |  0.5263 |  0
          push target=0.2,0                            |  0.2 |  0   |  0      |  0
          push target=0.2,0                            |  0.7 |  0   |  0.6    |  0
          mobius amount=0.6931 angle=0                 |  0   |  0   | -0.1333 |  0
          chromatic_correction red_cyan=0.25           |  0.5 |  0.3 |  0.4    |  0.3
          lens_correction amount=0.2                   |  0.6 |  0.8 |  0.54   |  0.72
          textured_glass pattern=blocks size=0.4       |  0.3 |  0.3 |  0.4088 |  0.4088
          zoom_blur samples=256                        |  0.5 |  0.3 |  0.45   |  0.27
          spin_blur angle=1 samples=256                |  0.2 |  0   |  0.1918 |  0
          glitch amount=0.05                           |  0.2 |  0.3 |  0.202  |  0.3
          crop left=0.5 top=0.5 width=0.5 height=0.5   |  0   |  0   |  0.51   | -0.51
          slide                                        | -0.5 |  0.3 |  0.5    |  0.3
          slide direction=up                           |  0.3 |  0.2 |  0.3    | -0.8
          zoom_through samples=256                     |  0.5 |  0.3 |  0.36   |  0.216
          """)
  void aWarpShowsThePlaceThatItsFormulaGives(
      String words, double x, double y, double fromX, double fromY) {
    Raster places = Raster.coordinates(SIDE, SIDE);

    Rgba found = at(Trial.of(words).on(places, places).render(), x, y);

    assertThat(2.0 * found.red() - 1).isCloseTo(fromX, within(5e-4));
    assertThat(2.0 * found.green() - 1).isCloseTo(fromY, within(5e-4));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          solid colour=#123456                                   |  0.3 |  0.3  | #123456
          ramp colours=#000,#fff angle=0                         |  0.5 |  0    | #bfbfbf
          ramp colours=#000,#fff shape=radial                    |  0.6 |  0.8  | #b4b4b4
          ramp colours=#000,#fff shape=conic angle=0             |  0   |  0.5  | #3f3f3f
          moire colours=#000,#fff size=0.2 distance=0.4          |  0   |  0    | #ffffff
          moire colours=#000,#fff size=0.2 distance=0.4          |  0.1 |  0    | #000000
          pattern ink=#000 paper=#fff size=0.8                   |  0.2 |  0.2  | #ffffff
          pattern ink=#000 paper=#fff size=0.8                   | -0.2 |  0.2  | #000000
          pattern ink=#000 paper=#fff size=0.8 shape=stripes     |  0.2 | -0.2  | #ffffff
          pattern ink=#000 paper=#fff size=0.8 shape=dots        |  0.8 |  0    | #000000
          pattern ink=#000 paper=#fff size=0.8 shape=dots        |  0.4 |  0    | #ffffff
          test_chart                                             | -0.6 |  0.5  | #ffff00
          test_chart                                             |  0   | -0.8  | #808080
          test_chart chart=zone_plate                            |  0   |  0    | #ffffff
          julia constant=0,0 colours=#fff,#fff                   |  0.9 |  0    | #000000
          julia constant=0,0 colours=#fff,#fff                   |  0.7 |  0.7  | #ffffff
          burning_ship centre=0,1 colours=#fff,#fff              |  0   |  0    | #000000
          burning_ship centre=0,-1 colours=#fff,#fff             |  0   |  0    | #ffffff
          lyapunov centre=2.5,2.5 colours=#000,#fff              |  0   |  0    | #090909
          apollonian                                             |  0.9 |  0.9  | #0d0d17
          apollonian colours=#fff,#fff                           |  0   |  0.52 | #fdfdfd
          clouds cover=0 background=#000                         |  0   |  0    | #262626
          """)
  void aGeneratorDrawsTheColourThatItsFormulaGives(
      String words, double x, double y, String colour) {
    Rgba found = at(Trial.of(words).size(SIDE, SIDE).render(), x, y);

    assertThat(Raster.distance(found, Rgba.parse(colour))).as(found.hex()).isLessThan(LEVEL);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          newton count=4                     |  0    | 0.8 | 2.1708
          newton count=4                     | -0.8  | 0.1 | 3.7416
          domain_colouring formula=identity  |  0.3  | 0.3 | 1.2854
          domain_colouring formula=sine      | -0.2  | 0   | 3.6416
          graticule                          |  0.26 | 0.9 | 3.6652
          """)
  void anAngleShowsAsAHue(String words, double x, double y, double hue) {
    var hues = new Source("hues.mm", "filter hues (image in) grayColor(toOKLCh(in(xy))[2]) end");

    float found =
        at(Trial.of(hues).on(Trial.of(words).size(SIDE, SIDE).render()).render(), x, y).red();

    assertThat(Math.IEEEremainder(found - hue, 2 * Math.PI)).isCloseTo(0, within(0.01));
  }

  /**
   * The first picture has one colour on its left and another on its right; a second is of the
   * other.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          high_pass                                    | #336699   | #336699   |  0    | #808080
          high_pass amount=0.5 radius=0.1              | #000000   | #ffffff   |  0.1  | #979797
          colour_splash                                | #dc1e1e   | #0000ff   | -0.5  | #dc1e1e
          colour_splash                                | #dc1e1e   | #0000ff   |  0.5  | #565656
          flatten background=#00f                      | #ff000080 | #ff000080 |  0    | #80007f
          mask                                         | #ff0000   | #333333   | -0.5  | #ff000033
          mask mode=darkness                           | #ff0000   | #333333   | -0.5  | #ff0000cc
          watermark place=-1,0 opacity=0.5 ink=#f00    | #0000ff   | #ffffff   | -0.6  | #800080
          watermark place=-1,0                         | #0000ff   | #ffffff   | -0.2  | #0000ff
          cartoon count=4                              | #808080   | #808080   |  0    | #636363
          cartoon count=4 style=cel                    | #808080   | #808080   |  0    | #6f6f6f
          cartoon outline=1 width=0.05                 | #808080   | #ffffff   | -0.06 | #000000
          cartoon outline=1 width=0.05 style=cel       | #808080   | #ffffff   | -0.04 | #000000
          contours count=4                             | #999999   | #999999   |  0    | #9f9f9f
          edges style=chalk                            | #000000   | #ffffff   |  0    | #ffffff
          edges style=chalk                            | #000000   | #ffffff   |  0.5  | #000000
          edges style=ink                              | #000000   | #ffffff   |  0    | #000000
          emboss saturation=0                          | #000000   | #ffffff   |  0.5  | #808080
          emboss saturation=0 angle=0                  | #000000   | #ffffff   |  0    | #000000
          emboss saturation=0 angle=3.14               | #000000   | #ffffff   |  0    | #ffffff
          kuwahara radius=0.1                          | #204060   | #e0c0a0   | -0.04 | #204060
          kuwahara radius=0.1                          | #204060   | #e0c0a0   |  0.04 | #e0c0a0
          sketch shading=0                             | #404040   | #ffffff   | -0.5  | #fafafa
          sketch amount=10 width=0.1                   | #404040   | #ffffff   | -0.02 | #000000
          halftone style=print                         | #ffffff   | #ffffff   |  0    | #fcf7eb
          light_rays style=beams                       | #404040   | #404040   |  0    | #404040
          local_contrast                               | #336699   | #336699   |  0    | #336699
          local_contrast amount=1                      | #404040   | #808080   |  0.1  | #898989
          apply_lut                                    | #1080f0   | #1080f0   |  0    | #f08010
          apply_lut amount=0.25                        | #1080f0   | #1080f0   |  0    | #4880b8
          auto_levels                                  | #406080   | #80a0c0   | -0.5  | #004080
          auto_levels mode=channels                    | #406080   | #80a0c0   |  0.5  | #ffffff
          auto_levels mode=channels                    | #406080   | #406080   |  0    | #406080
          auto_white_balance                           | #ff8080   | #ff8080   |  0    | #a7a7a7
          equalise                                     | #202020   | #303030   |  0.5  | #c3c3c3
          equalise                                     | #202020   | #202020   |  0    | #202020
          adjust stops=1                               | #808080   | #808080   |  0    | #b0b0b0
          adjust saturation=-1                         | #ff0000   | #ff0000   |  0    | #888888
          trails persistence=0.75                      | #000000   | #ffffff   | -0.5  | #bfbfbf
          trails persistence=0.5 mode=lighten          | #ff0000   | #8080ff   | -0.5  | #ff4080
          stack_mean                                   | #204060   | #406080   | -0.5  | #305070
          stack_median                                 | #204060   | #406080   | -0.5  | #305070
          crossfade progress=0.25                      | #000000   | #ffffff   | -0.5  | #404040
          wipe angle=0 softness=0 progress=0.25        | #000000   | #ffffff   | -0.6  | #ffffff
          wipe angle=0 softness=0 progress=0.25        | #000000   | #ffffff   | -0.4  | #000000
          dissolve pattern=brightness progress=0.1     | #202020   | #e0e0e0   | -0.5  | #202020
          dissolve pattern=brightness progress=0.2     | #202020   | #e0e0e0   | -0.5  | #e0e0e0
          page_curl angle=0 radius=0.1 progress=0.5    | #000000   | #0000ff   | -0.2  | #bfbfff
          page_curl angle=0 radius=0.1 progress=0.5    | #000000   | #0000ff   |  0.6  | #0000ff
          cube_turn                                    | #ffffff   | #ffffff   | -0.3  | #cbcbcb
          bloom amount=1 level=0                       | #808080   | #808080   |  0    | #a3a3a3
          soft_focus amount=1                          | #808080   | #808080   |  0    | #909090
          unsharp_mask amount=1 radius=0.1             | #404040   | #808080   |  0.1  | #8c8c8c
          surface_blur radius=0.15 tolerance=0.05      | #000000   | #ffffff   | -0.02 | #000000
          surface_blur radius=0.15 tolerance=1         | #707070   | #808080   |  0    | #777777
          tilt_shift vividness=0.5                     | #c04040   | #c04040   |  0    | #ed2d2d
          tilt_shift radius=0.1 centre=0,1             | #000000   | #202020   |  0    | #0e0e0e
          channel_mixer                                | #102030   | #102030   |  0    | #302010
          contrast amount=1                            | #404040   | #404040   |  0    | #090909
          graduated_filter stops=-1 centre=0,-0.5      | #ffffff   | #ffffff   |  0    | #bca498
          graduated_filter stops=-1 centre=0,0.5       | #ffffff   | #ffffff   |  0    | #ffffff
          shadows_highlights highlights=-1             | #ffffff   | #ffffff   |  0    | #bcbcbc
          shadows_highlights shadows=1                 | #202020   | #202020   |  0    | #2d2d2d
          split_tone dark=#806060 pivot=1 amount=1     | #696969   | #696969   |  0    | #806060
          tone_map stops=0 white=2                     | #ffffff   | #ffffff   |  0    | #cfcfcf
          vignette amount=1 start=0                    | #ffffff   | #ffffff   |  0.74 | #808080
          invert                                       | #102030   | #102030   |  0    | #efdfcf
          premultiply                                  | #ff000080 | #ff000080 |  0    | #80000080
          border width=0.2 radius=0 colour=#f00        | #0000ff   | #0000ff   |  0.9  | #ff0000
          border width=0.2 radius=0 colour=#f00        | #0000ff   | #0000ff   |  0.7  | #0000ff
          drop_shadow angle=3.14 distance=0.2 zoom=0.4 | #0000ff   | #0000ff   |  0.2  | #0000ff
          drop_shadow angle=3.14 distance=0.4 zoom=0.4 | #0000ff   | #0000ff   |  0.6  | #000000b0
          """)
  void anEffectGivesTheColourThatItsFormulaGives(
      String words, String left, String right, double x, String colour) {
    Raster halves =
        Raster.painted(SIDE, SIDE, (column, _) -> Rgba.parse(column <= SIDE / 2 ? left : right));
    Raster second = Raster.painted(SIDE, SIDE, (_, _) -> Rgba.parse(right));

    Rgba found = at(Trial.of(words).on(halves, second).render(), x, 0);

    assertThat(Raster.distance(found, Rgba.parse(colour))).as(found.hex()).isLessThan(LEVEL);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          engraving ink=#000 paper=#fff size=0.1 | 0.65
          film_grain style=silver                | 0.5
          film_grain style=dye                   | 0.5
          stars nebula=0                         | 0
          """)
  void aTextureOnMidGreyHasItsMeanTone(String words, float tone) {
    Raster picture =
        Trial.of(words)
            .on(Raster.painted(SIDE, SIDE, (_, _) -> Raster.colour(0.5, 0.5, 0.5, 1)))
            .render();

    assertThat(picture.shrunk(SIDE).get(0, 0).green()).isCloseTo(tone, within(0.02f));
    assertThat(picture.pixels()).anyMatch(c -> c.green() > tone + 0.05);
  }

  @Test
  void aHigherSeaIsDeeperByHalfAsMuchOfTheGradient() {
    Trial map = Trial.of("terrain colours=#000,#fff size=4").size(SIDE, SIDE);

    float shallow = at(map.with("level=0.5").render(), 0, 0).red();
    float deep = at(map.with("level=0.6").render(), 0, 0).red();

    assertThat(shallow - deep).isCloseTo(0.05f, within(1e-3f));
  }

  @Test
  void woodDarkensTowardsTheEndOfEachRing() {
    Trial plank = Trial.of("wood amount=0 size=0.5 colours=#000,#fff").size(SIDE, SIDE);
    List<Raster> planks =
        IntStream.range(0, 40).mapToObj(seed -> plank.with("seed=" + seed).render()).toList();

    // The rings there are 5.1 and 5.8. The fibres cancel over the seeds.
    assertThat(planks.stream().mapToDouble(p -> at(p, 0, -0.5).red()).sum() / 40)
        .isCloseTo(0.21, within(0.05));
    assertThat(planks.stream().mapToDouble(p -> at(p, 0, 0.46).red()).sum() / 40)
        .isCloseTo(0.7, within(0.05));
  }

  @Test
  void turbulencePushesEachPointTheOtherWayHalfALoopLater() {
    Trial warp = Trial.of("turbulence amount=0.3").on(Raster.coordinates(SIDE, SIDE));
    Rgba start = at(warp.render(), 0.2, 0.1);
    Rgba half = at(warp.at(0.5).render(), 0.2, 0.1);
    assertThat(Raster.distance(start, half)).isGreaterThan(LEVEL);
    assertThat(start.red() + half.red() - 1).isCloseTo(0.2f, within(5e-4f));
    assertThat(start.green() + half.green() - 1).isCloseTo(0.1f, within(5e-4f));
  }

  @Test
  void levellingAHorizonTurnsTheSphereByNoMoreThanIsAsked() {
    Raster panorama = Raster.smooth(128, 64);
    Raster turned = Trial.of("rotate_sphere roll=0.05 pitch=0").on(panorama).render();
    assertThat(Trial.of("level_horizon roll=0.05").on(panorama).render().worstDifference(turned))
        .isLessThan(LEVEL / 100);
  }

  private static Rgba at(Raster picture, double x, double y) {
    return picture.get((int) Math.round(50 + 50 * x), (int) Math.round(50 - 50 * y));
  }
}
