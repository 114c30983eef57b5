package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SizesTest extends WorkspaceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lift -s 30x                          | 30x20 | 30x45
          lift -s x11                          | 17x11 | 7x11
          lift -s 50%                          | 30x20 | 20x30
          lift -s auto                         | 60x40 | 40x60
          lift --fit 15x15                     | 15x10 | 10x15
          lift --fit 100x100                   | 60x40 | 40x60
          lift --fill 25x25                    | 25x25 | 25x25
          lift -s 200% --fit 90x1000           | 90x60 | 80x120
          little_planet -s auto --then lift    | 49x49 | 49x49
          little_planet -s auto --fit 30x20    | 20x20 | 20x20
          to_cube_map -Dlayout=strip -s auto   | 120x20 | 120x20
          crop -Dleft=0.5 --then lift          | 30x40 | 20x60
          crop -Dheight=0.5 --then lift -s 30x | 30x10 | 30x23
          """)
  void theSizeIsWorkedOutForEachImageOfABatch(String line, String landscape, String portrait)
      throws IOException {
    paint("in/landscape.png", 60, 40, (_, _) -> 0xff808080);
    paint("in/portrait.png", 40, 60, (_, _) -> 0xff808080);

    moire.ok("render " + line + " --save-preset @p.json");
    moire.ok("batch @p.json @in -o @out");

    assertThat(size("out/landscape.png")).isEqualTo(landscape);
    assertThat(size("out/portrait.png")).isEqualTo(portrait);
  }

  @Test
  void aScriptStatesItsShapeInACommentThatOnlyAutoReads() throws IOException {
    moire.text("wide.mm", "\uFEFF# @shape 4:1\r\nfilter wide () grayColor(1) end\r\n");
    moire.text("round.mm", "# @shape circle\nfilter disc () grayColor(1) end");

    moire.ok("render @wide.mm -s auto --fit 8x8 -o @a.png");
    moire.ok("render @round.mm -s 8x -o @b.png");

    assertThat(List.of(size("a.png"), size("b.png"))).containsExactly("8x2", "8x8");
    assertThat(moire.run("render @round.mm -s auto -o @c.png").err())
        .contains("disc has a bad line '# @shape circle'");
  }

  @Test
  void anySizeOnTheCommandLineReplacesThatOfAPreset() throws IOException {
    moire.ok("render solid --fit 5x5 --save-preset @p.json");

    moire.ok("render @p.json -s 9x -o @a.png");
    moire.ok("render @p.json --fill 7x3 -o @b.png");

    assertThat(List.of(size("a.png"), size("b.png"))).containsExactly("9x9", "7x3");
    assertThat(moire.run("render solid --fit 5x5 --fill 5x5 -o @c.png").err())
        .contains("exclude each other");
    assertThat(moire.run("render solid -s 1e9% -o @c.png").err()).contains("more than 4194304");
  }

  @ParameterizedTest
  @CsvSource({
    "-s 22x22, 128",
    "-s 22x, 128",
    "--fill 22x9, 128",
    "--then crop -Dwidth=0.8 --fill 9x22, 128",
    "--then crop -Dwidth=0.8 -s 22x, 128",
    "--fit 22x22 --linear, 188"
  })
  void stripesAreReducedToTheirMean(String size, int mean) throws IOException {
    paint("stripes.png", 100, 100, (x, _) -> x % 2 == 0 ? 0xff000000 : 0xffffffff);

    moire.ok("render -e in(xy) @stripes.png -o @out.png " + size);

    assertThat(IntStream.of(moire.row("out.png"))).allMatch(level -> Math.abs(level - mean) <= 1);
  }

  @Test
  void aNamedSamplingAndMathMapsFormAreNotFiltered() throws IOException {
    paint("stripes.png", 100, 100, (x, _) -> x % 2 == 0 ? 0xff000000 : 0xffffffff);

    moire.ok("render -e in(xy) @stripes.png -s 22x22 --sampling bilinear -o @a.png");
    moire.ok("-i -s 22x22 -Din=@stripes.png in(xy) @b.png");

    assertThat(moire.row("a.png")).startsWith(0).endsWith(255);
    assertThat(moire.row("b.png")).startsWith(0).endsWith(255);
  }

  /** On a ramp, a pixel shows the level at its centre. */
  @ParameterizedTest
  @CsvSource({
    "-e in(xy) -s 20x, 54.5",
    "-e in(xy) -s 20x2, 52.37",
    "-e in(xy) -s 20x --sampling bicubic, 54.5",
    "twirl -Dangle=0 -s 20x, 54.5",
    "-e in(xy) --fill 10x2, 104.5"
  })
  void onlyAWidthAndHeightLineUpTheCentresOfTheOuterPixels(String line, double sixth)
      throws IOException {
    paint("ramp.png", 200, 20, (x, _) -> 0xff000000 | x * 0x010101);

    moire.ok("render " + line + " @ramp.png --depth 16 -o @out.png");

    assertThat(moire.row("out.png")[5] / 257.0).isCloseTo(sixth, within(0.1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-e in(xy) -s 32x21",
        "-e in(xy) -s 34x23",
        "twirl -Dangle=0 -s 34x23",
        "blur -s 34x23",
        "-e in(xy) -s 250%",
        "twirl -Dangle=0 --fill 400x33"
      })
  void roundingASideLeavesNoPaleBorder(String line) throws IOException {
    paint("dark.png", 300, 200, (_, _) -> 0xff204060);

    moire.ok("render " + line + " @dark.png -o @out.png");

    assertThat(pixels("out.png")).containsOnly(0xff204060);
  }

  @Test
  void aTransparentColourDoesNotTintItsNeighbours() throws IOException {
    paint("mixed.png", 40, 40, (x, _) -> x % 2 == 0 ? 0x00ff0000 : 0xcc0000ff);

    moire.ok("render -e in(xy) @mixed.png -s 25% -o @out.png");

    assertThat(pixels("out.png")).containsOnly(0x660000ff);
  }

  @ParameterizedTest
  @CsvSource({
    "crop -Dleft=0.3 -Dtop=0.25 -Dwidth=0.5 -Dheight=0.6, 18, 10, 31, 24",
    "flip --then flip --then crop -Dleft=0.9 --then -e in(xy), 55, 0, 6, 40",
    "crop -Dleft=0.5 --then crop -Dtop=0.5 -Dwidth=0.5, 31, 20, 15, 20",
    "-e in(xy) --fill 40x40, 10, 0, 40, 40",
    "-e in(xy) --fill 61x15, 0, 12, 61, 15"
  })
  void aCropKeepsWholePixels(String line, int left, int top, int width, int height)
      throws IOException {
    paint("noise.png", 61, 40, (x, y) -> 0xff000000 | new SplittableRandom(x * 99L + y).nextInt());

    moire.ok("render " + line + " @noise.png -o @out.png");

    assertThat(size("out.png")).isEqualTo(width + "x" + height);
    assertThat(pixels("out.png"))
        .isEqualTo(moire.image("noise.png").getRGB(left, top, width, height, null, 0, width));
  }

  @Test
  void aBatchThatDecodesAJpegSmallerGivesNearlyThePixelsOfARender() throws IOException {
    moire.ok("render -s 480x320 -o @big.jpg -e", "grayColor(0.5 + sin(x * 9) * cos(y * 7) / 3)");

    moire.ok("batch lift @big.jpg -s 12.5% -o @quick --format png");
    moire.ok("batch lift @big.jpg -s 12.5% -o @exact --format png --exact");
    moire.ok("render lift @big.jpg -s 12.5% -o @one.png");

    assertThat(pixels("exact/big.png")).isEqualTo(pixels("one.png"));
    assertThat(size("quick/big.png")).isEqualTo("60x40");
    int[] quick = moire.row("quick/big.png");
    int[] one = moire.row("one.png");
    assertThat(IntStream.range(0, 60)).allMatch(x -> Math.abs(quick[x] - one[x]) <= 2);
  }

  private void paint(String name, int width, int height, IntBinaryOperator argb)
      throws IOException {
    var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < width * height; i++) {
      image.setRGB(i % width, i / width, argb.applyAsInt(i % width, i / width));
    }
    Files.createDirectories(moire.path(name).getParent());
    ImageIO.write(image, "png", moire.path(name).toFile());
  }

  private String size(String name) throws IOException {
    return moire.image(name).getWidth() + "x" + moire.image(name).getHeight();
  }

  private int[] pixels(String name) throws IOException {
    BufferedImage image = moire.image(name);
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
