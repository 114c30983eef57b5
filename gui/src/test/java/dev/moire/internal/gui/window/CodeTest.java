package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.builtin.Builtins;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

class CodeTest extends EditorFixture {
  private CodeArea code() {
    return find("#code", CodeArea.class);
  }

  private void expectStyle(int offset, String style) {
    CodeArea code = code();
    Ui.eventually(() -> assertThat(code.getStyleOfChar(offset)).contains(style));
  }

  @Test
  void anErrorIsUnderlinedListedAndJumpedTo() {
    open("in(xy)");

    retype("#code", "k = 1; inn(xy)");

    expectStyle(7, "mark-error");
    expectStyle(4, "token-number");
    expectStyle(10, "mark-partner");
    click("#problems .danger");
    assertThat(Ui.get(code()::getSelectedText)).isEqualTo("inn");
  }

  @Test
  void completionOffersBuiltinsWithTheirDocs() {
    open("in(xy)");

    retype("#code", "grayC");
    expectText(".completion .doc", Builtins.named("grayColor").getFirst().doc());
    type("\n(1)");

    assertThat(script()).isEqualTo("grayColor(1)");
    assertThat(preview().colours()).containsExactly(0xffffff);
  }

  @Test
  void completionKnowsFieldsAndTheParametersOfACall() {
    open("in(xy)");
    retype("#code", "c = twirl(in, ang");
    expectText(".completion .signature", "float angle");
    type("\n0, xy); c.rg\n = 1; c");
    assertThat(script()).isEqualTo("c = twirl(in, angle := 0, xy); c.rgb = 1; c");
  }

  @Test
  void anOldScriptIsUpgradedInOneStepOfUndo() {
    open("grayColor(sin(90))");
    MenuBar bar = find(".menu-bar", MenuBar.class);
    Ui.get(
        () -> {
          ((Menu) bar.getMenus().get(1).getItems().getLast()).getItems().getFirst().fire();
          return true;
        });
    assertThat(script()).startsWith("pixel filter").contains("sin(deg2rad(90))");
    assertThat(preview().colours()).containsExactly(0xffffff);
    shortcut(KeyCode.Z);
    assertThat(script()).isEqualTo("grayColor(sin(90))");
  }

  @Test
  void restingTheMouseOnABuiltinExplainsIt() {
    open("grayColor(1)");
    CodeArea code = code();
    Bounds letter = Ui.get(() -> code.getCharacterBoundsOnScreen(3, 4).orElseThrow());

    robot
        .robotContext()
        .getMouseRobot()
        .move(new Point2D(letter.getCenterX(), letter.getCenterY()));

    expectText("#hover .signature", Builtins.named("grayColor").getFirst().signature());
  }

  @Test
  void blocksAreIndentedAsTheyAreTyped() {
    open("in(xy)");

    retype("#code", "filter f ()\nif x then\nI\nelse\nI\nend\nend");

    assertThat(script()).isEqualTo("filter f ()\n  if x then\n    I\n  else\n    I\n  end\nend");
  }

  @Test
  void replacingAllIsOneStepOfUndo() {
    open("k = 0.2; rgbColor(k, 0.2, 1)");

    shortcut(KeyCode.F);
    type("0.2");
    expectText("#found", "1 of 2");
    retype("#replacement", "0.4");
    click("#replace-all");
    assertThat(preview().colours()).containsExactly(0x6666ff);

    robot.type(KeyCode.ESCAPE);
    shortcut(KeyCode.Z);
    assertThat(preview().colours()).containsExactly(0x3333ff);
    expectText("#script-title", "script.mm");
  }

  @Test
  void theGutterAndTheListingsShowWhereEachLineRuns() {
    open(
        """
        filter f (float k: 0 - 9 (2))
          p = exp(k);
          q = cos(y);
          s = sin(x);
          grayColor(p * q * s)
        end
        """);

    expectText("#rate-2", "F");
    expectText("#rate-3", "R");
    expectText("#rate-4", "C");
    expectText("#rate-5", "P");
    choose("#listings", "Slices");
    Ui.eventually(() -> assertThat(now("#listing", CodeArea.class).getText()).contains("init_x"));
    choose("#listings", "LLVM IR");
    Ui.eventually(() -> assertThat(now("#listing", CodeArea.class).getText()).contains("x float>"));
  }
}
