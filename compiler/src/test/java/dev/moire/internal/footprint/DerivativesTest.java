package dev.moire.internal.footprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.check.Scripts;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.interpret.JavaMaths;
import dev.moire.internal.interpret.PixelInterpreter;
import dev.moire.internal.lower.Lowering;
import dev.moire.internal.program.Binding;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.StatisticQuery;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Stage;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.tree.Filter;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Compares the derivative pass with finite differences, on random smooth programs. */
class DerivativesTest {
  private static final int PROGRAMS = Integer.getInteger("fuzz.programs", 300);
  private static final int SIDE = 101;
  private static final float STEP = 0.25f;

  private static final List<String> FORMULAS =
      List.of(
          "$ + $",
          "$ - $",
          "$ * $",
          "-$",
          "$ / (2 + $ ^ 2)",
          "sin($)",
          "cos($)",
          "tan(tanh($))",
          "atan($)",
          "atan($, 2 + cos($))",
          "asin(tanh($) / 2)",
          "acos(tanh($) / 2)",
          "sinh(sin($))",
          "cosh(sin($))",
          "asinh($)",
          "acosh(3 + sin($))",
          "atanh(sin($) / 2)",
          "exp(sin($))",
          "log(2 + sin($))",
          "sqrt(2 + sin($))",
          "(2 + sin($)) ^ sin($)",
          "abs($)",
          "min($, $)",
          "max($, $)",
          "clamp($, -0.7, 0.7)",
          "$ % 0.9",
          "fract($)",
          "noise([$, $, 0.3] / 3)",
          "gamma(2 + sin($))",
          "(ri:[$, $] * exp(ri:[0.1, $]))[1]",
          "toRA(xy:[2 + sin($), $])[0]",
          "if $ > 0.1 then $ else $ end",
          "summed($)",
          "gray(halved(3, $, xy:[$, 0]))",
          "gray(nested(in, $, xy:[$, 0.2]))");

  /** A loop, a recursion, and closures that are made at run time. */
  private static final String HELPERS =
      """
      function summed(v)
        total = 0;
        k = 0;
        while k < 2.5 + v * v / (1 + v * v) do total = total / 2 + sin(v + k); k = k + 1 end;
        total
      end
      filter halved (int depth, float by)
        if depth == 0 then grayColor(x * by) else halved(depth - 1, by, xy * 0.9 + 0.1) end
      end
      filter slope (float by) grayColor(sin(x * by + y)) end
      filter moved (image in, float by) in(xy + xy:[sin(by), 0]) end
      filter nested (image in, float by)
        now = slope(by);
        for i = 1 .. 2 do now = moved(now, by * i) end;
        now(xy)
      end
      """;

  @Test
  void derivativesAreTheLimitsOfDifferences() {
    int compared = 0;
    try (var image = PixelBuffer.allocate(SIDE, SIDE, PixelFormat.F32)) {
      for (int seed = 0; seed < PROGRAMS; seed++) {
        var random = new SplittableRandom(seed);
        String body = "in(xy:[x + %s, y * (%s)])".formatted(formula(random, 3), formula(random, 2));
        Filter filter =
            Scripts.accepted(HELPERS + "filter main (image in) " + body + " end").main();
        RenderSettings settings =
            RenderSettings.DEFAULT
                .withSampling(Sampling.AUTO)
                .withAntialiasing(new Antialiasing.Adaptive());
        var binding =
            new Binding(
                Frame.still(
                    new Picture.Closure(filter, List.of(new Picture.Bitmap(image))),
                    SIDE,
                    SIDE,
                    settings));
        Program program = Lowering.lower(binding.specification(PixelFormat.F32));
        compared += compare(program, binding, 5 + random.nextInt(90), 5 + random.nextInt(90), body);
      }
    }
    assertThat(compared).isGreaterThan(3 * PROGRAMS);
  }

  /** Counts the derivatives at which the position is smooth enough for differences to tell. */
  private static int compare(Program program, Binding binding, int column, int row, String body) {
    float[] here = footprint(program, binding, column, row);
    int compared = 0;
    for (int along = 0; along < 2 && here.length > 0; along++) {
      float dx = along == 0 ? STEP : 0;
      float dy = STEP - dx;
      float[] before = footprint(program, binding, column - dx, row - dy);
      float[] after = footprint(program, binding, column + dx, row + dy);
      for (int axis = 0; axis < 2; axis++) {
        double back = (here[axis] - before[axis]) / STEP;
        double forth = (after[axis] - here[axis]) / STEP;
        double tolerance = 0.02 * (1 + Math.abs(forth));
        if (Math.abs(forth - back) < tolerance) {
          assertThat((double) here[2 + 2 * axis + along])
              .as(body)
              .isCloseTo((back + forth) / 2, within(tolerance));
          compared++;
        }
      }
    }
    return compared;
  }

  /** The column, the row and their derivatives, or nothing if the position is a plain shift. */
  private static float[] footprint(Program program, Binding binding, float column, float row) {
    var host =
        new PixelInterpreter.Host() {
          @Override
          public PixelBuffer pixels(Stage stage) {
            throw new AssertionError("no sample is taken");
          }

          @Override
          public float statistic(StatisticQuery query) {
            throw new AssertionError("no statistic is asked for");
          }

          @Override
          public void print(String line) {}

          @Override
          public void poll() {}
        };
    List<Statement> body = program.main().body();
    for (int i = 0; i < body.size(); i++) {
      if (body.get(i) instanceof Statement.Instruction average
          && average.operation() instanceof Operation.Average) {
        float[] found = new float[6];
        int[] operands = {2, 3, 6, 7, 9, 10};
        for (int k = 0; k < found.length; k++) {
          var main =
              new Procedure(
                  "main",
                  List.of(),
                  body.subList(0, i),
                  Collections.nCopies(4, average.operand(operands[k])),
                  program.main().registers());
          var part =
              new Program(
                  program.specification(),
                  main,
                  program.procedures(),
                  program.sites(),
                  program.records(),
                  program.inputWords());
          found[k] =
              new PixelInterpreter(part, binding, Viewport.ORIGIN, JavaMaths.INSTANCE, host)
                  .colour(column, row)
                  .red();
        }
        return found;
      }
    }
    return new float[0];
  }

  private static String formula(SplittableRandom random, int depth) {
    if (depth == 0) {
      return List.of("x", "y", "r", "0.7").get(random.nextInt(4));
    }
    String pattern = FORMULAS.get(random.nextInt(FORMULAS.size()));
    return "("
        + Pattern.compile("\\$").matcher(pattern).replaceAll(_ -> formula(random, depth - 1))
        + ")";
  }
}
