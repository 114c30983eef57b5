package dev.moire.internal.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.imaging.Sampling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GalleryTest {
  /** Room for what rounding, and so the CPU, does to a picture: its mean difference. */
  static final double ROUNDING = 0.25 * Raster.LEVEL;

  static final String ADVICE = "if the change is meant, run " + Gallery.COMMAND;

  @BeforeAll
  static void update() throws IOException {
    if (Boolean.getBoolean("gallery.update")) {
      Gallery.write();
    }
  }

  @Test
  void thePageListsTheFiltersAsTheyAreDeclared() throws IOException {
    assertThat(Files.readString(Gallery.PAGE))
        .as(ADVICE)
        .isEqualToNormalizingNewlines(Gallery.page());
  }

  @Test
  void theStripIsCurrent() throws IOException {
    Raster kept = Raster.decode(Files.readAllBytes(Gallery.STRIP));

    assertThat(Raster.decode(Gallery.strip()).shrunk(20).meanDifference(kept.shrunk(20)))
        .as(ADVICE)
        .isLessThan(ROUNDING);
  }

  @Test
  void thereIsOneThumbnailForEachFilterAndAllFitInFiveMegabytes() throws IOException {
    List<Path> expected = Trial.entries().stream().map(Gallery::thumbnailFile).toList();
    long size = Files.size(Gallery.PAGE) + Files.size(Gallery.STRIP);
    for (Path file : expected) {
      size += Files.size(file);
    }

    try (Stream<Path> files = Files.list(Gallery.THUMBNAILS)) {
      assertThat(files).containsExactlyInAnyOrderElementsOf(expected);
    }
    assertThat(size).isLessThan(5_000_000);
  }

  @ParameterizedTest
  @CsvSource({"twirl, angle=4.05", "exposure, stops=0.82", "blur, radius=0.027", "wood, seed=1"})
  void aThumbnailShowsASlightChangeOfADefault(String name, String change) throws IOException {
    Entry entry = Catalogue.bundled().find(name).orElseThrow();
    Raster kept = Raster.decode(Files.readAllBytes(Gallery.thumbnailFile(entry)));

    byte[] changed = Gallery.thumbnail(Specimens.of(entry).with(change).render(Sampling.AUTO));

    assertThat(Raster.decode(changed).meanDifference(kept)).isGreaterThan(ROUNDING);
  }
}
