package dev.moire.internal.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.jit.Cpu;
import dev.moire.internal.jit.Target;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlurTest {
  private static final BlurKernel KERNEL = new BlurKernel(new PassCache(Cpu.HOST));

  @AfterAll
  static void close() {
    KERNEL.code().close();
  }

  @ParameterizedTest
  @CsvSource({
    "37,23,0.51,0.51",
    "37,23,3,1.2",
    "2,2,1,1",
    "70,9,12,40",
    "8,16,2,2",
    "5,131,300,7",
    "67,66,4,4",
    "9,400,1,11",
    "3,700,1,140"
  })
  void twoDeviationsOfHalfAPixelOrMoreUseDerichesWeights(
      int width, int height, double across, double down) {
    Grid image = Grid.random(width, height, 1);
    Grid expected =
        weigh(image, deriche(across), deriche(down), (int) (12 * Math.max(across, down)));
    assertThat(blur(image, across, down).distance(expected)).isLessThan(3e-6);
  }

  @ParameterizedTest
  @CsvSource({
    "37,23,0.4,0.4",
    "37,23,0.49,3",
    "37,23,0,7.9",
    "70,3,2.5,0",
    "3,70,0.05,0.2",
    "9,9,0,0",
    "20,1,3,0",
    "1,20,0,3"
  })
  void aNarrowDeviationMakesBothAxesSampledGaussians(
      int width, int height, double across, double down) {
    Grid image = Grid.random(width, height, 2);
    Grid expected = weigh(image, sampled(across), sampled(down), 30);
    assertThat(blur(image, across, down).distance(expected)).isLessThan(1e-6);
  }

  @ParameterizedTest
  @ValueSource(doubles = {8.1, 30, 200})
  void aWideBlurOfOneAxisIsWithinAThousandthOfTheSampledGaussian(double deviation) {
    Grid edge = Grid.of(300, 2, (i, j, c) -> i > 40 * (c + j) ? 1 : 0);
    Grid expected = weigh(edge, sampled(deviation), sampled(0), 700);
    assertThat(blur(edge, deviation, 0).distance(expected)).isLessThan(0.001);
  }

  @Test
  void aSmallBlurDoesNotBrightenAFlatImage() {
    Grid flat = Grid.of(12, 12, (_, _, _) -> 0.5);
    assertThat(blur(flat, 0.4, 0.4).distance(flat)).isLessThan(2e-7);
  }

  @Test
  void floatsStayAccurateForThousandsOfPixels() {
    Grid edge = Grid.of(6000, 2, (i, _, _) -> i < 2000 ? 1 : 0);
    Grid blurred = blur(edge, 1500, 1);
    double gain = IntStream.rangeClosed(-20, 20).mapToDouble(deriche(1)).sum();
    for (int column = 0; column < 6000; column += 250) {
      double expected = IntStream.range(column - 1999, 30_000).mapToDouble(deriche(1500)).sum();
      assertThat(blurred.at(column, 0, 0)).isCloseTo(gain * expected, within(5e-5));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e9, 1e38, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
  void anEndlessBlurGivesTheMeanOfTheEnds(double deviation) {
    Grid image = Grid.random(19, 5, 3);
    Grid expected = Grid.of(19, 5, (_, j, c) -> (image.at(0, j, c) + image.at(18, j, c)) / 2);
    assertThat(blur(image, deviation, 0).distance(expected)).isLessThan(1e-6);
  }

  @Test
  void aDeviationOfNanCountsAsZero() {
    Grid image = Grid.random(19, 5, 4);
    assertThat(blur(image, Double.NaN, 2)).isEqualTo(blur(image, 0, 2));
    assertThat(blur(image, Double.NaN, Double.NaN)).isEqualTo(image);
  }

  @ParameterizedTest
  @ValueSource(floats = {0, 0.3f, Float.POSITIVE_INFINITY, Float.NaN})
  void aSinglePixelStaysAsItIs(float deviation) {
    Grid pixel = Grid.random(1, 1, 5);
    assertThat(blur(KERNEL, work(pixel, deviation, deviation, Edge.COLOR), pixel, 1, 1))
        .isEqualTo(pixel);
  }

  @ParameterizedTest
  @CsvSource({"0.1,0.2", "0,0.05", "0.03,0.001"})
  void threadsAndStripsChangeNoBit(float horizontal, float vertical) {
    Grid image = Grid.random(150, 183, 6);
    for (Edge edge : List.of(Edge.COLOR, Edge.WRAP)) {
      Stage.Blur work = work(image, horizontal, vertical, edge);
      assertThat(blur(KERNEL, work, image, 3, 1)).isEqualTo(blur(KERNEL, work, image, 1, 1000));
    }
  }

  @ParameterizedTest
  @CsvSource({"0.1,0.2", "0.03,0.001"})
  void codeForAnOlderCpuDiffersOnlyByRounding(float horizontal, float vertical) {
    assumeTrue(Target.of(Cpu.SSE2).runsHere());
    Grid image = Grid.random(45, 27, 8);
    Stage.Blur work = work(image, horizontal, vertical, Edge.COLOR);
    try (var code = new PassCache(Cpu.SSE2)) {
      var older = new BlurKernel(code);
      assertThat(blur(older, work, image, 1, 1).distance(blur(KERNEL, work, image, 1, 1)))
          .isLessThan(1e-6);
    }
  }

  @ParameterizedTest
  @CsvSource({"37,23,2,3", "21,140,9,6", "6,5,4,3", "31,40,0.4,3", "5,4,0,3", "30,9,6,0"})
  void aBlurThatWrapsIsTheMiddleOfTheBlurOfItsTiling(
      int width, int height, double across, double down) {
    Grid image = Grid.random(width, height, 9);
    int left = width * (int) Math.ceil(10 * across / width);
    int top = height * (int) Math.ceil(10 * down / height);
    Grid tiling =
        blur(
            Grid.of(
                width + 2 * left,
                height + 2 * top,
                (i, j, c) -> image.at(i % width, j % height, c)),
            across,
            down);
    Stage.Blur work = work(image, share(across, width), share(down, height), Edge.WRAP);
    assertThat(
            blur(KERNEL, work, image, 2, 1)
                .distance(Grid.of(width, height, (i, j, c) -> tiling.at(left + i, top + j, c))))
        .isLessThan(3e-6);
  }

  @Test
  void eachRowIsAskedForOnceAndOnlyAReachAhead() {
    Grid image = Grid.random(4, 2000, 10);
    List<Integer> asked = new ArrayList<>();
    try (var blur = new Blur(KERNEL, work(image, 1, share(5, 2000), Edge.COLOR), 16);
        var strip = PixelBuffer.allocate(4, 16, PixelFormat.F32)) {
      for (int top = 0; top < 1000; top += 16) {
        blur.fill(
            top,
            Strip.of(strip),
            (row, part) -> {
              asked.add(row);
              part.memory().fill((byte) 0);
            },
            new TestWorkers(1));
        assertThat(asked.getLast()).isLessThanOrEqualTo(top + 8 * 5 + 16);
        assertThat(blur.bytes()).isLessThan(100 * strip.rowBytes());
      }
    }
    assertThat(asked).doesNotHaveDuplicates();
  }

  @Test
  void theTailOfABlurNeverBecomesDenormal() {
    Grid line = Grid.of(400, 2, (i, _, _) -> i == 3 ? 1 : 0);
    assertThat(blur(line, 3, 1).samples())
        .allMatch(sample -> sample == 0 || Math.abs(sample) >= Float.MIN_NORMAL);
  }

  @Test
  void anImageOfAnotherSizeIsRefused() {
    List<Grid> images = List.of(Grid.random(4, 4, 7), Grid.random(4, 3, 7));
    assertThatThrownBy(() -> Grid.filtered(NativeFilter.CONVOLVE, images, 0, 0))
        .isInstanceOf(IllegalArgumentException.class);
  }

  /** Deviations are in pixels. */
  private static Grid blur(Grid image, double across, double down) {
    Stage.Blur work =
        work(image, share(across, image.width()), share(down, image.height()), Edge.COLOR);
    return blur(KERNEL, work, image, 2, 1);
  }

  private static float share(double pixels, int side) {
    return (float) (2 * pixels / Math.max(1, side - 1));
  }

  private static Stage.Blur work(Grid image, float horizontal, float vertical, Edge edge) {
    RenderSettings settings = RenderSettings.DEFAULT.withEdges(edge, edge);
    return new Stage.Blur(
        Frame.still(new Picture.Unset(), image.width(), image.height(), settings),
        horizontal,
        vertical);
  }

  private static Grid blur(
      BlurKernel kernel, Stage.Blur work, Grid image, int threads, int stripRows) {
    try (var blur = new Blur(kernel, work, stripRows);
        PixelBuffer source = image.toBuffer();
        PixelBuffer result = PixelBuffer.allocate(image.width(), image.height(), PixelFormat.F32)) {
      blur.fill(
          0,
          Strip.of(result),
          (top, strip) -> strip.memory().copyFrom(source.rows(top, strip.rows())),
          new TestWorkers(threads));
      return Grid.read(result);
    }
  }

  private static IntToDoubleFunction deriche(double deviation) {
    return k -> {
      double z = Math.abs(k) / deviation;
      return ((1.6803 * Math.cos(0.6318 * z) + 3.735 * Math.sin(0.6318 * z)) * Math.exp(-1.783 * z)
              - (0.6803 * Math.cos(1.997 * z) + 0.2598 * Math.sin(1.997 * z))
                  * Math.exp(-1.723 * z))
          / (deviation * Math.sqrt(2 * Math.PI));
    };
  }

  private static IntToDoubleFunction sampled(double deviation) {
    int radius = (int) Math.ceil(deviation * Math.sqrt(2 * Math.log(255)));
    IntToDoubleFunction bell = k -> k == 0 ? 1 : Math.exp(-k * k / (2 * deviation * deviation));
    double sum = IntStream.rangeClosed(-radius, radius).mapToDouble(bell).sum();
    return k -> Math.abs(k) <= radius ? bell.applyAsDouble(k) / sum : 0;
  }

  private static Grid weigh(
      Grid image, IntToDoubleFunction across, IntToDoubleFunction down, int radius) {
    return weighAndTranspose(weighAndTranspose(image, across, radius), down, radius);
  }

  private static Grid weighAndTranspose(Grid image, IntToDoubleFunction weight, int radius) {
    double[] weights = IntStream.rangeClosed(0, radius).mapToDouble(weight).toArray();
    return Grid.of(
        image.height(),
        image.width(),
        (row, column, channel) -> {
          double sum = 0;
          for (int k = -radius; k <= radius; k++) {
            sum +=
                weights[Math.abs(k)]
                    * image.at(Math.clamp(column + k, 0, image.width() - 1), row, channel);
          }
          return sum;
        });
  }
}
