package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Step;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.store.CompositionFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class GraphTest extends EditorFixture {
  /** A composition whose filters lie in a folder beside its own, one of them a composition too. */
  private Path composition() throws IOException {
    Files.createDirectories(folder.resolve("all/Parts"));
    Files.createDirectories(folder.resolve("all/Mine"));
    write("all/Parts/Grow.mm", "filter grow (image in, float by: 0-1 (0.8)) in(xy * by) end");
    write("all/Parts/Twirl.mm", "filter twirl (image in) in(-xy) end");
    write(
        "all/Parts/Mix.mm",
        "filter mix (image top, image bottom) lerp(0.25, top(xy), bottom(xy)) end");
    write(
        "all/Parts/Twice.mmc",
        """
        (design (node :name "a" :type "grow") (node :name "b" :type "grow" :input-slots (("in" "a" "out")))
          :name "twice" :root "b")
        """);
    return write(
        "all/Mine/Both.mmc",
        """
        (design
          (node :name "mix" :type "mix" :input-slots (("top" "twice" "out") ("bottom" "turn" "out")))
          (node :name "turn" :type "twirl" :input-slots () :aux (:x 15.0 :y 41.0))
          (node :name "twice" :type "twice" :input-slots (("a_in" "turn" "out")))
          :name "both" :root "mix")
        """);
  }

  private Pixels renderComposition(Path file) {
    return render(
        Document.of(List.of(Step.of(new FilterRef.File(file))), Setup.DEFAULT),
        Catalogue.shared(List.of(folder.resolve("all"))),
        photo);
  }

  private void wire(String from, String to) {
    Point2D start = middle(from);
    Point2D way = middle(to).subtract(start);
    drag(start, way.getX(), way.getY());
  }

  @Test
  void aCompositionOpensAsAGraphAndIsRewiredAndSaved() throws IOException {
    Path file = composition();
    launch(file.toString(), photo.toString());
    Ui.settle(editor);
    click("#actual-size");
    Pixels opened = preview();
    assertThat(opened).isEqualTo(renderComposition(file));

    Project before = project();
    wire("#result-mix", "#port-turn-in");
    expectText("#notice", "That wire would make a loop");
    assertThat(project()).isEqualTo(before);

    wire("#result-the-photo", "#port-mix-bottom");
    Pixels rewired = preview();
    assertThat(rewired).isNotEqualTo(opened);
    shortcut(KeyCode.S);
    expectText("#notice", "Saved Both.mmc");
    assertThat(renderComposition(file)).isEqualTo(rewired);
    assertThat(Ui.get(() -> CompositionFile.read(file, editor.model().library())))
        .isEqualTo(project().document());
    assertThat(renderPreset(saveAs("both.json"), photo)).isEqualTo(rewired);

    click("#eye-turn");
    assertThat(preview()).isEqualTo(Pixels.of(240, 160, (x, y) -> PHOTO.at(239 - x, 159 - y)));
    robot.type(KeyCode.W);
    click("Mix: bottom");
    click("#tool-done");
    assertThat(preview()).isEqualTo(opened);
  }

  @Test
  void aGraphIsSavedAsAFilterThatGivesItsPicture() {
    Path preset =
        write(
            "look.json",
            """
            {"version": 2, "steps": [
              {"filter": "gradient_map", "values": {"colours": "#000,#f00@0.3,#fff"}, "opacity": 0.5},
              {"filter": "curves", "mask": {"kind": "radial", "values": {"centre": "-0.2,0.1"}}},
              {"source": "in(xy) * rgba:[1, 0.5, 1, 1]"},
              {"filter": "blend", "values": {"mode": "screen"}, "images": {"layer": {"input": 1}}}]}
            """);
    launch(preset.toString(), photo.toString());
    click("#show-graph");
    click("#graph-save");
    Ui.run(() -> now("#library-name", TextField.class).setText("Warm glow"));
    click("Save");
    expectText("#notice", "Saved warm_glow.mm");
    Document call = Document.of(List.of(Step.of(new FilterRef.Named("warm_glow"))), Setup.DEFAULT);
    Pixels called = render(call, Catalogue.shared(List.of(config().resolve("filters"))), photo);
    Pixels expected = renderPreset(preset, photo);
    // The two are fused differently, and so may round differently.
    for (int i = 0; i < expected.all().size(); i++) {
      for (int shift = 0; shift < 24; shift += 8) {
        assertThat(
                Math.abs(
                    (called.all().get(i) >> shift & 0xff)
                        - (expected.all().get(i) >> shift & 0xff)))
            .isLessThanOrEqualTo(1);
      }
    }
  }
}
