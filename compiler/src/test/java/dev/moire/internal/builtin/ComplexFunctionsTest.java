package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Calls.call;
import static dev.moire.internal.builtin.Calls.callWithConstant;
import static dev.moire.internal.builtin.Calls.draw;
import static dev.moire.internal.builtin.Calls.scalar;
import static dev.moire.internal.builtin.Calls.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.builtin.Calls.Tuple;
import java.util.SplittableRandom;
import org.apache.commons.math3.complex.Complex;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ComplexFunctionsTest {
  private static final double TOLERANCE = 6e-7;
  private static final Complex I = Complex.I;

  private final SplittableRandom random = new SplittableRandom(2);

  private static Complex reference(String name, Complex z) {
    return switch (name) {
      case "sqrt" -> z.sqrt();
      case "exp" -> z.exp();
      case "log" -> z.log();
      case "sin" -> z.sin();
      case "cos" -> z.cos();
      case "tan" -> z.tan();
      case "sinh" -> z.sinh();
      case "cosh" -> z.cosh();
      case "tanh" -> z.tanh();
      case "asin" -> z.asin();
      case "acos" -> z.acos();
      case "atan" -> z.atan();
      case "asinh" -> z.multiply(I).asin().divide(I);
      case "acosh" -> z.add(z.add(1).sqrt().multiply(z.subtract(1).sqrt())).log();
      case "atanh" -> z.multiply(I).atan().divide(I);
      default -> throw new IllegalArgumentException(name);
    };
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sqrt", "exp", "log", "sin", "cos", "tan", "sinh", "cosh", "tanh", "asin", "acos", "atan",
        "asinh", "acosh", "atanh"
      })
  void agreesWithCommonsMathAlsoNearZeroAndOne(String name) {
    for (int i = 0; i < 300; i++) {
      double reach = i % 3 == 0 ? 8 : 1e-3;
      double centre = i % 3 == 1 ? 1 : 0;
      var z =
          new Complex(draw(random, centre - reach, centre + reach), draw(random, -reach, reach));
      assertClose(call(name, ri(z)), reference(name, z), TOLERANCE);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "sqrt, -4, 0, 0, 2",
    "sqrt, -4, -0, 0, -2",
    "log, -1, 0, 0, 3.14159265",
    "log, -1, -0, 0, -3.14159265",
    "asin, 2, 0, 1.57079633, 1.3169579",
    "asin, 2, -0, 1.57079633, -1.3169579",
    "acos, -2, 0, 3.14159265, -1.3169579",
    "acos, -2, -0, 3.14159265, 1.3169579",
    "atan, 0, 2, 1.57079633, 0.54930614",
    "atan, -0, 2, -1.57079633, 0.54930614",
    "asinh, 0, 2, 1.3169579, 1.57079633",
    "asinh, -0, 2, -1.3169579, 1.57079633",
    "acosh, -2, 0, 1.3169579, 3.14159265",
    "acosh, -2, -0, 1.3169579, -3.14159265",
    "atanh, 2, 0, 0.54930614, 1.57079633",
    "atanh, 2, -0, 0.54930614, -1.57079633",
  })
  void theSignOfZeroPicksTheSideOfACut(String name, double x, double y, double re, double im) {
    assertClose(call(name, tuple("ri", x, y)), new Complex(re, im), TOLERANCE);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-37, 1e-25, 1e25, 3e38})
  void extremeModuliDoNotOverflowOnTheWay(double size) {
    var z = new Complex((float) (-0.6 * size), (float) (0.8 * size));
    assertClose(call("log", ri(z)), z.log(), TOLERANCE);
    assertClose(call("sqrt", ri(z)), z.sqrt(), TOLERANCE);
    assertClose(call("/", ri(I), ri(z)), I.divide(z), TOLERANCE);
  }

  @Test
  void zeroAndTheFarPlaneHaveTheirLimits() {
    Tuple zero = tuple("ri", 0, 0);
    assertThat(call("log", zero)).isEqualTo(tuple("ri", Double.NEGATIVE_INFINITY, 0));
    assertThat(call("sqrt", zero)).isEqualTo(zero);
    assertThat(call("/", tuple("ri", 1, 2), zero)).isEqualTo(zero);
    assertThat(call("^", zero, tuple("ri", 1, 2))).isEqualTo(zero);
    assertThat(call("^", zero, scalar(2.5))).isEqualTo(zero);
    assertThat(callWithConstant(1, "^", zero, scalar(-1)).get(0)).isNotFinite();
    assertThat(call("^", zero, scalar(0)).get(0)).isNotFinite();
    assertClose(call("tanh", tuple("ri", -500, 1)), new Complex(-1, 0), TOLERANCE);
  }

  @Test
  void arithmeticAndPowersAgreeWithCommonsMath() {
    for (int i = 0; i < 200; i++) {
      var p = new Complex(draw(random, -3, 3), draw(random, -3, 3));
      var q = new Complex(draw(random, -2, 2), draw(random, -2, 2));
      double exponent = random.nextInt(-16, 17) / 2.0;
      assertClose(call("*", ri(p), ri(q)), p.multiply(q), TOLERANCE);
      assertClose(call("/", ri(p), ri(q)), p.divide(q), TOLERANCE);
      assertClose(call("^", ri(p), ri(q)), p.pow(q), 3e-6);
      assertClose(call("^", scalar(-2), ri(q)), new Complex(-2).pow(q), 3e-6);
      assertClose(callWithConstant(1, "^", ri(p), scalar(exponent)), p.pow(exponent), 3e-6);
    }
  }

  @Test
  void gammaKeepsItsRecurrenceAcrossThePlane() {
    assertClose(call("gamma", ri(I)), new Complex(-0.1549498283, -0.4980156681), TOLERANCE);
    assertClose(
        call("gamma", tuple("ri", -0.5, 0)), new Complex(-2 * Math.sqrt(Math.PI)), TOLERANCE);
    assertThat(call("gamma", tuple("ri", -3.5, 900)).array())
        .containsOnly(new double[] {0}, within(0.0));
    for (int i = 0; i < 200; i++) {
      var z = new Complex(random.nextInt(-400, 400) / 64.0, draw(random, -5, 5));
      Complex next = complex(call("gamma", ri(z))).multiply(z);
      assertClose(call("gamma", ri(z.add(1))), next, TOLERANCE);
    }
  }

  @Test
  void jacobiFunctionsKeepTheirIdentitiesOffTheRealAxis() {
    for (int i = 0; i < 100; i++) {
      Tuple u = tuple("ri", draw(random, -4, 4), draw(random, -1, 1));
      double m = draw(random, 0, 1);
      Complex sn = complex(call("ell_jac_sn", u, scalar(m)));
      Complex one = sn.multiply(sn).add(complex(call("ell_jac_cn", u, scalar(m))).pow(2));
      Complex dn = Complex.ONE.subtract(sn.multiply(sn).multiply(m)).sqrt();
      assertClose(ri(one), Complex.ONE, 3e-6);
      assertClose(call("ell_jac_dn", u, scalar(m)), dn, 1e-5);
    }
    var z = new Complex(0.75, 1.25);
    assertClose(call("ell_jac_sn", ri(z), scalar(0)), z.sin(), TOLERANCE);
    assertClose(call("ell_jac_sn", ri(z), scalar(1)), z.tanh(), TOLERANCE);
  }

  private static Tuple ri(Complex z) {
    return tuple("ri", z.getReal(), z.getImaginary());
  }

  private static Complex complex(Tuple z) {
    return new Complex(z.get(0), z.get(1));
  }

  private static void assertClose(Tuple actual, Complex expected, double tolerance) {
    assertThat(complex(actual).subtract(expected).abs())
        .as("%s is %s", actual, expected)
        .isBetween(0.0, tolerance * expected.abs());
  }
}
