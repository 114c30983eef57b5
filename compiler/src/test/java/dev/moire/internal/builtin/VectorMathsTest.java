package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Calls.call;
import static dev.moire.internal.builtin.Calls.callWithConstant;
import static dev.moire.internal.builtin.Calls.resolve;
import static dev.moire.internal.builtin.Calls.scalar;
import static dev.moire.internal.builtin.Calls.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.builtin.Calls.Tuple;
import dev.moire.internal.ssa.Builder;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.commons.math3.complex.Quaternion;
import org.junit.jupiter.api.Test;

class VectorMathsTest {
  private static final Tuple M2 = tuple("m2x2", 1, 2, 3, 4);
  private static final Tuple M3 = tuple("m3x3", 2, 0, 1, -1, 3, 2, 4, 1, 5);

  @Test
  void matricesAreStoredRowByRow() {
    assertThat(call("*", M2, tuple("m2x2", 5, 6, 7, 8))).isEqualTo(tuple("m2x2", 19, 22, 43, 50));
    assertThat(call("*", tuple("v2", 1, 10), M2)).isEqualTo(tuple("v2", 31, 42));
    assertThat(call("*", M2, tuple("v2", 1, 10))).isEqualTo(tuple("v2", 21, 43));
    assertThat(call("*", M3, M3)).isEqualTo(tuple("m3x3", 8, 1, 7, 3, 11, 15, 27, 8, 31));
    assertThat(call("det", M2)).isEqualTo(scalar(-2));
    assertThat(call("det", M3)).isEqualTo(scalar(13));
  }

  @Test
  void dividingByAMatrixUndoesItsProduct() {
    assertThat(call("/", tuple("xy", 21, 43), M2)).isEqualTo(tuple("v2", 1, 10));
    Tuple v = tuple("v3", 1, -2, 7);
    assertThat(callWithConstant(1, "/", call("*", M3, v), M3)).isEqualTo(v);
  }

  @Test
  void aSingularMatrixGivesZerosDespiteRounding() {
    assertThat(call("/", tuple("v2", 1, 2), tuple("m2x2", 1, 2, 2, 4)))
        .isEqualTo(tuple("v2", 0, 0));
    var random = new SplittableRandom(4);
    for (int i = 0; i < 100; i++) {
      double[] m = random.doubles(9, -3, 3).toArray();
      System.arraycopy(m, 3 * (i % 3), m, 3 * ((i + 1) % 3), 3);
      assertThat(call("/", tuple("v3", 1, 2, 3), tuple("m3x3", m))).isEqualTo(tuple("v3", 0, 0, 0));
    }
  }

  @Test
  void fourPartProductsFollowTheirTables() {
    Quaternion q = new Quaternion(1, 2, 3, 4).multiply(new Quaternion(5, -6, 7, 9));
    assertThat(call("*", tuple("quat", 1, 2, 3, 4), tuple("quat", 5, -6, 7, 9)))
        .isEqualTo(tuple("quat", q.getQ0(), q.getQ1(), q.getQ2(), q.getQ3()));
    assertThat(call("*", tuple("cquat", 1, 2, 3, 4), tuple("cquat", 5, -6, 7, 9)))
        .isEqualTo(tuple("cquat", 74, 59, 28, 33));
    assertThat(call("*", tuple("hyper", 1, 2, 3, 4), tuple("hyper", 5, -6, 7, 9)))
        .isEqualTo(tuple("hyper", 32, -51, 28, 25));
  }

  @Test
  void termsThatDoubleUpOrCancelKeepTheProduct() {
    Tuple p = tuple("quat", 3, 3, -2, 3);
    Tuple q = tuple("quat", 5, 7, 5, 7);
    var b = new Builder();
    Overload product = resolve("*", List.of(p.type(), q.type())).orElseThrow();
    for (Tuple right : List.of(p, q)) {
      assertThat(
              ((Meaning.Expansion) product.meaning())
                  .expand(b, List.of(p.constants(), right.constants())))
          .isEqualTo(call("*", p, right).constants());
    }
  }

  @Test
  void vectorsHaveLengthsAndProducts() {
    Tuple v = tuple("v3", 2, -3, 6);
    assertThat(call("abs", v)).isEqualTo(scalar(7));
    assertThat(call("abs", tuple("xy", -3, 4))).isEqualTo(tuple("xy", 3, 4));
    assertThat(call("length", tuple("xy", -3, 4))).isEqualTo(scalar(5));
    assertThat(call("sum", v)).isEqualTo(scalar(5));
    assertThat(call("dotp", v, tuple("v3", 1, 1, 2))).isEqualTo(scalar(11));
    assertThat(call("crossp", v, tuple("v3", 1, 1, 2))).isEqualTo(tuple("v3", -12, 2, 5));
    assertThat(call("normalize", tuple("xy", 3, 4))).isEqualTo(tuple("xy", 0.6f, 0.8f));
    assertThat(call("normalize", tuple("xy", 0, 0))).isEqualTo(tuple("xy", 0, 0));
  }

  @Test
  void anglesRunCounterClockwiseFromZeroToAFullTurn() {
    assertThat(call("toRA", tuple("xy", 0, -2)).array())
        .containsExactly(new double[] {2, 1.5 * Math.PI}, within(5e-7));
    assertThat(call("toRA", tuple("xy", -0.0, 0))).isEqualTo(tuple("ra", 0, 0));
    assertThat(call("toXY", call("toRA", tuple("xy", -3, -4))).array())
        .containsExactly(new double[] {-3, -4}, within(2e-6));
  }
}
