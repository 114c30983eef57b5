package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Step;
import dev.moire.internal.job.PresetFile;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The editor as GIMP's plug-in opens it. */
class ApplyTest extends EditorFixture {
  @Test
  void applyAnswersWithAPresetThatNamesTheChosenInputAndCancelWithNothing() throws IOException {
    Pixels sky = Pixels.of(240, 160, (x, _) -> x);
    String first = PHOTO.write(folder.resolve("ground.png")).toString();
    String second = sky.write(folder.resolve("sky.png")).toString();
    Path script = write("second.mm", "filter second (image a, image b) b(xy) end");
    Path answer = folder.resolve("answer.json");

    launch("--apply", answer.toString(), script.toString(), photo.toString(), first, second);
    choose("#parameter-b", "sky.png");
    Ui.settle(editor);
    click("#apply");

    Ui.eventually(() -> assertThat(stage.isShowing()).isFalse());
    Step step = PresetFile.read(answer).steps().getFirst();
    assertThat(step.images()).containsEntry("b", new ImageRef.Input(2));
    assertThat(step.filter()).isEqualTo(new FilterRef.File(script));

    Path again = folder.resolve("again.json");
    launch("--apply", again.toString(), answer.toString(), photo.toString(), first, second);
    expectText("#parameter-b", "sky.png");
    click("#cancel-apply");

    Ui.eventually(() -> assertThat(stage.isShowing()).isFalse());
    assertThat(again).doesNotExist();
  }
}
