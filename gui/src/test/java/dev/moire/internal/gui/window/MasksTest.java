package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.document.Compositing;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class MasksTest extends EditorFixture {
  private static final int WHITE = 0xffffff;

  private void whitenThrough(String mask) {
    open("filter white (image in) grayColor(1) end");
    click("#tab-mask");
    choose("#mask-kind", mask);
    Ui.settle(editor);
  }

  @Test
  void aMaskIsPaintedAndErasedOneStrokeAtATime() {
    whitenThrough("Painted");
    assertThat(preview()).isEqualTo(PHOTO);
    drag(in("#picture", 40, 40), 120, 0);
    Pixels painted = preview();
    assertThat(List.of(painted.at(100, 40), painted.at(100, 100)))
        .containsExactly(WHITE, PHOTO.at(100, 100));
    click("#brush-erase");
    drag(in("#picture", 100, 10), 0, 60);
    Pixels erased = preview();
    assertThat(List.of(erased.at(50, 40), erased.at(100, 40)))
        .containsExactly(WHITE, PHOTO.at(100, 40));
    assertThat(renderPreset(saveAs("painted.json"), photo)).isEqualTo(erased);
    shortcut(KeyCode.Z);
    assertThat(preview()).isEqualTo(painted);
    click("#parameter-mask-invert");
    assertThat(List.of(preview().at(100, 40), preview().at(100, 100)))
        .containsExactly(PHOTO.at(100, 40), WHITE);
  }

  @Test
  void eachKindOfMaskLimitsTheStep() {
    whitenThrough("Linear");
    drag(middle("#handle-mask-finish"), 0, 50);
    Pixels linear = preview();
    assertThat(List.of(linear.at(5, 5), linear.at(5, 155)))
        .containsExactly(WHITE, PHOTO.at(5, 155));
    assertThat(linear.at(5, 110)).isNotIn(WHITE, PHOTO.at(5, 110));

    choose("#mask-kind", "By brightness");
    assertThat(List.of(preview().at(239, 159), preview().at(0, 0)))
        .containsExactly(WHITE, PHOTO.at(0, 0));

    choose("#mask-kind", "By colour");
    click("#pick-mask-colour");
    Ui.settle(editor);

    click(in("#picture", 12, 20));
    Ui.eventually(
        () ->
            assertThat(
                    editor
                        .model()
                        .selectedStep()
                        .compositing()
                        .flatMap(Compositing::mask)
                        .orElseThrow()
                        .values())
                .containsEntry("colour", "#%06x".formatted(PHOTO.at(12, 20))));
    assertThat(List.of(preview().at(12, 20), preview().at(239, 159)))
        .containsExactly(WHITE, PHOTO.at(239, 159));

    choose("#mask-kind", "None");
    choose("#blend-mode", "Multiply");
    assertThat(preview()).isEqualTo(PHOTO);
  }

  @Test
  void theCropToolKeepsWhatIsDraggedAndHandlesFollowIt() {
    open("filter f (image in, point spot (0, 0)) in(xy) end");
    click("#crop");
    Ui.settle(editor);
    drag(in("#picture", 60, 40), 120, 100);
    click("#tool-done");
    Ui.settle(editor);
    click("#actual-size");
    assertThat(preview()).isEqualTo(Pixels.of(120, 100, (x, y) -> PHOTO.at(x + 60, y + 40)));
    click(in("#stack", 120, 14));
    assertThat(middle("#handle-spot").distance(in("#picture", 60, 40))).isLessThan(1.5);
  }
}
