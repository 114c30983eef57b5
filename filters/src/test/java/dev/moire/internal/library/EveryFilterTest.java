package dev.moire.internal.library;

import static dev.moire.internal.library.GalleryTest.ADVICE;
import static dev.moire.internal.library.GalleryTest.ROUNDING;
import static dev.moire.internal.library.Raster.LEVEL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.param.Parameter;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for all filters. It goes filter by filter, so that each is compiled once. */
@ParameterizedClass
@MethodSource("names")
class EveryFilterTest {
  /** Odd sides put a pixel on the centre, where many formulas divide by zero. */
  private static final Raster LANDSCAPE = Raster.noise(48, 32, 1);

  private static final Raster PORTRAIT = Raster.noise(25, 37, 2);

  /** Those that may leave parts of the canvas empty. */
  private static final Set<String> CUTTING =
      Set.of(
          "border",
          "chroma_key",
          "colour_to_alpha",
          "cube_turn",
          "drop_shadow",
          "from_fisheye",
          "globe",
          "hyperbolic_tiling",
          "lens_correction",
          "mask",
          "perspective",
          "porter_duff",
          "to_cube_map",
          "to_dual_fisheye",
          "to_fisheye",
          "to_polar",
          "transform",
          "twirl",
          "world_map");

  /** Those that iterate, so that the last bit of a sum decides a pixel's colour here and there. */
  private static final Set<String> CHAOTIC =
      Set.of("burning_ship", "julia", "lyapunov", "mandelbrot", "newton", "reaction_diffusion");

  /** Those that depend on single pixels, which a smaller copy averages away. */
  private static final Set<String> PIXELWISE = Set.of("dilate", "erode", "reaction_diffusion");

  private final Entry entry;
  private final Trial trial;

  EveryFilterTest(String name) {
    entry = Catalogue.bundled().find(name).orElseThrow();
    trial = Trial.of(name.equals("reaction_diffusion") ? name + " generations=8" : name);
  }

  static Stream<String> names() {
    return Trial.entries().stream().map(Entry::name);
  }

  @Test
  void theDefaultsShowTheGallerysEffectAtAnyResolution() throws IOException {
    Trial specimen = Specimens.of(entry);
    Raster picture = specimen.render(Sampling.AUTO);
    Raster kept = Raster.decode(Files.readAllBytes(Gallery.thumbnailFile(entry)));
    Raster fresh = Raster.decode(Gallery.thumbnail(picture));

    if (CHAOTIC.contains(entry.name())) {
      assertThat(fresh.shrunk(20).meanDifference(kept.shrunk(20)))
          .as(ADVICE)
          .isLessThan(2 * ROUNDING);
    } else {
      assertThat(fresh.meanDifference(kept)).as(ADVICE).isLessThan(ROUNDING);
    }
    if (!PIXELWISE.contains(entry.name())) {
      assertThat(
              specimen
                  .shrunk(2)
                  .render(Sampling.AUTO)
                  .shrunk(10)
                  .meanDifference(picture.shrunk(20)))
          .as("at half the resolution")
          .isLessThan(5 * LEVEL);
    }
    assertThat(specimen.inputs())
        .filteredOn(input -> input.width() == picture.width() && input.height() == picture.height())
        .allMatch(input -> picture.meanDifference(input) > 3 * LEVEL, "differs from the result");
  }

  @Test
  void everyLimitGivesValidColoursAndOnlyACuttingFilterLeavesHoles() {
    boolean holes = false;
    for (Raster input : List.of(LANDSCAPE, PORTRAIT)) {
      for (Trial variant : trial.on(input, input).variants().toList()) {
        Raster picture = variant.render();

        assertThat(picture.pixels().filter(c -> !isValid(c)).findFirst())
            .as("%s", variant)
            .isEmpty();
        holes |=
            !variant.values().containsValue("#00000000")
                && picture.pixels().anyMatch(c -> c.alpha() < 0.9999);
      }
    }
    assertThat(holes).isEqualTo(CUTTING.contains(entry.name()));
  }

