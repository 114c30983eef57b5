package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a script can read beside single images: statistics, frames, tables, stacks and text. */
class ScriptInputsTest extends WorkspaceTest {
  private static final String INVERTING =
      "1 1 1\n0 1 1\n1 0 1\n0 0 1\n1 1 0\n0 1 0\n1 0 0\n0 0 0\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mean(in)                          | 43
          minimum(in)                       | 10
          maximum(in)                       | 100
          percentile(in, 0.5)               | 20
          mean(lift(in, 7))                 | 50
          percentile(layer(times(in)), 0.9) | 200
          """)
  void aStatisticIsThatOfTheWholeImage(String formula, int level) throws IOException {
    moire.ok("render @in.png -o @out.png -e", formula);

    assertThat(moire.row("out.png")).containsOnly(level);
  }

  @ParameterizedTest
  @CsvSource({"mean(in), -s 1x1, 43", "maximum(in), --fit 2x2, 100", "minimum(in), -s 30x, 10"})
  void aFileIsMeasuredOnItsOwnPixelsAtAnySizeOfTheOutput(String formula, String size, int level)
      throws IOException {
    moire.ok("render @in.png " + size + " -o @out.png -e", formula);
    assertThat(moire.row("out.png")).containsOnly(level);
  }

  @Test
  void aStatisticIsTheSameForAnyNumberOfThreads() throws IOException {
    String formula =
        "rgba:[fract(mean(clouds())[0 .. 1] * 1e5), fract(percentile(clouds(), 0.3).b * 1e5), 1]";
    moire.ok("render -s 300x700 --threads 1 -o @one.png -e", formula);
    moire.ok("render -s 300x700 --threads 5 -o @five.png -e", formula);

    assertThat(moire.path("one.png")).hasSameBinaryContentAs(moire.path("five.png"));
  }

  @Test
  @Timeout(30)
  void aLoopOverLayersMayMeasureEachOfThem() throws IOException {
    moire.ok(
        "render @in.png -o @out.png -e",
        "state = layer(in); for i = 1 .. 3000 do state = layer(lift(state, 50 - mean(state).r *"
            + " 255)) end; state(xy)");

    assertThat(moire.row("out.png")).containsExactly(17, 27, 107);
  }

  @Test
  void eachFrameOfAnAnimationReadsTheOneBeforeIt() throws IOException {
    moire.text(
        "own/rise.mm", "filter rise (image in) grayColor(previous(xy).r + in(xy).r / 2) end");

    moire.ok("render rise @in.png --then lift --frames 3 -o @f%d.png");

    assertThat(moire.row("f0.png")).containsExactly(15, 20, 60);
    assertThat(moire.row("f2.png")).containsExactly(25, 40, 160);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "LUT_3D_SIZE 2\n" + INVERTING,
        "\uFEFFTITLE \"A look\"\r\n# A comment\r\n\r\nLUT_3D_SIZE 2\r\n" + INVERTING,
        "LUT_3D_SIZE 2\nDOMAIN_MIN 0 0 0\nDOMAIN_MAX 1.0 1.0 1.0 # the usual\n" + INVERTING,
        "LUT_1D_SIZE 3\nDOMAIN_MAX 2 2 2\n1 1 1\n0 0 0\n-1e0 -1 -1"
      })
  void aCubeFileGradesHoweverItWasSaved(String cube) throws IOException {
    moire.text("look.cube", cube.startsWith("\uFEFF") ? cube.replaceAll("\r?\n", "\r\n") : cube);

    moire.ok("render apply_lut @in.png -Dlook=@look.cube -o @out.png");

    assertThat(moire.row("out.png")).containsExactly(245, 235, 155);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          0 0 0                                | line 1: LUT_3D_SIZE or LUT_1D_SIZE must come before
          LUT_3D_SIZE 1                        | line 1: the size must be a whole number from 2 to 256
          LUT_3D_SIZE 2/0 0 0                  | line 2: the file ends after 1 of its 8 entries
          LUT_1D_SIZE 2/0 0 0/1 1              | line 3: expected 3 numbers but found 2
          LUT_1D_SIZE 2/0 0 0/0,5 1 1          | line 3: '0,5' is not a number; the decimal mark
          LUT_1D_SIZE 2/0 0 0/1 1 1/1 1 1      | line 4: there is more than the 2 entries
          LUT_1D_SIZE 2/DOMAIN_MIN 2 2 2/0 0 0 | line 2: the domain's minimum must be below
          LUT_1D_SIZE 2/0 0 0/1 1 1/TITLE x    | line 4: TITLE must come before the entries
          SIZE 2                               | line 1: 'SIZE' is no keyword
          """)
  void aMalformedCubeFileGetsItsLineAndCause(String lines, String message) throws IOException {
    moire.text("look.cube", lines.replace('/', '\n'));

    assertThat(moire.run("render apply_lut @in.png -Dlook=@look.cube -o @out.png").err())
        .contains("look.cube: " + message)
        .hasLineCount(1);
  }

  @Test
  void aPhotoIsNoLookupTable() {
    assertThat(moire.run("render apply_lut @in.png @in.png -o @out.png").err())
        .contains("'look' needs a .cube file or a Hald image");
  }

  @Test
  void anImagesParameterTakesEveryInput() throws IOException {
    moire.greys("b.png", 40, 50, 130);
    moire.greys("c.png", 100, 200, 10);

    moire.ok("render stack_mean @in.png @b.png @c.png --then lift -o @three.png");
    moire.ok("render stack_mean @in.png -o @one.png");

    assertThat(moire.row("three.png")).containsExactly(60, 100, 90);
    assertThat(moire.row("one.png")).containsExactly(10, 20, 100);
  }

  @Test
  void aTextIsAnImageThatAPresetKeeps() throws IOException {
    moire.ok(
        "render solid -Dcolour=#000 -s 60x40 --then watermark -Dlayer=text:H -Dplace=0,0"
            + " -Dopacity=1 -Dsize=1.6 --save-preset @p.json");

    moire.ok("render @p.json -o @out.png");

    BufferedImage out = moire.image("out.png");
    assertThat(out.getRGB(30, 19)).as("the bar").isEqualTo(0xffffffff);
    assertThat(out.getRGB(30, 8)).as("above the bar").isEqualTo(0xff000000);
    assertThat(moire.run("render watermark @in.png -Dlayer=text: -o @no.png").err())
        .contains("the text is empty");
  }
}
