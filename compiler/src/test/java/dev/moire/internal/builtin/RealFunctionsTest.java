package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Calls.call;
import static dev.moire.internal.builtin.Calls.callWithConstant;
import static dev.moire.internal.builtin.Calls.real;
import static dev.moire.internal.builtin.Calls.scalar;
import static dev.moire.internal.builtin.Calls.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.builtin.Calls.Tuple;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RealFunctionsTest {
  @ParameterizedTest
  @CsvSource({
    "/, 7 2, 3.5",
    "/, 7 0, 0",
    "/, NaN 0, 0",
    "%, -7.5 2, -1.5",
    "%, 7 0, 0",
    "^, 0 0, 0",
    "^, 0 -1, 0",
    "^, -2 3, -8",
    "^, -2 0.5, NaN",
    "==, NaN NaN, 0",
    "!=, NaN NaN, 1",
    ">=, NaN 1, 0",
    ">=, 1 1, 1",
    ">, 2 1, 1",
    "<, 2 1, 0",
    "<=, 1 2, 1",
    "&&, NaN 2, 1",
    "||, 0 -0, 0",
    "xor, 3 2, 0",
    "!, NaN, 0",
    "asin, 1.5, 0",
    "acos, -1.5, 0",
    "acos, NaN, NaN",
    "log, 0, 0",
    "log, -3, 0",
    "sqrt, -1, NaN",
    "acosh, 0.5, NaN",
    "atanh, -1, -Infinity",
    "exp, 1000, Infinity",
    "atan, 0 -0, 0",
    "atan, 1 -1, 2.3561945",
    "floor, -1.5, -2",
    "floor, 1e20, 1e20",
    "floor, NaN, NaN",
    "floor, -0, 0",
    "ceil, -0.5, 0",
    "round, 2.5, 3",
    "round, -2.5, -3",
    "round, -0.2, 0",
    "round, 0.49999997, 0",
    "round, 8388609, 8388609",
    "fract, -0.25, 0.75",
    "fract, -1e-20, 0.99999994",
    "sign, -3, -1",
    "sign, -0, 0",
    "sign, NaN, 0",
    "min, NaN 1, 1",
    "max, 1 NaN, 1",
    "clamp, 5 1 2, 2",
    "clamp, 0 2 1, 2",
    "clamp, NaN 0 1, NaN",
    "lerp, 1.5 2 4, 5",
    "scale, 3 2 4 10 20, 15",
    "scale, 3 2 2 10 20, 0",
    "inintv, 2 1 2, 1",
    "inintv, 3 1 2, 0",
    "pmod, -3 3, 3",
    "pmod, -1 3, 2",
    "pmod, 1 0, NaN",
    "smoothstep, 1 5 2, 0.15625",
    "smoothstep, 5 1 0, 1",
    "smoothstep, 1 1 2, 1",
    "deg2rad, 180, 3.1415927",
    "rad2deg, 3.1415927, 180",
    "gamma, 5, 24",
    "gamma, -0.5, 0",
    "gamma, 0, NaN",
    "gamma, 35.1, Infinity",
    "gamma, 172, 0",
    "beta, 0 1, 0",
    "beta, 1e20 1, 1e-20",
    "ell_int_Kcomp, 1, NaN",
    "ell_int_Ecomp, 1, NaN",
    "ell_int_F, 1.5 2, NaN",
    "ell_int_RF, 0 0 1, NaN",
    "ell_int_RF, -1 1 1, NaN",
    "ell_int_RC, 1 0, NaN",
    "ell_int_RD, 1 1 0, NaN",
    "ell_int_RJ, 1 1 1 -1, NaN",
    "ell_jac_dn, 1 1.5, 0",
    "ell_jac_cn, 1 -1.5, 0",
  })
  void givesTheDefinedValueDownToTheSignOfZero(String name, String arguments, float expected) {
    double[] values =
        Arrays.stream(arguments.split(" ", -1)).mapToDouble(Double::valueOf).toArray();
    assertThat(List.of((float) real(name, values))).containsExactly(expected);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.25, 0.5, 1, -1, 2, 3, -3, -4, 7, 8, 9, 2.5, 0x1p127})
  void aConstantRightOperandChangesNoResult(double q) {
    for (double p : new double[] {0, 0.3, -0.3, -8, 1.7, 12345.678, -3e38, Double.NaN}) {
      for (String name : List.of("/", "%", "pmod")) {
        assertThat(callWithConstant(1, name, scalar(p), scalar(q)))
            .as("%s %s %s", p, name, q)
            .isEqualTo(call(name, scalar(p), scalar(q)));
      }
      float multiplied = (float) callWithConstant(1, "^", scalar(p), scalar(q)).get(0);
      float general = (float) real("^", p, q);
      float error = Float.isFinite(general) ? Math.max(4 * Math.ulp(general), 1e-38f) : 0;
      assertThat(multiplied).as("%s ^ %s", p, q).isCloseTo(general, within(error));
    }
  }

  @Test
  void scalarsSpreadFromEitherSide() {
    Tuple v = tuple("xy", 2, -4);
    assertThat(call("-", scalar(1), v)).isEqualTo(tuple("xy", -1, 5));
    assertThat(call("/", v, scalar(2))).isEqualTo(tuple("xy", 1, -2));
    assertThat(call("clamp", v, scalar(-1), scalar(1))).isEqualTo(tuple("xy", 1, -1));
    assertThat(call("lerp", v, scalar(1), scalar(2))).isEqualTo(tuple("xy", 3, -3));
  }

  @Test
  void aScalarJoinsOnlyTheRealPartOfAComplexNumber() {
    assertThat(call("+", tuple("ri", 2, 3), scalar(1))).isEqualTo(tuple("ri", 3, 3));
    assertThat(call("-", scalar(1), tuple("ri", 2, 3))).isEqualTo(tuple("ri", -1, -3));
    assertThat(call("==", scalar(2), tuple("ri", 2, 0))).isEqualTo(scalar(1));
    assertThat(call("==", tuple("ri", 2, 1), scalar(2))).isEqualTo(scalar(0));
  }
}
