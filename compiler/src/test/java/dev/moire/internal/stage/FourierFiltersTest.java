package dev.moire.internal.stage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.builtin.NativeFilter;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.visnow.jlargearrays.ConcurrencyUtils;

class FourierFiltersTest {

  /** Powers of two, small factors and large primes each take another algorithm. */
  static Stream<Arguments> sizes() {
    int[][] sizes = {
      {1, 1}, {2, 1}, {1, 6}, {3, 2}, {4, 8}, {16, 5}, {9, 7}, {14, 10}, {211, 1}, {2, 223},
      {422, 1}
    };
    return Arrays.stream(sizes).map(size -> Arguments.of(size[0], size[1]));
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void convolveIsTheCyclicSumWithAShiftedKernel(int width, int height) {
    Grid image = Grid.random(width, height, 1);
    Grid kernel = Grid.random(width, height, 2);
    Grid raw =
        Grid.of(
            width,
            height,
            (i, j, c) ->
                sum(
                    image,
                    (m, n) ->
                        kernel.flat(n * width + m - centre(image), c)
                            * image.at(
                                Math.floorMod(i - m, width), Math.floorMod(j - n, height), c)));
    Grid normalised =
        Grid.of(
            width,
            height,
            (i, j, c) ->
                c == 3
                    ? image.at(i, j, c)
                    : raw.at(i, j, c) / sum(image, (m, n) -> kernel.at(m, n, c)));
    List<Grid> images = List.of(image, kernel);
    assertThat(Grid.filtered(NativeFilter.CONVOLVE, images, 0, 0).distance(raw)).isLessThan(1e-5);
    assertThat(Grid.filtered(NativeFilter.CONVOLVE, images, 1, 1).distance(normalised))
        .isLessThan(1e-7);
  }

  @Test
  void normalisingAKernelThatSumsToZeroGivesNan() {
    Grid kernel = Grid.of(6, 5, (i, _, _) -> i % 2 - 0.5);
    List<Grid> images = List.of(Grid.random(6, 5, 3), kernel);
    assertThat(Grid.filtered(NativeFilter.CONVOLVE, images, 1, 0).samples())
        .allMatch(sample -> sample.isNaN());
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void halfConvolveScalesHalfTheSpectrumAndMirrorsIt(int width, int height) {
    Grid image = Grid.random(width, height, 4);
    Grid mask = Grid.random(width, height, 5);
    Grid real = spectrum(image, 0);
    Grid imaginary = spectrum(image, Math.PI / 2);
    Grid expected =
        Grid.of(
            width,
            height,
            (i, j, c) ->
                sum(
                    image,
                    (m, n) -> {
                      int place =
                          m <= width / 2
                              ? n * width + m
                              : (height - n) % height * width + width - m;
                      double angle = angle(image, i * m, j * n);
                      return mask.flat(place + centre(image), c)
                          * (real.at(m, n, c) * Math.cos(angle)
                              - imaginary.at(m, n, c) * Math.sin(angle))
                          / (width * height);
                    }));
    List<Grid> images = List.of(image, mask);
    assertThat(Grid.filtered(NativeFilter.HALF_CONVOLVE, images, 0).distance(expected))
        .isLessThan(1e-7);
    Grid sparing = Grid.of(width, height, (i, j, c) -> (c == 3 ? image : expected).at(i, j, c));
    assertThat(Grid.filtered(NativeFilter.HALF_CONVOLVE, images, 1).distance(sparing))
        .isLessThan(1e-7);
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void visualizeShowsMagnitudesAroundTheCentre(int width, int height) {
    Grid image = Grid.random(width, height, 6);
    Grid real = spectrum(image, 0);
    Grid imaginary = spectrum(image, Math.PI / 2);
    Grid expected =
        Grid.of(
            width,
            height,
            (i, j, c) -> {
              int n = Math.floorMod(j - height / 2, height);
              int m = Math.abs(i - width / 2) + (width % 2 == 0 && i >= width / 2 ? 1 : 0);
              return Math.hypot(real.at(m, n, c), imaginary.at(m, n, c))
                  / Math.sqrt(width * height);
            });
    List<Grid> images = List.of(image);
    assertThat(Grid.filtered(NativeFilter.VISUALIZE_FFT, images, 0).distance(expected))
        .isLessThan(1e-6);
    Grid opaque = Grid.of(width, height, (i, j, c) -> c == 3 ? 1 : expected.at(i, j, c));
    assertThat(Grid.filtered(NativeFilter.VISUALIZE_FFT, images, 1).distance(opaque))
        .isLessThan(1e-6);
  }

  @Test
  void aLongTransformInManyTasksIsRightAndStartsNoThreadOfTheLibrarys() {
    int width = 1 << 15;
    Grid image = Grid.random(width, 3, 7);
    Grid impulse =
        Grid.of(width, 3, (i, j, _) -> j * width + i == 3 * width - centre(image) + 5 ? 1 : 0);
    Grid moved = Grid.of(width, 3, (i, j, c) -> image.at(Math.floorMod(i - 5, width), j, c));
    assertThat(Grid.filtered(NativeFilter.CONVOLVE, List.of(image, impulse), 1, 0).distance(moved))
        .isLessThan(1e-7);
    assertThat(ConcurrencyUtils.getThreadPool())
        .isInstanceOfSatisfying(
            ThreadPoolExecutor.class, pool -> assertThat(pool.getLargestPoolSize()).isZero());
  }

  /** A term of a sum over all pixels. */
  @FunctionalInterface
  private interface Term {
    double at(int column, int row);
  }

  private static double sum(Grid image, Term term) {
    return IntStream.range(0, image.width() * image.height())
        .mapToDouble(pixel -> term.at(pixel % image.width(), pixel / image.width()))
        .sum();
  }

  /** The real part of the transform, or with a phase of π/2 the imaginary part. */
  private static Grid spectrum(Grid image, double phase) {
    return Grid.of(
        image.width(),
        image.height(),
        (m, n, c) ->
            sum(image, (i, j) -> image.at(i, j, c) * Math.cos(angle(image, i * m, j * n) + phase)));
  }

  private static double angle(Grid image, int across, int down) {
    return 2 * Math.PI * ((double) across / image.width() + (double) down / image.height());
  }

  private static int centre(Grid image) {
    return image.height() / 2 * image.width() + image.width() / 2;
  }
}
