package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.gui.store.Preferences;
import dev.moire.internal.gui.store.Recovery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.control.DialogPane;
import javafx.scene.control.TextField;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class FilesTest extends EditorFixture {
  @Test
  void closingAsksAboutUnsavedText() {
    Path file = open("in(xy)");
    retype("#code", "in(-xy)");

    shortcut(KeyCode.Q);
    click("Cancel");
    assertThat(Ui.get(stage::isShowing)).isTrue();
    shortcut(KeyCode.Q);
    click("Save");

    Ui.eventually(() -> assertThat(stage.isShowing()).isFalse());
    assertThat(file).hasContent("in(-xy)");
    assertThat(new Recovery(config()).adopt()).isEmpty();
    assertThat(new Preferences(config()).recent()).containsExactly(file, photo);
  }

  @Test
  void undoGoesBackPastTheSavingOfAScript() {
    Path file = open("in(xy)");
    retype("#code", "1");
    shortcut(KeyCode.S);
    expectText("#notice", "Saved script.mm");
    assertThat(Ui.get(stage::getTitle)).doesNotContain("•");
    shortcut(KeyCode.Z);
    expectText("#script-title", "script.mm •");
    assertThat(script()).isEqualTo("in(xy)");
    assertThat(file).hasContent("1");
  }

  @Test
  void aFileChangedOnDiskIsNotSilentlyOverwritten() {
    Path file = open("in(xy)");
    retype("#code", "in(-xy)");
    write("script.mm", "grayColor(1)");

    shortcut(KeyCode.S);
    choices.add(folder.resolve("copy.mm"));
    click("Save as…");

    expectText("#script-title", "copy.mm");
    assertThat(file).hasContent("grayColor(1)");
    assertThat(folder.resolve("copy.mm")).hasContent("in(-xy)");
  }

  @Test
  void unsavedTextIsRecoveredAfterACrash() throws IOException {
    open("in(xy)");
    retype("#code", "in(-xy)");
    crashOnceCopied("in(-xy)");

    launch();
    click("Recover");

    expectText("#script-title", "script.mm •");
    expectText("#image-name", "my photo.png  ·  240 × 160");
    click("#actual-size");
    assertThat(preview()).isEqualTo(Pixels.of(240, 160, (x, y) -> PHOTO.at(239 - x, 159 - y)));
  }

  @Test
  void aPastedImageOrFileIsOpened() {
    open("in(xy)");
    var image = new WritableImage(3, 2);
    IntStream.range(0, 6).forEach(i -> image.getPixelWriter().setArgb(i % 3, i / 3, 0xff123456));

    Ui.run(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image)));
    shortcut(KeyCode.V);
    expectText("#image-name", "Pasted image 1.png  ·  3 × 2");
    assertThat(preview().colours()).containsExactly(0x123456);

    var files = List.of(photo.toFile(), write("white.mm", "grayColor(1)").toFile());
    Ui.run(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.FILES, files)));
    shortcut(KeyCode.V);
    expectText("#image-name", "my photo.png  ·  240 × 160");
    expectText("#script-title", "white.mm");
    assertThat(preview().colours()).containsExactly(0xffffff);
  }

  @Test
  void aBadFileIsNamedAndLosesNothing() {
    open("in(xy)");
    String typo =
        "{\"version\": 1, \"steps\": [{\"filter\": \"twirl\", \"values\": {\"angel\": 1}}]}";
    for (Path file : List.of(write("notes.png", "no image"), write("typo.json", typo))) {
      choices.add(file);

      click("#open");

      assertThat(Ui.get(find(".dialog-pane", DialogPane.class)::getHeaderText))
          .endsWith(file.getFileName().toString());
      click("OK");
      assertThat(preview()).isEqualTo(PHOTO);
    }
  }

  @Test
  void aPresetBringsItsStackValuesAndSettings() {
    open("in(xy)");
    String preset =
        """
        {"version": 1, "settings": {"size": "30x20", "time": 0.2}, "steps": [
          {"source": "filter f (float k: 0-1) rgbColor(k, t, 0) end", "values": {"k": 0.6}},
          {"filter": "invert", "enabled": false}]}
        """;
    choices.add(write("look.json", preset));

    shortcut(KeyCode.SHIFT, KeyCode.O);
    expectText("#script-title", "f");
    Ui.settle(editor);
    click("#actual-size");

    assertThat(preview()).isEqualTo(Pixels.of(30, 20, (_, _) -> 0x993300));
  }

  @Test
  void theCopiedCommandIsQuoted() {
    open("in(xy)");
    retype("#code", "in(-xy) # it's");
    Ui.settle(editor);

    shortcut(KeyCode.SHIFT, KeyCode.C);

    assertThat(Ui.get(() -> Clipboard.getSystemClipboard().getString()))
        .startsWith("moire batch -e 'in(-xy) # it'\\''s' '" + photo + "' -o ");
  }

  @Test
  void anExportNeverReplacesTheOriginal() {
    open("grayColor(1)");
    choices.add(photo);

    click("#export");
    click(".dialog-pane .button:default");
    click("OK");

    assertThat(Pixels.read(photo)).isEqualTo(PHOTO);
  }

  @Test
  void anAnimationIsExportedFrameByFrame() {
    open("grayColor(t)");
    choices.add(folder.resolve("fade.png"));

    shortcut(KeyCode.SHIFT, KeyCode.E);
    Ui.run(() -> now("#export-frames", TextField.class).setText("5"));
    click("#export-frames");
    click(".dialog-pane .button:default");

    expectText("#notice", "Exported fade.png");
    assertThat(Pixels.read(folder.resolve("fade-0004.png")).colours()).containsExactly(0xcccccc);
    assertThat(folder.resolve("fade-0005.png")).doesNotExist();
  }

  @Test
  void aCancelledExportLeavesNoFile() throws IOException {
    launch(write("endless.mm", "while 1 do 0 end; in(xy)").toString(), photo.toString());
    Ui.eventually(() -> assertThat(editor.model().job().get()).isPresent());
    Path out = Files.createDirectory(folder.resolve("out"));
    choices.add(out.resolve("never.png"));
    click("#export");
    click(".dialog-pane .button:default");
    Ui.eventually(() -> assertThat(out).isNotEmptyDirectory());

    click("#cancel-export");

    expectText("#notice", "The export was cancelled");
    assertThat(out).isEmptyDirectory();
  }
}
