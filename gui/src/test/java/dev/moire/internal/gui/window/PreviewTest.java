package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PreviewTest extends EditorFixture {
  @Test
  void showsTheImagesOwnPixelsAtActualSizeAndWhenMagnified() {
    open("in(xy)");
    assertThat(preview()).isEqualTo(PHOTO);

    click("#zoom-in");
    click("#zoom-in");

    expectText("#zoom", "200%");
    assertThat(preview()).isEqualTo(Pixels.of(480, 320, (x, y) -> PHOTO.at(x / 2, y / 2)));
  }

  @Test
  void zoomedOutAPixelFilterShowsTheMeanOfTheExport() {
    open("pixel filter stripes () grayColor(floor(x + W) % 2) end");
    assertThat(preview().colours()).containsOnly(0, 0xffffff);

    click("#tab-settings");
    retype("#canvas-width", "6000\n");

    assertThat(preview().colours()).allMatch(colour -> Math.abs((colour & 0xff) - 128) < 16);
  }

  @Test
  void draggingPansOverALargeCanvas() {
    open("pixel filter ramp () rgbColor(floor(x + W / 2) % 256 / 255, 0, 0) end");
    click("#tab-settings");
    retype("#canvas-width", "4000\n");
    click("#actual-size");
    int before = preview().at(0, 0) >> 16;

    drag(middle("#preview"), -50, 0);

    assertThat(preview().at(0, 0) >> 16).isEqualTo((before + 50) % 256);
  }

  @Test
  void theSplitShowsTheInputBesideTheResultOverACheckerboard() {
    open("rgba:[1, 0, 0, 0]");
    assertThat(preview().colours()).containsOnly(0xcccccc, 0x999999);

    click("#split");
    drag(middle("#divider"), -40, 0);

    Point2D corner = in("#picture", 0, 0).subtract(in("#preview", 0, 0));
    Ui.eventually(
        () -> {
          Pixels pane = drawn("#preview");
          int top = (int) Math.round(corner.getY());
          assertThat(pane.at((int) Math.round(corner.getX()) + 70, top)).isEqualTo(PHOTO.at(70, 0));
          assertThat(pane.at((int) Math.round(corner.getX()) + 90, top)).isIn(0xcccccc, 0x999999);
        });
  }

  @Test
  void anEndlessLoopFreezesNothingAndTheNextEditRecovers() {
    open("while 0 do 0 end; grayColor(1)");
    click(in("#picture", 5, 5));
    click("#code");
    shortcut(KeyCode.HOME);
    robot.type(KeyCode.RIGHT, 6);

    type("!");
    Ui.eventually(() -> assertThat(editor.preview().busy().get()).isTrue());
    assertThat(Ui.get(() -> drawn("#picture")).colours()).containsExactly(0xffffff);
    retype("#code", "grayColor(0)");

    assertThat(preview().colours()).containsExactly(0);
    expectText("#inspected-colour", "#000000");
  }

  @Test
  void aRenderThatFailsSaysWhyAndKeepsThePicture() {
    open(
        "filter deep (int n: 0 - 1 (0)) if n > 0 then deep(n + 1, xy) + 1 else grayColor(1) end"
            + " end");

    retype("#parameter-n-field", "1\n");

    Ui.eventually(() -> assertThat(now("#failure", Label.class).getText()).contains("recurs"));
    assertThat(Ui.get(() -> drawn("#picture")).colours()).containsExactly(0xffffff);
    click("#reset-n");
    Ui.eventually(() -> assertThat(editor.preview().failure().get()).isEmpty());
  }

  @Test
  void theTimelineScrubsAndPlays() {
    open("grayColor(t)");
    retype("#time-field", "0.4\n");
    assertThat(preview().colours()).containsExactly(0x666666);

    click("#play");
    Ui.eventually(() -> assertThat(drawn("#picture").at(0, 0)).isNotEqualTo(0x666666));
    click(in("#time", 20, 8));

    assertThat(Ui.get(find("#play", ToggleButton.class)::isSelected)).isFalse();
    assertThat(preview().at(0, 0)).isLessThan(0x333333);
  }

  @Test
  void theInspectorShowsVariablesPrintsAndSamples() {
    open("p = -xy; q = [frame, 2] + 0.5; print(7); in(p)");

    click(in("#picture", 30, 40));

    expectText("#variable-q", "0.5, 2.5");
    expectText(".samples", "209.00, 119.00");
    expectText("#inspected-colour", "#%06x".formatted(PHOTO.at(209, 119)));
    assertThat(Ui.get(find("#printed", Label.class)::getText)).startsWith("7");
    robot.push(KeyCode.SHIFT, KeyCode.RIGHT);
    expectText(".samples", "208.00, 119.00");
  }
}
