package dev.moire.internal.library;

import static dev.moire.internal.library.Raster.LEVEL;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Settings, and pairs of filters, that must give a picture back. */
class IdentityTest {
  private static final List<Raster> NOISE =
      List.of(Raster.noise(48, 32, 1), Raster.noise(25, 37, 2));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bloom amount=0",
        "blur radius=0",
        "lens_blur radius=0",
        "light_rays amount=0",
        "motion_blur distance=0",
        "soft_focus amount=0",
        "spin_blur angle=0",
        "surface_blur radius=0",
        "tilt_shift radius=0 vividness=0",
        "unsharp_mask amount=0",
        "zoom_blur amount=0",
        "channel_mixer reds=#f00 greens=#0f0 blues=#00f",
        "contrast amount=0",
        "curves all=0,0,1,1",
        "exposure stops=0",
        "gradient_map amount=0",
        "graduated_filter stops=0 colour=#fff",
        "hue angle=0",
        "levels black=0 white=1 midtones=1",
        "replace_colour key=#123 replacement=#123",
        "saturation amount=0",
        "shadows_highlights shadows=0 highlights=0",
        "split_tone amount=0",
        "tone_map stops=0 white=1",
        "vignette amount=0",
        "white_balance temperature=0",
        "border width=0 radius=0",
        "drop_shadow zoom=1",
        "mobius amount=0 angle=0",
        "bulge amount=0",
        "chromatic_correction red_cyan=0 blue_yellow=0",
        "lens_correction amount=0",
        "push target=0,0",
        "ripple amount=0",
        "straighten angle=0",
        "textured_glass amount=0",
        "tile count=1",
        "transform angle=0 zoom=1",
        "turbulence amount=0",
        "twirl angle=0",
        "wave amount=0",
        "film_grain amount=0",
        "glitch amount=0",
        "rotate_sphere pitch=0",
        "level_horizon",
        "adjust",
        "crop"
      })
  void neutralValuesChangeNoLevel(String words) {
    for (Raster input : NOISE) {
      assertThat(Trial.of(words).on(input).render().worstDifference(input)).isLessThan(LEVEL / 2);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "invert, invert",
    "flip direction=both, flip direction=both",
    "exposure stops=2, exposure stops=-2",
    "hue angle=1, hue angle=-1",
    "saturation amount=-0.5, saturation amount=1",
    "contrast amount=0.4 pivot=0.3, contrast amount=-0.4 pivot=0.3",
    "colour_to_alpha key=#48c, flatten background=#48c"
  })
  void aPairOfColourChangesGivesEveryLevelBack(String there, String back) {
    Raster input = NOISE.getFirst();

    assertThat(roundTrip(there, back, input).worstDifference(input)).isLessThan(LEVEL / 2);
  }

  @Test
  void unpremultiplyUndoesPremultiply() {
    Raster input = NOISE.getFirst().map(c -> Raster.withAlpha(c, c.green()));

    assertThat(roundTrip("premultiply", "unpremultiply", input).worstDifference(input))
        .isLessThan(LEVEL / 100);
  }

  /** Only in the middle, since the corners may leave the canvas on the way. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "twirl angle=2 centre=0.1,0 | twirl angle=-2 centre=0.1,0",
        "wave amount=0.1 | wave amount=-0.1",
        "mobius amount=0.1 angle=0.3 | mobius amount=-0.1 angle=-0.3",
        "from_polar angle=1 | to_polar angle=1",
        "transform angle=1 zoom=0.5 | transform angle=-1 zoom=2",
        "perspective | perspective mode=straighten"
      })
  void aPairOfWarpsGivesThePictureBack(String there, String back) {
    for (Raster input : List.of(Raster.smooth(300, 200), Raster.smooth(200, 300))) {
      Raster restored = roundTrip(there, back, input);

      assertThat(restored.middle(130, 130).worstDifference(input.middle(130, 130)))
          .isLessThan(2 * LEVEL);
    }
  }

  static Stream<Trial> transitions() {
    return Trial.entries().stream()
        .filter(entry -> entry.category().equals("transition"))
        .map(entry -> Trial.of(entry.name()))
        .flatMap(Trial::variants)
        .filter(trial -> !trial.values().containsKey("progress"));
  }

  @ParameterizedTest
  @MethodSource("transitions")
  void aTransitionStartsOnTheFirstPictureAndEndsOnTheNext(Trial transition) {
    for (Raster first : NOISE) {
      Raster next = Raster.noise(first.width(), first.height(), 3);
      Trial trial = transition.on(first, next);

      assertThat(trial.with("progress=0").render().worstDifference(first)).isLessThan(LEVEL / 2);
      assertThat(trial.with("progress=1").render().worstDifference(next)).isLessThan(LEVEL / 2);
    }
  }

  private static Raster roundTrip(String there, String back, Raster input) {
    Raster changed = Trial.of(there).on(input).render();
    assertThat(changed.meanDifference(input)).isGreaterThan(LEVEL);
    return Trial.of(back).on(changed).render();
  }
}
