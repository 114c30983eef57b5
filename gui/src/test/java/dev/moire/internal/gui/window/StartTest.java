package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.document.FilterRef;
import dev.moire.internal.gui.model.ImageSource;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartTest {
  @TempDir Path folder;

  @Test
  void anImageAloneIsTheInput() {
    Path image = Pixels.of(1, 1, (_, _) -> 0).write(folder.resolve("IMG.PNG"));

    Start start = Start.parse(List.of("-L", folder.toString(), image.toString()), folder);

    assertThat(start.project().photo()).isEqualTo(new ImageSource.File(image));
    assertThat(start.project().steps().getFirst().filter()).isEqualTo(new FilterRef.Named("twirl"));
    assertThat(start.library().folders()).containsExactly(folder);
  }

  @Test
  void aProjectionOpensOnThePanorama() {
    assertThat(Start.parse(List.of("little_planet"), folder).project().photo())
        .isEqualTo(ImageSource.Sample.PANORAMA);
  }

  @Test
  void whatCannotBeOpenedIsRefusedByName() {
    assertThatThrownBy(() -> Start.parse(List.of("twril"), folder)).hasMessageContaining("twirl");
    assertThatThrownBy(() -> Start.parse(List.of("twirl", "absent.jpg"), folder))
        .hasMessage("absent.jpg: no such file or folder");
  }
}
