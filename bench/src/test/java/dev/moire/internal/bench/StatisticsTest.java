package dev.moire.internal.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
  @Test
  void medianIgnoresAnOutlier() {
    assertThat(Statistics.median(List.of(2.0, 900.0, 1.0))).isEqualTo(2);
  }

  @Test
  void medianOfAnEvenCountLiesBetweenTheMiddleTwo() {
    assertThat(Statistics.median(List.of(4.0, 1.0, 8.0, 2.0))).isEqualTo(3);
  }

  @Test
  void aWinAndAnEqualLossCancelInTheGeometricMean() {
    assertThat(Statistics.geometricMean(List.of(8.0, 0.125))).isCloseTo(1, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource({"30, 2", "1, 4", "0.01, 9"})
  void aSlowerRunIsRepeatedLessOften(double seconds, int runs) {
    assertThat(new Repetition(4, 2, 9).repeat(() -> seconds)).hasSize(runs);
  }

  @Test
  void mathMapsFixedCostsAreTakenOut() {
    double fixed = 0.7;
    double aPixel = 1e-7;
    double full = fixed + aPixel * 1024 * 1024;
    double small = fixed + aPixel * 256 * 256;
    assertThat(MathMapPeer.renderSeconds(full, small, 1024))
        .isCloseTo(aPixel * 1024 * 1024, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource({"0.34567, 0.346", "2, 2.00", "9.996, 10.0", "48.04, 48.0", "2349, 2350"})
  void figuresHaveThreeDigits(double value, String text) {
    assertThat(Figures.of(value)).isEqualTo(text);
  }
}
