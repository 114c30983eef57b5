package dev.moire.internal.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.Rgba;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RandTest {
  private static final String DRAWS =
      """
      filter again () grayColor(rand(0, 1)) end
      filter f ()
        n = 0;
        while rand(0, 1) < 0.7 do n = n + 1 end;
        if x > 0 then rand(0, 1) end;
        rgba:[n, rand(0, 1), again(xy)[0], again(xy)[0]]
      end
      """;

  @Test
  void drawsAreUniformBetweenTheBounds() {
    int[] counts = new int[8];
    for (Rgba pixel : TestRender.of("grayColor(rand(-3, 5))").size(200, 200).pixels()) {
      counts[(int) Math.floor(pixel.red()) + 3]++;
    }

    // Five standard deviations.
    assertThat(Arrays.stream(counts)).allSatisfy(count -> assertThat(count).isBetween(4670, 5330));
  }

  @Test
  void everyPixelCallAndIterationDrawsAfresh() {
    String body =
        "v = [0, 0]; for i = 0..1 do v[i] = rand(0, 1) end; rgba:[v[0], v[1], rand(0, 1), rand(0,"
            + " 1)]";

    assertThat(TestRender.of(body).pixels())
        .flatMap(Rgba::red, Rgba::green, Rgba::blue, Rgba::alpha)
        .doesNotHaveDuplicates();
    assertThat(TestRender.of(DRAWS).pixels())
        .flatMap(Rgba::blue, Rgba::alpha)
        .doesNotHaveDuplicates();
  }

  @Test
  void theSeedAndTheFrameDecideTheDraws() {
    List<Rgba> first = TestRender.of(DRAWS).pixels();

    assertThat(TestRender.of(DRAWS).pixels()).isEqualTo(first);
    assertThat(TestRender.of(DRAWS).frame(1).pixels()).doesNotContainAnyElementsOf(first);
    for (long seed : new long[] {1, 1L << 32}) {
      assertThat(TestRender.of(DRAWS).settings(s -> s.withSeed(seed)).pixels())
          .doesNotContainAnyElementsOf(first);
    }
  }

  @Test
  void neitherThreadsNorTilesChangeADraw() {
    TestRender render = TestRender.of(DRAWS).size(300, 150);
    List<Rgba> whole = render.control(c -> c.withThreads(1)).pixels();

    assertThat(render.control(c -> c.withThreads(5)).pixels()).isEqualTo(whole);
    assertThat(render.pixels(141, 77, 23, 1))
        .isEqualTo(whole.subList(77 * 300 + 141, 77 * 300 + 164));
  }
}
