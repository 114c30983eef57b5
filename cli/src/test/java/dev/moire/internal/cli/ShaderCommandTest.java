package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shaders of the manual, through the command line. */
class ShaderCommandTest {
  private Workspace moire;

  @BeforeEach
  void saveTheManualsShaders(@TempDir Path folder) throws IOException {
    moire = new Workspace(folder);
    Matcher example =
        Pattern.compile("(?s)This is `([\\w.]+)`:\\s+```glsl\\n(.*?)```")
            .matcher(Files.readString(Path.of("../docs/shaders.md")));
    while (example.find()) {
      // As an editor on Windows saves it.
      moire.text("shaders/" + example.group(1), "\uFEFF" + example.group(2).replace("\n", "\r\n"));
    }
    moire.greys("a.png", 10, 20, 30, 40);
    moire.greys("b.png", 200, 210, 220, 230);
  }

  @Test
  void aFolderOfShadersJoinsTheLibrary() throws IOException {
    moire.text("shaders/package.json", "{}");
    Workspace.Result list = moire.ok("list -L @shaders");
    assertThat(list.out()).contains("rings", "blinds", "echo");
    assertThat(list.err()).isEmpty();
    assertThat(moire.ok("describe echo -L @shaders").out()).contains("Leaves trails", "fade");
    assertThat(moire.ok("explain rings -L @shaders --stage slices").out())
        .contains("init_y", "atan2");
  }

  @Test
  void aTransitionTakesTwoInputsInAChainAndInAScript() throws IOException {
    moire.ok("render @shaders/blinds.glsl @a.png @b.png -Dslats=1 --then invert -o @chain.png");
    assertThat(moire.row("chain.png")).containsExactly(55, 45, 225, 215);
    moire.ok(
        "render -L @shaders @a.png -o @script.png -e", "blinds(invert(in), in, slats := 1, xy)");
    assertThat(moire.row("script.png")).containsExactly(10, 20, 225, 215);
  }

  @Test
  void timeIsTheOptionInAStillAndSecondsInAnAnimation() throws IOException {
    moire.text("clock.frag", "void mainImage(out vec4 c, vec2 p) { c = vec4(iTime / 255.); }");
    moire.ok("render @clock.frag -s 1x1 --time 42 -o @still.png");
    assertThat(moire.row("still.png")).containsExactly(42);
    moire.ok("render @clock.frag -s 1x1 --frames 4 --fps 0.1 -o @%d.png");
    assertThat(moire.row("3.png")).containsExactly(30);
  }

  @Test
  void aPersistentBufferFadesThroughAnAnimationAndFeedsTheNextStep() throws IOException {
    moire.ok(
        "render -e grayColor(frame==0) --then @shaders/echo.fs -Dfade=0.2 --then invert -s 2x2"
            + " --frames 2 -o @%d.png");
    assertThat(moire.row("1.png")).containsOnly(204);
  }

  @Test
  void anExportOfShadertoysIsAFilterAndNoPreset() throws IOException {
    moire.text(
        "toy.json",
        """
        [{"renderpass": [{"type": "image", "inputs": [{"channel": 0, "type": "texture", "id": "x"}],
          "code": "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, 1. - p / iResolution.xy); }"}]}]\
        """);
    moire.ok("batch @toy.json @a.png -o @out");
    assertThat(moire.row("out/a.png")).containsExactly(40, 30, 20, 10);
  }

  @Test
  void anImportedImageIsReadUnlessAnotherIsGiven() throws IOException {
    moire.text(
        "paper.fs",
        "/*{\"IMPORTED\": {\"paper\": {\"PATH\": \"b.png\"}}}*/ void main() { gl_FragColor ="
            + " IMG_THIS_PIXEL(paper); }");
    moire.ok("render @paper.fs -o @own.png");
    assertThat(moire.row("own.png")).startsWith(200);
    moire.ok("render @paper.fs -Dpaper=@a.png -o @given.png");
    assertThat(moire.row("given.png")).startsWith(10);
  }
}
