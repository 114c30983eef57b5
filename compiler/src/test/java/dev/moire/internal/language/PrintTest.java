package dev.moire.internal.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PrintTest {
  @Test
  void eachElementGetsSixDecimalsAndASpace() {
    assertThat(TestRender.of("print([1, -0.25, 1234567]); grayColor(0)").size(1, 1).printed())
        .containsExactly("1.000000 -0.250000 1234567.000000 ");
  }

  @Test
  void itsValueIs0() {
    TestRender.assertValue("", "print(xy) + 3", 3);
  }

  @Test
  void itRunsAtEachEvaluationEvenOfAConstant() {
    assertThat(TestRender.of("for i = 1..2 do print(7) end; grayColor(0)").size(5, 3).printed())
        .hasSize(30);
  }

  @Test
  void linesComeInTheOrderOfPixelsAndThenOfEvaluation() {
    String script =
        """
        pixel filter f ()
          n = (Y - y) * W + X + x;
          if round(n) % 97 == 0 then print(round(n)); print(-1) end;
          grayColor(0)
        end
        """;

    assertThat(TestRender.of(script).size(300, 150).control(c -> c.withThreads(4)).printed())
        .containsExactlyElementsOf(
            IntStream.iterate(0, n -> n < 300 * 150, n -> n + 97)
                .boxed()
                .flatMap(n -> Stream.of(n + ".000000 ", "-1.000000 "))
                .toList());
  }
}
