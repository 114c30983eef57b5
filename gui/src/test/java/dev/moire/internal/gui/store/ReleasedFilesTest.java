package dev.moire.internal.gui.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.SetupKey;
import dev.moire.internal.document.Step;
import dev.moire.internal.gui.model.ImageSource;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.job.PresetFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the editor of release 1.0.0 stored opens whole. That release wrote the fixtures. */
class ReleasedFilesTest {
  private static final Path RELEASED = Path.of("src/test/resources/released");

  @TempDir Path folder;

  @Test
  void theSettingsAreRead() {
    var preferences = new Preferences(RELEASED);

    assertThat(preferences.flag("dark", true).get()).isFalse();
    assertThat(preferences.number("window.width", 0, 9999)).contains(950.0);
    assertThat(preferences.get("details", text -> text)).contains("SLICES");
    assertThat(preferences.recent())
        .extracting(path -> path.getFileName().toString())
        .startsWith("warm.json")
        .hasSize(2);
  }

  @Test
  void aRecoveryCopyIsReadWholeAndBecomesAPreset() throws IOException {
    Path copies = Files.createDirectory(folder.resolve("recovery"));
    Files.copy(RELEASED.resolve("recovery/crashed.properties"), copies.resolve("a.properties"));

    ProjectFile old;
    try (var recovery = new Recovery(folder)) {
      old = recovery.adopt().orElseThrow();
      recovery.write(old);
    }

    Project project = old.project();
    List<Step> steps = project.steps();
    assertThat(project.photo()).isEqualTo(new ImageSource.File(Path.of("/photos/été.jpg")));
    assertThat(project.names()).containsExactly("mine", "invert", "script");
    assertThat(project.origins().get("mine").file()).contains(Path.of("/scripts/mine.mm"));
    assertThat(project.origins().get("mine").source().text()).contains("  in(xy)\n");
    assertThat(((FilterRef.Inline) steps.getFirst().filter()).source())
        .contains("# Half and half, ½.");
    assertThat(steps.get(1).filter()).isEqualTo(new FilterRef.Named("invert"));
    assertThat(steps.get(2).filter()).isEqualTo(new FilterRef.Inline("in(-xy"));
    assertThat(steps).extracting(Step::enabled).containsExactly(true, false, true);
    assertThat(steps.getFirst().values()).isEqualTo(Map.of("k", "0.5", "gone", "#ff8800"));
    assertThat(steps.getFirst().images())
        .isEqualTo(Map.of("other", new ImageRef.File(Path.of("/photos/other.png"))));
    assertThat(SetupKey.changes(project.document().setup()).values())
        .containsExactly("48x32", "0.25", "bicubic", "2", "wrap", "reflect", "#336699", "7");
    assertThat(copies).isDirectoryNotContaining("glob:**.properties*");
    try (var recovery = new Recovery(folder);
        Stream<Path> files = Files.list(copies)) {
      Path preset = files.filter(file -> file.toString().endsWith(".json")).findAny().orElseThrow();
      assertThat(PresetFile.read(preset)).isEqualTo(project.document());
      assertThat(recovery.adopt()).contains(old);
    }
  }
}
