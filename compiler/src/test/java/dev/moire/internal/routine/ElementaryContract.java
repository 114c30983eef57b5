package dev.moire.internal.routine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds of the elementary routines however they are run. */
abstract class ElementaryContract {
  abstract Evaluator evaluator();

  /** How many random arguments each function is given. */
  abstract int samples();

  static Stream<Arguments> functions() {
    return Stream.of(Op.values())
        .filter(op -> op != Op.NOISE && op != Op.VORONOI)
        .flatMap(
            op ->
                Stream.of(Kind.values())
                    .filter(kind -> Routines.exists(op, kind))
                    .map(kind -> Arguments.of(op, kind)));
  }

  @ParameterizedTest
  @MethodSource("functions")
  void staysWithinItsBoundAndHasTheSpecialValuesOfC(Op function, Kind kind) {
    var worst = Accuracy.worst(evaluator(), function, kind, Samples.of(function, kind, samples()));
    assertThat(worst.error()).as("%s", worst).isLessThanOrEqualTo(Accuracy.bound(function, kind));
  }

  @ParameterizedTest
  @EnumSource(names = {"SIN", "COS", "TAN"})
  void keepsItsDigitsNextToEveryQuarterTurn(Op function) {
    double[] angles =
        IntStream.range(1, 9000).mapToDouble(n -> (float) (n * Math.PI / 2)).toArray();
    // No float is nearer to a multiple of π/2 than this one.
    angles[0] = 0x1.f37c8ap95;
    var worst = Accuracy.worst(evaluator(), function, Kind.F32, angles);
    assertThat(worst.error())
        .as("%s", worst)
        .isLessThanOrEqualTo(Accuracy.bound(function, Kind.F32));
  }

  @Test
  void aPowerThatAFloatCanHoldIsExact() {
    List<double[]> cases = new ArrayList<>();
    for (int base = -100; base <= 100; base++) {
      double power = 1;
      for (int exponent = 0; exponent < 127 && (float) power == power; exponent++) {
        cases.add(new double[] {base, exponent, power});
        power *= base;
      }
      cases.add(new double[] {base * base, 0.5, Math.abs(base)});
      cases.add(new double[] {base / 7f, 1, base / 7f});
      cases.add(new double[] {2, base, Math.scalb(1.0, base)});
    }
    assertThat(evaluator().evaluate(Op.POW, Kind.F32, column(cases, 0), column(cases, 1)))
        .containsExactly(column(cases, 2));
  }

  @ParameterizedTest
  @CsvSource({
    "EXP,0,1",
    "LOG,1,0",
    "COS,0,1",
    "SIN,1.5707964,1",
    "COS,3.1415927,-1",
    "COSH,0,1",
    "CBRT,1,1",
    "CBRT,-8,-2",
    "TANH,20,1"
  })
  void wellKnownValuesAreExact(Op function, float argument, double value) {
    assertThat(evaluator().evaluate(function, Kind.F32, new double[] {argument}))
        .containsExactly(value);
  }

  private static double[] column(List<double[]> rows, int index) {
    return rows.stream().mapToDouble(row -> row[index]).toArray();
  }
}
