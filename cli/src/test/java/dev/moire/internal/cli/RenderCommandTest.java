package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.scene.Cancellation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderCommandTest extends WorkspaceTest {
  @Test
  void aNamedFilterRendersSilentlyAtItsInputsSize() throws IOException {
    Workspace.Result result = moire.ok("render lift @in.png -Dlevels=1 -Dlevels=5 -o @out.png");

    assertThat(moire.row("out.png")).containsExactly(15, 25, 105);
    assertThat(result.out() + result.err()).isEmpty();
  }

  @Test
  void eachStepOfAChainHasItsOwnValuesAndNothingIsClampedBetween() throws IOException {
    moire.ok(
        "render times @in.png -Dfactor=3 -o @out.png --then lift -Dlevels=-100 --then -e",
        "in(-xy)");

    assertThat(moire.row("out.png")).containsExactly(200, 0, 0);
  }

  @Test
  void inputsFillTheImageParametersThatAreStillOpen() throws IOException {
    moire.greys("small.png", 1, 2, 3);

    moire.ok("render minus @in.png @small.png -o @a.png");
    moire.ok("render minus -Din=@in.png @small.png -o @b.png");
    moire.ok("render times @in.png --then minus @small.png -o @c.png");

    assertThat(moire.row("a.png")).containsExactly(9, 18, 97);
    assertThat(moire.row("b.png")).containsExactly(9, 18, 97);
    assertThat(moire.row("c.png")).containsExactly(19, 38, 197);
  }

  @Test
  void anImageOnStandardOutputSendsPrintToStandardError() throws IOException {
    byte[] png = Files.readAllBytes(moire.path("in.png"));

    Workspace.Result piped =
        moire.run(png, new Cancellation(), "render - -o - -e", "print(7); in(xy)");
    Workspace.Result filed = moire.ok("render @in.png -o @out.png -e", "print(7); in(xy)");

    assertThat(ImageIO.read(new ByteArrayInputStream(piped.output().toByteArray())).getRGB(2, 0))
        .isEqualTo(0xff646464);
    assertThat(piped.err()).startsWith("7").hasLineCount(3).isEqualTo(filed.out());
  }

  @Test
  void theDepthIsTheInputsWhereTheFormatAllows() throws IOException {
    moire.ok("render lift @in.png -Dlevels=0.5 --depth 16 -o @deep.png");
    moire.ok("render times @deep.png -o @twice.png");
    moire.ok("render times @deep.png -o @twice.bmp");

    assertThat(moire.row("twice.png")[0]).isCloseTo(21 * 257, within(1));
    assertThat(moire.row("twice.bmp")).containsExactly(21, 41, 201);
  }

  @Test
  void transparencyIsFlattenedOntoTheBackground() throws IOException {
    moire.ok("render -s 1x1 --background #336699 -o @out.bmp -e", "rgbaColor(1, 1, 1, 0)");

    assertThat(moire.image("out.bmp").getRGB(0, 0)).isEqualTo(0xff336699);
  }

  @Test
  void theSeedDecidesWhatRandGives() throws IOException {
    for (String run : List.of("1 -o @a.png", "1 -o @b.png", "2 -o @c.png")) {
      moire.ok("render -s 16x1 -e grayColor(rand(0,1)) --seed " + run);
    }

    assertThat(moire.row("a.png")).isEqualTo(moire.row("b.png")).isNotEqualTo(moire.row("c.png"));
  }

  @Test
  void aSweepFollowsTimeThroughNumberedFrames() throws IOException {
    moire.ok("render lift @in.png -Dlevels=0..40 --frames 4 -o @loop/f%02d.png");
    moire.ok("render lift @in.png -Dlevels=0..40 --frames 3 --no-periodic -o @once/f.png");

    assertThat(moire.files("loop")).containsExactly("f00.png", "f01.png", "f02.png", "f03.png");
    assertThat(moire.row("loop/f03.png")).containsExactly(40, 50, 130);
    assertThat(moire.row("once/f-0002.png")).containsExactly(50, 60, 140);
  }

  @Test
  void aGifHoldsEveryFrame() throws IOException {
    moire.ok("render -s 4x4 --frames 5 -e grayColor(frame/5) -o @out.gif");

    var reader = ImageIO.getImageReadersByFormatName("gif").next();
    try (var in = ImageIO.createImageInputStream(moire.path("out.gif").toFile())) {
      reader.setInput(in);
      assertThat(reader.getNumImages(true)).isEqualTo(5);
      assertThat(reader.read(4).getRGB(0, 0)).isEqualTo(0xffcccccc);
    }
  }

  @Test
  void flagsOverrideAPreset() throws IOException {
    moire.text(
        "p.json",
        """
        {"version": 1, "settings": {"size": "1x1", "sampling": "bilinear"}, "steps": [
          {"filter": "lift", "values": {"levels": 1}},
          {"filter": "absent", "enabled": false},
          {"file": "own/times.mm"},
          {"filter": "lift", "values": {"levels": 2}}]}\
        """);

    moire.ok("render --preset @p.json @in.png -o @a.png");
    moire.ok("render --preset @p.json @in.png -o @b.png -s 3x1 -Dfactor=1 -D3.levels=50");

    assertThat(moire.row("a.png")).containsExactly(44);
    assertThat(moire.row("b.png")).containsExactly(61, 71, 151);
    assertThat(moire.run("render --preset @p.json @in.png -o @c.png -Dlevels=5").err())
        .contains("-D1.levels or -D3.levels");
  }

  @Test
  void aTimeoutLeavesTheOldOutputAndNothingElse() throws IOException {
    moire.text("out/out.png", "old");

    Workspace.Result result =
        moire.run("render --timeout 0.2 -o @out/out.png -e", "while 1 do 0 end; grayColor(0)");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err())
        .isEqualToIgnoringNewLines("moire: error: the render timed out after 0.2 s");
    assertThat(moire.files("out")).containsExactly("out.png");
    assertThat(moire.path("out/out.png")).hasContent("old");
  }

  @Test
  void anInterruptedRenderEndsSilently() {
    var cancellation = new Cancellation();
    cancellation.cancel();

    Workspace.Result result = moire.run(new byte[0], cancellation, "render lift @in.png -o @o.png");

    assertThat(result.status()).isEqualTo(130);
    assertThat(result.err()).isEmpty();
    assertThat(moire.path("o.png")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          lift @in.png -Dlevel=1 -o @o.png        | 2 | no parameter 'level'; did you mean 'levels'?
          lift @in.png -Dlevels=1,5 -o @o.png     | 2 | levels  float 0 to 100 (10): How many.
          lift @in.png -Dlevels=1...5 -o @o.png   | 2 | write a sweep like
          lift @in.png -Dlevels -o @o.png         | 2 | name=value
          lift -o @o.png                          | 2 | lift needs an image for 'in'
          lift @in.png @in.png -o @o.png          | 2 | 2 inputs given
          minus - - -o @o.png                     | 2 | standard input
          lift @in.png                            | 2 | an output is needed
          lift @in.png -o --strip                 | 2 | --output needs a value
          lift @in.png -o @o.heic                 | 2 | o.heic: the name must end in
          lift @in.png -o @o.mp4                  | 2 | --frames
          lift @in.png -o @o.jpg --depth 16       | 2 | JPEG cannot hold 16-bit
          lift @in.png -o @o.png -s 0x5           | 2 | --size:
          lift @in.png -o @o.png --time NaN       | 2 | --time: 'NaN' is not a number
          lift @in.png -o @o.png --qualty 3       | 2 | did you mean --quality?
          lift @in.png -o @o.png --fps 3          | 2 | --frames
          @in.png lift -o @o.png                  | 2 | in.png is an image; a filter must come before
          lift @in.png --then -o @o.png           | 2 | --then: a filter or -e SCRIPT must follow
          lift @in.png –o @o.png                  | 2 | starts with a typographic dash
          lfit @in.png -o @o.png                  | 1 | did you mean 'lift'?
          @none.mm @in.png -o @o.png              | 1 | none.mm: no such file
          lift @none.png -o @o.png                | 1 | none.png: no such file
          lift @own/lift.mm -o @o.png             | 1 | own/lift.mm:
          lift @in.png -o @none/o.png             | 1 | none/o.png: its folder does not exist
          lift @in.png -o @o.png -L @none         | 1 | none: no such folder
          lift @in.png -o @o.png --max-pixels 2   | 1 | in.png:
          lift @in.png -o @o.png -s 50000x50000   | 1 | --max-pixels
          -e in(xy)+ @in.png -o @o.png            | 1 | <script>:1:8: error:
          """)
  void aMistakeIsNamedAndWritesNothing(String line, int status, String message) throws IOException {
    List<String> before = moire.files("");

    Workspace.Result result = moire.run("render " + line);

    assertThat(result.err()).contains(message).doesNotContain("Exception");
    assertThat(result.status()).isEqualTo(status);
    assertThat(result.out()).isEmpty();
    assertThat(moire.files("")).isEqualTo(before);
  }
}
