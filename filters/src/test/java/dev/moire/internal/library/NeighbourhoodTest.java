package dev.moire.internal.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.Rgba;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Filters that rank or combine several pixels, against the same rule in plain loops. */
class NeighbourhoodTest {
  private static final int WIDTH = 48;
  private static final int HEIGHT = 32;
  private static final Raster NOISE = Raster.noise(WIDTH, HEIGHT, 4);

  @ParameterizedTest
  @CsvSource({
    "median, 1, 4",
    "median reach=2, 2, 12",
    "median reach=5, 5, 60",
    "erode shape=square radius=0.125, 2, 0",
    "dilate shape=square radius=0.125, 2, 24"
  })
  void eachChannelTakesTheValueOfItsRankInASquare(String words, int reach, int rank) {
    int side = 2 * reach + 1;
    Raster expected =
        Raster.painted(
            WIDTH,
            HEIGHT,
            (column, row) ->
                ranked(
                    IntStream.range(0, side * side)
                        .mapToObj(
                            k -> clamped(NOISE, column + k % side - reach, row + k / side - reach))
                        .toList(),
                    rank));

    assertThat(Trial.of(words).on(NOISE).render().worstDifference(expected)).isLessThan(1e-4);
  }

  @Test
  void aPointGrowsIntoAnOctagon() {
    Raster point = Raster.painted(61, 61, (column, row) -> grey(column == 30 && row == 30 ? 1 : 0));
    Raster octagon =
        Raster.painted(
            61,
            61,
            (column, row) -> {
              int across = Math.abs(column - 30);
              int up = Math.abs(row - 30);
              return grey(Math.max(across, up) <= 6 && across + up <= 8 ? 1 : 0);
            });

    assertThat(Trial.of("dilate radius=0.2").on(point).render().worstDifference(octagon))
        .isLessThan(1e-4);
  }

  @Test
  void theMedianOfAStackIsTheMiddleOfEachChannel() {
    Raster[] stack =
        IntStream.range(0, 7)
            .mapToObj(seed -> Raster.noise(WIDTH, HEIGHT, seed))
            .toArray(Raster[]::new);
    Raster expected =
        Raster.painted(
            WIDTH,
            HEIGHT,
            (column, row) ->
                ranked(Stream.of(stack).map(photo -> photo.get(column, row)).toList(), 3));

    assertThat(Trial.of("stack_median").on(stack).render().worstDifference(expected))
        .isLessThan(1e-4);
  }

  @Test
  void reactionAndDiffusionFollowGrayAndScott() {
    Trial trial = Trial.of("reaction_diffusion colours=#000,#fff").size(WIDTH, HEIGHT);
    Raster state =
        trial
            .with("generations=0")
            .render()
            .map(drop -> Raster.colour(1 - drop.red() / 2, drop.red() / 2, 0, 1));
    for (int i = 0; i < 30; i++) {
      state = reacted(state);
    }

    // A gradient has 1024 entries of 8 bits.
    assertThat(
            trial
                .with("generations=30")
                .render()
                .worstDifference(state.map(c -> grey(c.green() * 2.5))))
        .isLessThan(Raster.LEVEL + 1 / 1023.0);
  }

  private static Raster reacted(Raster state) {
    return Raster.painted(
        WIDTH,
        HEIGHT,
        (column, row) -> {
          Rgba c = state.get(column, row);
          List<Rgba> sides =
              List.of(
                  clamped(state, column - 1, row),
                  clamped(state, column + 1, row),
                  clamped(state, column, row - 1),
                  clamped(state, column, row + 1));
          double eaten = c.red() * c.green() * c.green();
          double food =
              0.2 * sides.stream().mapToDouble(side -> side.red() - c.red()).sum()
                  - eaten
                  + 0.037 * (1 - c.red());
          double feeder =
              0.1 * sides.stream().mapToDouble(side -> side.green() - c.green()).sum()
                  + eaten
                  - 0.097 * c.green();
          return Raster.colour(c.red() + food, c.green() + feeder, 0, 1);
        });
  }

  private static Rgba ranked(List<Rgba> colours, int rank) {
    ToDoubleFunction<ToDoubleFunction<Rgba>> pick =
        channel -> colours.stream().mapToDouble(channel).sorted().toArray()[rank];
    return Raster.colour(
        pick.applyAsDouble(Rgba::red),
        pick.applyAsDouble(Rgba::green),
        pick.applyAsDouble(Rgba::blue),
        1);
  }

  private static Rgba clamped(Raster picture, int column, int row) {
    return picture.get(Math.clamp(column, 0, WIDTH - 1), Math.clamp(row, 0, HEIGHT - 1));
  }

  private static Rgba grey(double level) {
    return Raster.colour(level, level, level, 1);
  }
}
