package dev.moire.internal.imaging.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameTimesTest {
  @ParameterizedTest
  @CsvSource({
    "29.97, 30000/1001",
    "23.976, 24000/1001",
    "59.94, 60000/1001",
    "30, 30/1",
    "12.5, 25/2",
    "0.01, 1/100",
    "6, 6/1"
  })
  void aTypedRateBecomesItsFraction(double rate, String fraction) {
    assertThat(Ratio.ofRate(rate)).hasToString(fraction);
  }

  @Test
  void theFrameThatShowsIsTheLastToHaveStarted() {
    FrameTimes times = FrameTimes.of(new Ratio(1, 100), new long[] {50, 57, 87, 99});

    assertThat(DoubleStream.of(-1, 0, 0.069, 0.07, 0.3, 0.37, 9).mapToInt(times::indexAt))
        .containsExactly(0, 0, 0, 1, 1, 2, 2);
    assertThat(times.duration()).isEqualTo(0.49);
    assertThat(times.part(1, 2).seconds(1)).isEqualTo(0.3);
  }

  @Test
  void everyFrameOfALongClipIsFoundAtItsOwnTime() {
    FrameTimes times = FrameTimes.constant(new Ratio(240000, 1001), 1_000_000);
    FrameTimes fastest = FrameTimes.constant(new Ratio(1000, 1), 1_000_000);

    for (int number = 0; number < times.count(); number += 997) {
      assertThat(times.indexAt(times.seconds(number))).isEqualTo(number);
      assertThat(fastest.indexAt(fastest.seconds(number))).isEqualTo(number);
    }
  }

  @Test
  void framesOfOneLengthHaveAConstantRate() {
    assertThat(FrameTimes.of(new Ratio(1, 100), new long[] {3, 7, 11}))
        .isEqualTo(FrameTimes.constant(new Ratio(25, 1), 2));
  }
}
