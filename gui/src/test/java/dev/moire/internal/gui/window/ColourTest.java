package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ColourTest extends EditorFixture {
  @Test
  void aWideGamutPhotoIsShownInSrgbAndExportedInItsOwnSpace() {
    Path wide = folder.resolve("wide.png");
    try (PixelBuffer red = PixelBuffer.allocate(4, 4, PixelFormat.U8)) {
      for (int i = 0; i < 16; i++) {
        red.set(i % 4, i / 4, Rgba.parse("#c83c28"));
      }
      ImageEncoder.of(FileFormat.PNG)
          .withDepth(PixelFormat.U16)
          .withProfile(ColourSpace.ADOBE_RGB)
          .write(red, wide);
    }
    launch(write("copy.mm", "filter copy (image in) in(xy) end").toString(), wide.toString());

    assertThat(preview().colours()).containsExactly(0xc83c28);
    assertThat(Pixels.read(export("out.png")).colours()).containsExactly(0xad3e2d);
  }

  @Test
  void loadPresetTakesTheRecipeOfAnExportedImage() {
    open("rgbColor(0, 1, 0)");
    choices.add(folder.resolve("green.png"));
    click("#export");
    click("#export-recipe");
    click(".dialog-pane .button:default");
    expectText("#notice", "Exported green.png");
    choices.add(
        write("red.json", "{\"version\": 2, \"steps\": [{\"source\": \"rgbColor(1, 0, 0)\"}]}"));
    shortcut(KeyCode.SHIFT, KeyCode.O);
    assertThat(preview().colours()).containsExactly(0xff0000);

    choices.add(folder.resolve("green.png"));
    shortcut(KeyCode.SHIFT, KeyCode.O);

    assertThat(preview().colours()).containsExactly(0x00ff00);
  }
}
