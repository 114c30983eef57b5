package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpgradeCommandTest {
  @TempDir private Path folder;

  @Test
  void anUpgradedScriptGivesThePictureOfTheOldOneInItsDialect() throws IOException {
    var workspace = new Workspace(folder);
    workspace.greys("in.png", 10, 20, 30, 40);
    workspace.text(
        "old.mm", "# Slides.\norigVal(xy + xy:[user_slider(\"by\", 0, 9) * sin(90), 0])");
    workspace.ok(
        "render @old.mm @in.png --dialect 0.13 -Dby=1 --edge wrap --then invert -o @old.png");
    workspace.ok("upgrade @old.mm --dialect 0.13 -o @old.mm");
    assertThat(
            workspace
                .ok("render @old.mm @in.png -Dby=1 --edge wrap --then invert -o @new.png")
                .err())
        .isEmpty();
    assertThat(workspace.row("new.png"))
        .containsExactly(235, 225, 215, 245)
        .isEqualTo(workspace.row("old.png"));
    assertThat(workspace.ok("upgrade @old.mm").out())
        .startsWith("# Slides.")
        .contains("float by: 0 - 9");
  }

  @Test
  void aScriptWithAnErrorIsLeftAsItWas() throws IOException {
    var workspace = new Workspace(folder);
    workspace.text("old.mm", "origVal(nowhere)");
    assertThat(workspace.run("upgrade @old.mm -o @old.mm").err()).contains("old.mm:1:9: error");
    assertThat(workspace.run("upgrade @old.mm --dialect 2").err())
        .contains("no version of MathMap");
    assertThat(workspace.path("old.mm")).hasContent("origVal(nowhere)");
  }

  @Test
  void aShaderStaysAsItIs() throws IOException {
    var moire = new Workspace(folder);
    String shader = "void mainImage(out vec4 c, in vec2 p) { c = vec4(0.2); }";
    moire.text("grey.glsl", shader);

    assertThat(moire.ok("upgrade @grey.glsl").out().strip()).isEqualTo(shader);
    moire.ok("render @grey.glsl --dialect 1.2 -s 1x1 -o @out.png");
    assertThat(moire.row("out.png")).containsExactly(51);
  }
}
