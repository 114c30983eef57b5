package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.document.BlendMode;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Sizing;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.model.Documents;
import dev.moire.internal.gui.model.LibraryModel;
import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.Viewport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

class PresetsTest extends EditorFixture {
  @Test
  void aGraphIsShownAndSavedWithItsWiresMasksAndKeys() throws IOException {
    Pixels.of(2, 2, (_, _) -> 0x333333).write(folder.resolve("mask.png"));
    Path file =
        write(
            "graph.json",
            """
            {"version": 2, "output": "top", "settings": {"time": 0.5, "ease": "in"}, "steps": [
              {"name": "grey", "source": "filter f (float k: 0-1) grayColor(k) end",
               "values": {"k": "0..0.8"}, "position": [10, 20]},
              {"name": "top", "source": "filter g (image p, image q) rgbColor(red(p(xy)), 1, 0) end",
               "images": {"q": {"input": 1}}, "opacity": 1, "blend": "lighten", "mask": "mask.png"},
              {"filter": "absent", "values": {"k": 1}, "images": {"in": {"step": "grey"}}},
              {"filter": "blend", "images": {"layer": {"input": 2}}, "enabled": false}]}
            """);

    launch(file.toString(), photo.toString());

    assertThat(preview().colours()).containsExactly(0x335c33);
    assertThat(Ui.get(find("#failure", Label.class)::getText)).startsWith("Absent is left out");
    assertThat(real(save())).isEqualTo(real(file));
  }

  @Test
  void aSecondImageThatFollowsTheInputIsSavedAsTheInput() {
    launch("porter_duff", photo.toString());
    Ui.settle(editor);

    assertThat(PresetFile.read(save()).steps().getFirst().images())
        .isEqualTo(Map.of("layer", ImageRef.INPUT));
  }

  @Test
  void aStepWhoseFileIsMissingIsLeftOutButKept() throws IOException {
    Path file =
        write(
            "p.json",
            "{\"version\": 2, \"steps\": [{\"filter\": \"invert\", \"mask\": \"gone.png\"}]}");
    launch(file.toString(), photo.toString());

    Ui.settle(editor);
    click("#actual-size");

    assertThat(preview()).isEqualTo(PHOTO);
    assertThat(real(save())).isEqualTo(real(file));
  }

  @Test
  void aSizeThatKeepsTheShapeIsShownExportedAndSaved() {
    Path file =
        write(
            "p.json",
            "{\"version\": 2, \"steps\": [{\"filter\": \"invert\"}], \"settings\": {\"size\":"
                + " \"120x\"}}");
    launch(file.toString(), photo.toString());
    Ui.settle(editor);

    click("#tab-settings");
    retype("#canvas-height", "40\n");
    Ui.settle(editor);
    click("#actual-size");

    assertThat(Ui.<String>get(find("#canvas-width", TextField.class)::getText)).isEqualTo("60");
    assertThat(preview()).isEqualTo(Pixels.read(export("small.png")));
    assertThat(PresetFile.read(save()).setup().size()).contains(new Sizing.Height(40));
  }

  @Test
  void changingAValueOfAMaskedGraphCompilesNothing() {
    Path file =
        write(
            "p.json",
            """
            {"version": 2, "steps": [{"filter": "twirl", "opacity": "1..0", "mask": {"input": 1}}]}
            """);
    launch(file.toString(), photo.toString());
    Pixels before = preview();
    Frame first = Ui.get(() -> editor.model().job().get().orElseThrow().still());
    Ui.run(
        () ->
            editor
                .model()
                .edit(
                    "Tune",
                    project ->
                        project.withStep(
                            "twirl",
                            step ->
                                step.withValue("angle", "1")
                                    .composited(
                                        c -> c.withOpacity("1").withMode(BlendMode.SCREEN)))));

    assertThat(preview()).isNotEqualTo(before);
    // The editor's own engine also compiles for drafts, whenever the machine is slow.
    try (var engine = new Engine();
        var pixels = PixelBuffer.allocate(240, 160, PixelFormat.U8)) {
      engine.render(first, Viewport.ORIGIN, pixels, RenderControl.standard());
      int compilations = engine.statistics().compilations();
      engine.render(
          Ui.get(() -> editor.model().job().get().orElseThrow().still()),
          Viewport.ORIGIN,
          pixels,
          RenderControl.standard());
      assertThat(engine.statistics().compilations()).isEqualTo(compilations);
    }
  }

  @Test
  void stepsWithOneScriptShareOneFilter() {
    Path file =
        write(
            "p.json",
            "{\"version\": 2, \"steps\": [{\"filter\": \"invert\"}, {\"filter\": \"invert\"}]}");
    launch(file.toString(), photo.toString());
    Ui.settle(editor);

    List<StepScript> scripts = Ui.get(editor.model().stack()::get);
    assertThat(scripts.getFirst().filter()).containsSame(scripts.getLast().filter().orElseThrow());
  }

  private Path save() {
    return saveAs("saved.json");
  }

  /** With the names that the editor gives to steps. */
  private static Document real(Path preset) throws IOException {
    try (var library = new LibraryModel(List.of(), preset.resolveSibling("none"))) {
      return Documents.named(PresetFile.read(preset.toRealPath()), library);
    }
  }
}
