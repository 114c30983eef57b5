package dev.moire.internal.routine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import java.util.List;
import org.junit.jupiter.api.Test;

class NoiseTest {
  @Test
  void theReferenceGivesLibnoisesValues() {
    double[][] point = {{0.3}, {0.4}, {0.2}};
    assertThat(Evaluator.REFERENCE.evaluate(Op.VORONOI, Kind.F32, point)[0])
        .isCloseTo(0.376728, within(1e-6));
    double[][] octaves = {{0.3, 0.6}, {0.4, 0.8}, {0.2, 0.4}, {0, 1}};
    double[] noise = Evaluator.REFERENCE.evaluate(Op.NOISE, Kind.F64, octaves);
    assertThat(noise[0]).isCloseTo(-0.366727, within(1e-6));
    assertThat(noise[0] + noise[1] / 2).isCloseTo(-0.155896, within(1e-6));
  }

  @Test
  void gradientNoiseIsWithinItsBoundNearAndFar() {
    double[][] points = Samples.points(Op.NOISE, 4000);
    double[] exact = Evaluator.REFERENCE.evaluate(Op.NOISE, Kind.F64, points);
    for (Evaluator evaluator : List.of(Evaluator.FUSED, Evaluator.UNFUSED)) {
      double[] results = evaluator.evaluate(Op.NOISE, Kind.F64, points);
      for (int i = 0; i < exact.length; i++) {
        assertThat(results[i]).isCloseTo(exact[i], within(3e-6));
      }
    }
  }

  @Test
  void cellNoiseFindsTheNearestSiteNearAndFar() {
    double[][] points = Samples.points(Op.VORONOI, 1000);
    double[] exact = Evaluator.REFERENCE.evaluate(Op.VORONOI, Kind.F32, points);
    assertThat(Evaluator.FUSED.evaluate(Op.VORONOI, Kind.F32, points)).containsExactly(exact);
    assertThat(Evaluator.UNFUSED.evaluate(Op.VORONOI, Kind.F32, points)).containsExactly(exact);
  }
}