  @Test
  void coloursBeyondBlackAndWhiteAndTinyCanvasesGiveValidColours() {
    Raster wide =
        PORTRAIT.map(c -> Raster.colour(4 * c.red() - 1, 2 * c.green() - 1, c.blue() - 0.5, 1));

    for (Raster input : List.of(wide, wide.middle(1, 1), wide.middle(2, 1), wide.middle(1, 9))) {
      Trial odd = trial.on(input, input);
      assertThat(odd.render().pixels().filter(c -> !isValid(c)).findFirst())
          .as("%s", odd)
          .isEmpty();
    }
  }

  @Test
  void everyParameterMattersAndNoTwoChoicesAreAlike() {
    Raster layer = Raster.noise(48, 32, 3).map(c -> Raster.withAlpha(c, c.red()));
    List<Trial> modes = trial.on(holed(LANDSCAPE, Rgba.BLACK), layer).variants().toList();

    for (Parameter parameter : trial.filter().parameters()) {
      List<String> limits = new ArrayList<>(Trial.limits(parameter));
      if (parameter.kind() == Parameter.Kind.FLOAT) {
        // The limits of an angle may be a whole turn apart.
        limits.add(parameter.name() + "=" + parameter.upper() / 3);
      }
      int needed = parameter.kind() == Parameter.Kind.CHOICE ? limits.size() : 2;
      // Some matter only once another has left its default.
      assertThat(limits.isEmpty() || modes.stream().anyMatch(m -> pictures(m, limits) >= needed))
          .as(parameter.name())
          .isTrue();
    }
  }

  @Test
  void theColourOfATransparentPixelNeverShows() {
    Raster green = holed(LANDSCAPE, Raster.colour(0, 1, 0, 1));
    Raster purple = holed(LANDSCAPE, Raster.colour(1, 0, 1, 1));
    List<Trial> first = trial.on(green, green).variants().toList();
    List<Trial> second = trial.on(purple, purple).variants().toList();

    for (int i = 0; i < first.size(); i++) {
      assertThat(first.get(i).render().worstDifference(second.get(i).render()))
          .as("%s", first.get(i))
          .isLessThan(LEVEL / 2);
    }
  }

  @Test
  void itMovesInTimeOnlyIfItSaysSoAndThenTheLoopCloses() {
    Raster input = Raster.smooth(96, 64);
    Trial moving = trial.on(input, input);
    Raster first = moving.render();

    assertThat(moving.at(0.3).render().meanDifference(first) > 0)
        .isEqualTo(entry.doc().endsWith("Loops in time."));
    assertThat(moving.at(1).render().meanDifference(first)).isLessThan(LEVEL / 10);
    assertThat(moving.at(0.9999).render().meanDifference(first)).isLessThan(LEVEL);
  }

  /** How many unlike pictures there are among a trial's own and those of some assignments. */
  private static int pictures(Trial base, List<String> assignments) {
    List<Raster> unlike = new ArrayList<>(List.of(base.render()));
    for (String assignment : assignments) {
      Raster picture = base.with(assignment).render();
      if (unlike.stream().allMatch(other -> other.worstDifference(picture) > 2 * LEVEL)) {
        unlike.add(picture);
      }
    }
    return unlike.size();
  }

  private static boolean isValid(Rgba c) {
    return Float.isFinite(c.red() + c.green() + c.blue())
        && c.alpha() > -1e-4
        && c.alpha() < 1.0001;
  }

  /** With a transparent patch of a colour. */
  private static Raster holed(Raster picture, Rgba hidden) {
    return Raster.painted(
        picture.width(),
        picture.height(),
        (column, row) ->
            column > 10 && column < 30 && row > 5 && row < 20
                ? Raster.withAlpha(hidden, 0)
                : picture.get(column, row));
  }
}
