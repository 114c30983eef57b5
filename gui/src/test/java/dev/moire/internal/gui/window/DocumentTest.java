package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.library.LibraryItem;
import dev.moire.internal.gui.library.Looks;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.LibraryModel;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.job.StepChecker;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.syntax.ScriptException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DocumentTest extends EditorFixture {
  private void add(String filter) {
    shortcut(KeyCode.SHIFT, KeyCode.L);
    Ui.eventually(() -> assertThat(editor.model().library().entries().getValue()).isNotEmpty());
    // Pasting the name spares the thumbnails of each search on the way to it.
    Ui.run(() -> now("#search", TextField.class).setText(filter));
    type("\n");
    expectText("#script-title", filter);
  }

  @Test
  void aLookIsBuiltUndoneRedoneRecoveredAndAppliedToAFolder() throws IOException {
    launch("exposure", photo.toString());
    Project first = project();
    add("blur");
    click("#tab-mask");
    choose("#mask-kind", "Radial");
    Ui.settle(editor);
    drag(middle("#handle-mask-radius"), -40, 0);
    List.of("curves", "split_tone", "vignette").forEach(this::add);
    drag(middle("#parameter-amount .thumb"), -40, 0);
    click("#actual-size");
    Pixels look = preview();
    Project built = project();
    assertThat(built.names())
        .containsExactly("exposure", "blur", "curves", "split_tone", "vignette");
    assertThat(Ui.get(stage::getTitle)).startsWith("Untitled •");

    IntStream.range(0, 7).forEach(_ -> shortcut(KeyCode.Z));
    assertThat(project()).isEqualTo(first);
    assertThat(Ui.get(stage::getTitle)).startsWith("Untitled –");
    IntStream.range(0, 7).forEach(_ -> shortcut(KeyCode.SHIFT, KeyCode.Z));
    assertThat(project()).isEqualTo(built);

    crashOnceCopied("\"amount\"");
    launch();
    click("Recover");
    assertThat(project()).isEqualTo(built);
    Path preset = saveAs("look.json");
    assertThat(Pixels.read(export("out.png")))
        .isEqualTo(look)
        .isEqualTo(renderPreset(preset, photo));

    Path others = Files.createDirectory(folder.resolve("others"));
    Path other = Pixels.of(50, 70, (x, y) -> x * y * 777).write(others.resolve("other.png"));
    choices.add(others);
    shortcut(KeyCode.SHIFT, KeyCode.F);
    click("Apply");
    expectText("#notice", "Wrote 1 image into filtered");
    assertThat(Pixels.read(others.resolve("filtered/other.png")))
        .isEqualTo(renderPreset(preset, other));

    shortcut(KeyCode.Q);
    launch();
    assertThat(project().document()).isEqualTo(built.document());
    assertThat(Ui.get(stage::getTitle)).startsWith("look.json – my photo.png");
  }

  @Test
  void changingTheLastStepComputesNoStoredStageAgain() {
    PresetFile.write(FiveSteps.LOOK, folder.resolve("look.json"));
    Start start =
        Start.parse(List.of(folder.resolve("look.json").toString(), photo.toString()), config());
    // Without a window, since the preview adds stages for drafts whenever the machine is slow.
    try (Engine engine = Editor.newEngine();
        LibraryModel library = start.library();
        var pixels = PixelBuffer.allocate(240, 160, PixelFormat.U8)) {
      EditorModel model = Ui.get(() -> new EditorModel(start.project(), library, engine));
      Ui.eventually(() -> assertThat(model.job().get()).isPresent());
      ToIntBiFunction<String, String> stagesAfterSetting =
          (step, parameter) -> {
            Ui.run(
                () ->
                    model.edit(
                        "Tune",
                        project -> project.withStep(step, old -> old.withValue(parameter, "0.1"))));
            engine.render(
                Ui.get(() -> model.job().get().orElseThrow().still()),
                Viewport.ORIGIN,
                pixels,
                RenderControl.standard());
            return engine.statistics().stages();
          };
      int stages = stagesAfterSetting.applyAsInt("vignette", "start");
      assertThat(stages).isPositive();
      assertThat(stagesAfterSetting.applyAsInt("vignette", "amount")).isEqualTo(stages);
      assertThat(stagesAfterSetting.applyAsInt("exposure", "stops")).isGreaterThan(stages);
      Ui.run(model::close);
    }
  }

  @Test
  void undoTakesBackTheLastEditOfAnyKindAndATunedFilterIsNeverReplaced() {
    open("filter f (float k: 0 - 1 (0.2)) grayColor(k) end");
    click("#code");
    shortcut(KeyCode.END);
    type(" # mine");
    drag(middle("#parameter-k .thumb"), 100, 0);
    assertThat(preview().colours()).doesNotContain(0x333333);
    click("#code");
    shortcut(KeyCode.Z);
    assertThat(preview().colours()).containsExactly(0x333333);
    assertThat(script()).endsWith("# mine");

    Ui.run(
        () ->
            Stream.of("invert", "solid")
                .forEach(name -> editor.steps().tryOut(new FilterRef.Named(name))));
    assertThat(project().names()).containsExactly("script", "solid");
    Ui.settle(editor);
    drag(middle("#stack .list-cell:selected"), 0, -28);
    assertThat(project().names()).containsExactly("solid", "script");
    robot.type(KeyCode.F2);
    find("#step-name");
    Ui.run(() -> now("#step-name", TextField.class).setText("Paper"));
    click("Rename");
    click("#stack-duplicate");
    assertThat(project().names()).containsExactly("Paper", "Paper 2", "script");
    click("#tab-history");
    click("Open");
    assertThat(script()).endsWith("end");
    assertThat(project().names()).containsExactly("script");
  }

  @Test
  void aSnapshotIsComparedSideBySideAndReturnedTo() {
    open("filter f (float k: 0 - 1 (0.2)) grayColor(k) end");
    click("#tab-history");
    click("#take-snapshot");
    click("#compare");
    click("#tab-filter");
    retype("#parameter-k-field", "0.6\n");
    assertThat(preview().colours()).containsExactly(0x999999);
    Ui.eventually(() -> assertThat(drawn("#snapshot-picture").colours()).containsExactly(0x333333));
    click("#tab-history");
    click("#restore-snapshot");
    assertThat(preview().colours()).containsExactly(0x333333);
  }

  @Test
  void anExportKeepsTheShapeAndItsSizeDoesNotCarryOverToTheNextPhoto() {
    open("in(xy)");
    choices.add(folder.resolve("small.png"));
    click("#export");
    Ui.run(() -> now("#export-width", TextField.class).setText("60"));
    click(".dialog-pane .button:default");
    expectText("#notice", "Exported small.png");
    expectText("#image-name", "my photo.png  ·  240 × 160  →  canvas 60 × 40");
    assertThat(Pixels.read(folder.resolve("small.png")))
        .isEqualTo(renderPreset(saveAs("small.json"), photo));
    choices.add(Pixels.of(30, 50, (_, _) -> 0).write(folder.resolve("next.png")));
    click("#open");
    expectText("#image-name", "next.png  ·  30 × 50");
  }

  @Test
  void eachReadyMadeLookSuitsItsFilters() throws ScriptException {
    List<LibraryItem.Look> looks = new Looks(config()).all();
    assertThat(looks).hasSize(12);
    for (LibraryItem.Look look : looks) {
      assertThat(StepChecker.of(Catalogue.bundled()).bind(look.document()).warnings())
          .as(look.title())
          .isEmpty();
    }
  }
}
