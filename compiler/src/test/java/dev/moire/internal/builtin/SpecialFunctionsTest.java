package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Calls.draw;
import static dev.moire.internal.builtin.Calls.real;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.integration.IterativeLegendreGaussIntegrator;
import org.apache.commons.math3.special.Beta;
import org.apache.commons.math3.special.Gamma;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpecialFunctionsTest {
  /** Rounding to F32, and little more. */
  private static final double TOLERANCE = 7e-8;

  private final SplittableRandom random = new SplittableRandom(3);

  @Test
  void gammaAndBetaAgreeWithCommonsMath() {
    for (int i = 0; i < 300; i++) {
      double p = (float) Math.exp(random.nextDouble(-20, 3.5));
      double q = (float) Math.exp(random.nextDouble(-20, p < 1 ? 60 : 4));
      assertClose(real("gamma", p), Gamma.gamma(p));
      assertClose(real("beta", p, q), Math.exp(Beta.logBeta(p, q)));
    }
  }

  @Test
  void legendresIntegralsAgreeWithQuadratureOverSeveralTurns() {
    for (int i = 0; i < 40; i++) {
      double phi = draw(random, 0.01, i % 2 == 0 ? 9 : 0.5);
      double k = i % 2 == 0 ? draw(random, -0.98, 0.98) : draw(random, 0, 2);
      double n = draw(random, -0.8, 3);
      UnivariateFunction sin2 = u -> Math.sin(u) * Math.sin(u);
      UnivariateFunction d = u -> Math.sqrt(1 - k * k * sin2.value(u));
      assertClose(real("ell_int_F", phi, k), integral(u -> 1 / d.value(u), phi));
      assertClose(real("ell_int_E", -phi, k), -integral(d, phi));
      assertClose(real("ell_int_D", phi, k, n), integral(u -> sin2.value(u) / d.value(u), phi));
      assertClose(
          real("ell_int_P", phi, k, n),
          integral(u -> 1 / ((1 + n * sin2.value(u)) * d.value(u)), phi));
    }
    assertClose(real("ell_int_E", 2, 1), 2 - Math.sin(2));
  }

  @Test
  void completeIntegralsKeepLegendresRelation() {
    double k = real("ell_int_Kcomp", 0.6);
    double other = real("ell_int_Kcomp", 0.8);
    double sum = real("ell_int_Ecomp", 0.6) * other + real("ell_int_Ecomp", 0.8) * k - k * other;
    assertThat(sum).isCloseTo(Math.PI / 2, within(5e-7));
  }

  @Test
  void carlsonsIntegralsAgreeWithQuadratureOverManyMagnitudes() {
    for (int i = 0; i < 20; i++) {
      double[] v = random.doubles(4, -15, 15).map(e -> (float) Math.exp(e)).toArray();
      double x = i % 4 == 0 ? 0 : v[0];
      UnivariateFunction g = u -> Math.sqrt((u + x) * (u + v[1]) * (u + v[2]));
      assertClose(real("ell_int_RF", x, v[1], v[2]), toInfinity(u -> 0.5 / g.value(u)));
      assertClose(
          real("ell_int_RD", x, v[1], v[2]), toInfinity(u -> 1.5 / (u + v[2]) / g.value(u)));
      assertClose(
          real("ell_int_RJ", x, v[1], v[2], v[3]), toInfinity(u -> 1.5 / (u + v[3]) / g.value(u)));
    }
    assertClose(real("ell_int_RC", 0, 0.25), Math.PI);
    assertClose(real("ell_int_RC", 2.25, 2), Math.log(2));
  }

  @Test
  void jacobisFunctionsInvertTheFirstIntegral() {
    for (int i = 0; i < 60; i++) {
      double phi = random.nextDouble(0.01, 8);
      double m = draw(random, -1, 0.99);
      UnivariateFunction d = v -> Math.sqrt(1 - m * Math.sin(v) * Math.sin(v));
      double u = integral(v -> 1 / d.value(v), phi);
      assertThat(real("ell_jac_sn", u, m)).isCloseTo(Math.sin(phi), within(1e-6));
      assertThat(real("ell_jac_cn", u, m)).isCloseTo(Math.cos(phi), within(1e-6));
      assertThat(real("ell_jac_dn", u, m)).isCloseTo(d.value(phi), within(1e-6));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0x1p-40, 0.5, -3, 80})
  void jacobisFunctionsAreHyperbolicAtParameterOne(double u) {
    assertClose(real("ell_jac_sn", u, 1), Math.tanh(u));
    assertClose(real("ell_jac_cn", u, 1), 1 / Math.cosh(u));
    assertClose(real("ell_jac_dn", u, 1), 1 / Math.cosh(u));
  }

  private static double integral(UnivariateFunction f, double end) {
    return new IterativeLegendreGaussIntegrator(16, 1e-11, 0).integrate(1_000_000, f, 0, end);
  }

  /** The trapezoid rule over the logarithm of the variable. */
  private static double toInfinity(UnivariateFunction f) {
    return IntStream.range(-400, 400)
        .mapToDouble(i -> Math.exp(i / 4.0))
        .map(u -> f.value(u) * u / 4)
        .sum();
  }

  private static void assertClose(double actual, double expected) {
    assertThat(actual).isCloseTo(expected, within(TOLERANCE * Math.abs(expected)));
  }
}
