package dev.moire.internal.library;

import static dev.moire.internal.library.Raster.LEVEL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.syntax.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A library filter that a script calls by name does what it does alone. */
class CallingTest {
  private static final Raster INPUT = Raster.noise(48, 32, 1);

  @Test
  void theManualsExampleIsItsTwoStepsInTurn() throws IOException {
    String manual = Files.readString(Path.of("../docs/library.md"));
    String example = manual.split("```(moire)?", -1)[1];
    Raster brown = Trial.of("monochrome tone=#96785c").on(INPUT).render();

    Raster called = Trial.of(new Source("example.mm", example)).on(INPUT).render();

    assertThat(called.worstDifference(Trial.of("vignette").on(brown).render()))
        .isLessThan(2 * LEVEL);
    assertThat(manual).contains(Gallery.COMMAND);
  }

  @Test
  void aBlurFollowsAPictureThatMoves() {
    var script =
        new Source("moving.mm", "filter f (image in) blur(wave(in, 0.2, 1, 0, 0), 0.05, xy) end");
    Raster waved = Trial.of("wave amount=0.2 wavelength=1").on(INPUT).at(0.4).render();

    Raster called = Trial.of(script).on(INPUT).at(0.4).render();

    assertThat(called.worstDifference(Trial.of("blur radius=0.05").on(waved).render()))
        .isLessThan(LEVEL / 10);
  }
}
