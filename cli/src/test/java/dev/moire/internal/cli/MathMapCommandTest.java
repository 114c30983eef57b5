package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class MathMapCommandTest extends WorkspaceTest {
  private static final String SHIFT = "filter f (image in) in(xy + xy:[0.25, 0]) end";

  @Test
  void samplingIsNearestUnlessAskedFor() throws IOException {
    moire.ok("-Din=@in.png --edge wrap", SHIFT, "@nearest.png");
    moire.ok("-i -Din=@in.png --edge wrap", SHIFT, "@smooth.png");

    assertThat(moire.row("nearest.png")).containsExactly(10, 20, 100);
    assertThat(moire.row("smooth.png")[1]).isEqualTo(40);
  }

  @Test
  void anUnknownNameOnlyWarns() throws IOException {
    Workspace.Result result = moire.ok("--script-file=@own/lift.mm -Din=@in.png -Dzoom=2 @out");

    assertThat(result.err()).startsWith("moire: warning: lift has no parameter 'zoom'");
    assertThat(moire.row("out")).containsExactly(20, 30, 110);
  }

  @Test
  void aFilterWithoutAnImageNeedsASize() {
    Workspace.Result result = moire.run("-o", "filter f () grayColor(x) end", "@out.png");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("-s WxH");
  }

  @Test
  void theBenchmarkFlagsRepeatTheRenderAndDropItsOutput() {
    String script = "filter f () print(1); grayColor(x) end";

    assertThat(moire.ok("-s 1x1 --bench-render-count=3", script, "@a.png").out()).hasLineCount(3);
    assertThat(moire.ok("-s 1x1 --bench-render-count=3 --bench-no-output", script, "@b.png").out())
        .hasLineCount(3);
    assertThat(moire.path("a.png")).exists();
    assertThat(moire.path("b.png")).doesNotExist();
  }
}
