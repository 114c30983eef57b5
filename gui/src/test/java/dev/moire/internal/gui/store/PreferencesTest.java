package dev.moire.internal.gui.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Step;
import dev.moire.internal.gui.model.ImageSource;
import dev.moire.internal.gui.model.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreferencesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"\\u12", "version=2\nsize=5", "version=1\nsize=NaN", "version=1\nsize=big"})
  void aDamagedValueCountsAsAbsent(String text) throws IOException {
    Files.writeString(folder.resolve("editor.properties"), text);

    assertThat(new Preferences(folder).number("size", 0, 10)).isEmpty();
  }

  @Test
  void theCopyOfARunningEditorIsNotRecoveredByAnother() throws IOException {
    Step step =
        Step.of(new FilterRef.Inline("# é\n2"))
            .withValue("k", "3")
            .withEnabled(false)
            .withName("mine");
    var snapshot =
        ProjectFile.of(
            Project.of(
                Document.of(List.of(step), Setup.DEFAULT.withTime(0.5f)),
                ImageSource.Sample.PANORAMA));
    try (var second = new Recovery(folder)) {
      try (var first = new Recovery(folder)) {
        first.write(snapshot);
        assertThat(second.adopt()).isEmpty();
      }
      assertThat(second.adopt()).contains(snapshot);
    }
  }
}
