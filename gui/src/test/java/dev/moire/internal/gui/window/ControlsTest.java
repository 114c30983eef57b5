package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class ControlsTest extends EditorFixture {
  private int colour() {
    Set<Integer> colours = preview().colours();
    assertThat(colours).hasSize(1);
    return colours.iterator().next();
  }

  @Test
  void aSliderRendersWithoutCompilingAndItsValueOutlastsEdits() {
    open("filter f (float k: 0 - 1 (0.2)) rgbColor(k, 0, 0) end");
    int compilations = editor.engine().statistics().compilations();

    drag(middle("#parameter-k .thumb"), 200, 0);
    assertThat(colour()).isEqualTo(0xff0000);
    retype("#parameter-k-field", "0.6\n");
    assertThat(colour()).isEqualTo(0x990000);
    assertThat(editor.engine().statistics().compilations()).isEqualTo(compilations);

    retype("#code", "filter g (bool b, float k: 0 - 9) rgbColor(b, k, 0) end");
    assertThat(colour()).isEqualTo(0x009900);
    click("#parameter-b");
    click("#reset-k");
    assertThat(colour()).isEqualTo(0xff0000);
  }

  @Test
  void aMalformedNumberIsRefusedAndChangesNothing() {
    open("filter f (int n: 0 - 5 (1)) grayColor(n / 5) end");

    for (String text : List.of("0,5", "2.5", "1e99")) {
      retype("#parameter-n-field", text + "\n");
      find("#parameter-n-field:danger");
      assertThat(colour()).isEqualTo(0x333333);
    }
    click("#code");
    Ui.eventually(() -> assertThat(Window.getWindows()).containsExactly(stage));
  }

  @Test
  void choicesAndColoursReachThePicture() {
    open(
        """
        filter f (choice mode ("off", "on"), color c ("#ff8800"))
          if mode then c else grayColor(0) end
        end
        """);

    click("#parameter-mode");
    robot.type(KeyCode.DOWN, KeyCode.ENTER);
    assertThat(colour()).isEqualTo(0xff8800);
    click("#parameter-c");
    int square = Ui.get(() -> drawn(".color-picker-grid .color-rect").at(8, 8));
    click(".color-picker-grid .color-rect");
    assertThat(colour()).isEqualTo(square).isNotEqualTo(0xff8800);
  }

  @Test
  void aClickAddsAKnotToACurveAndDeleteRemovesIt() {
    open("filter f (curve k) grayColor(k(0.5)) end");
    assertThat(colour() & 0xff).isCloseTo(128, within(1));

    Node board = find("#parameter-k");
    assertThat(
            Ui.get(
                () -> board.getLayoutBounds().contains(now(".curve .graph").getBoundsInParent())))
        .as("the curve lies in its box")
        .isTrue();
    click(middle("#parameter-k").subtract(0, 39));
    assertThat(colour() & 0xff).isCloseTo(191, within(2));
    robot.type(KeyCode.DELETE);
    assertThat(colour() & 0xff).isCloseTo(128, within(1));
  }

  @Test
  void aGradientsStopsAreDragged() {
    open("filter f (gradient g (\"#000\", \"#f00\", \"#fff\")) g(0.25) end");
    assertThat(colour() >> 16).isCloseTo(128, within(1));

    drag(
        middle("#parameter-g"),
        -(Ui.get(find("#parameter-g", Region.class)::getWidth) - 14) / 4,
        0);

    assertThat(colour() >> 16).isGreaterThan(250);
  }

  @Test
  void aSecondImageIsChosenAndTheEdgeModeSet() {
    open("filter f (image in, image other) other(xy + xy:[4, 0]) end");
    choices.add(Pixels.of(9, 6, (_, _) -> 0x123456).write(folder.resolve("other.png")));

    choose("#parameter-other", "A file…");
    expectText("#parameter-other", "other.png");
    assertThat(preview().colours()).containsOnly(0xcccccc, 0x999999);
    click("#tab-settings");
    click("#left-and-right");
    robot.type(KeyCode.DOWN, KeyCode.ENTER);

    assertThat(preview().at(120, 80)).isEqualTo(0x123456);
  }
}
