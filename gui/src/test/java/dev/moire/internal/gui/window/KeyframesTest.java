package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;

class KeyframesTest extends EditorFixture {
  @Test
  void aFlightThroughAPanoramaIsKeyedAndExported() {
    launch("rectilinear", photo.toString());
    Ui.settle(editor);
    click("#actual-size");
    click("#key-yaw");
    retype("#time-field", "1\n");
    drag(middle("#preview"), -60, 0);
    // A quarter of the width is a quarter of the field of view, which is 1.75 radians.
    assertThat(Ui.<String>get(find("#parameter-yaw-field", TextField.class)::getText))
        .isEqualTo("25.07°");
    retype("#parameter-yaw-field", "90\n");
    choose("#easing-yaw", "Slow start");
    retype("#time-field", "0.5\n");
    assertThat(Ui.<String>get(find("#parameter-yaw-field", TextField.class)::getText))
        .isEqualTo("22.5°");
    retype("#duration", "0.2\n");
    Pixels halfway = preview();
    Path preset = saveAs("flight.json");

    choices.add(folder.resolve("flight.png"));
    click("#export");
    click(".dialog-pane .button:default");
    expectText("#notice", "Exported flight.png");
    assertThat(Pixels.read(folder.resolve("flight-0002.png")))
        .isEqualTo(halfway)
        .isEqualTo(renderPreset(preset, photo));
    assertThat(folder.resolve("flight-0005.png")).doesNotExist();

    drag(middle("#keyframe-yaw-2"), -Ui.get(find("#track-yaw", Region.class)::getWidth), 0);
    assertThat(project().step("rectilinear").values())
        .containsEntry("yaw", "0@0..1.5707964@0.002:in");
    robot.type(KeyCode.DELETE);
    click("#keyframe-yaw-1");
    robot.type(KeyCode.DELETE);
    assertThat(project().step("rectilinear").values()).containsEntry("yaw", "0");
  }

  @Test
  void aClipOpensLikeAPhotoScrubsAndExportsEveryFrame() throws IOException {
    var frames = new StringBuilder("YUV4MPEG2 W2 H2 F10:1 C444 XCOLORRANGE=FULL\n");
    for (char level : new char[] {0, 0x33, 0x66}) {
      frames.append("FRAME\n").append(String.valueOf(level).repeat(4)).append("\u0080".repeat(8));
    }
    Path clip = Files.writeString(folder.resolve("clip.y4m"), frames, StandardCharsets.ISO_8859_1);
    launch("invert", clip.toString());
    assertThat(preview().colours()).containsExactly(0xffffff);
    retype("#time-field", "1\n");
    assertThat(preview().colours()).containsExactly(0x999999);
    retype("#time-field", "0.5\n");
    assertThat(preview().colours()).containsExactly(0xcccccc);

    choices.add(folder.resolve("out.png"));
    click("#export");
    click(".dialog-pane .button:default");
    expectText("#notice", "Exported out.png");
    assertThat(Pixels.read(folder.resolve("out-0002.png")).colours()).containsExactly(0x999999);
    choices.add(folder.resolve("still.png"));
    shortcut(KeyCode.E);
    click(".dialog-pane .button:default");
    expectText("#notice", "Exported still.png");
    assertThat(Pixels.read(folder.resolve("still.png")).colours()).containsExactly(0xcccccc);
  }
}
