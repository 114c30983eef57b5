package dev.moire.internal.routine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.moire.internal.check.Scripts;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.engine.Reference;
import dev.moire.internal.engine.Tuning;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.interpret.Maths;
import dev.moire.internal.jit.Cpu;
import dev.moire.internal.jit.Target;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The error bounds are shown on interpreted routines; this shows that they hold for vector code.
 * What a routine computes in F64 is seen as scripts see it, rounded to F32.
 */
class CompiledRoutinesTest {
  private static final int WIDTH = 61;

  /** Stands for the expression of a function that only shaders have. */
  private static final String SHADER = "";

  /**
   * An expression of the numbers p, q and z, which hands them to a routine as directly as the
   * language can.
   */
  record Use(Op function, Kind kind, String expression) {}

  private static final List<Use> USES =
      Stream.concat(
              Stream.of(
                      "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp log"
                          .split(" ", -1))
                  .map(
                      name ->
                          new Use(
                              Op.valueOf(name.toUpperCase(Locale.ROOT)), Kind.F32, name + "(p)")),
              Stream.of(
                  new Use(Op.ATAN2, Kind.F32, "atan(p, q)"),
                  new Use(Op.LOG2, Kind.F32, SHADER),
                  new Use(Op.POW, Kind.F32, "p ^ q"),
                  new Use(Op.FMOD, Kind.F32, "p % q"),
                  new Use(Op.LOG1P, Kind.F32, "atanh(ri:[p, 0])"),
                  new Use(Op.CBRT, Kind.F32, "toOKLab(grayColor(p))"),
                  new Use(Op.VORONOI, Kind.F32, "voronoiCells([p, q, z])"),
                  new Use(Op.NOISE, Kind.F64, "noise([p, q, z])"),
                  new Use(Op.SIN, Kind.F64, "ell_jac_sn(p, 0)"),
                  new Use(Op.COS, Kind.F64, "ell_jac_cn(p, 0)"),
                  new Use(Op.EXP, Kind.F64, "gamma(p)"),
                  new Use(Op.LOG, Kind.F64, "beta(p, 2)"),
                  new Use(Op.ATAN2, Kind.F64, "gamma(ri:[p, q])")))
          .toList();

  static Stream<Arguments> uses() {
    return Stream.of(Cpu.HOST, Cpu.SSE2)
        .flatMap(cpu -> USES.stream().map(use -> Arguments.of(cpu, use)));
  }

  @Test
  void everyRoutineIsTried() {
    for (Op function : Op.values()) {
      for (Kind kind : Kind.values()) {
        assertThat(USES.stream().anyMatch(use -> use.function == function && use.kind == kind))
            .as("%s in %s", function, kind)
            .isEqualTo(Routines.exists(function, kind));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("uses")
  void vectorCodeGivesTheBitsOfTheInterpretedRoutine(Cpu cpu, Use use) {
    assumeTrue(Target.of(cpu).runsHere());

    var maths = new Witness(Reference.mathsOf(cpu), use);
    try (var engine = new Engine(Tuning.standard().withCpu(cpu));
        PixelBuffer input = operands(use);
        var expected = PixelBuffer.allocate(WIDTH, input.height(), PixelFormat.F32);
        var actual = PixelBuffer.allocate(WIDTH, input.height(), PixelFormat.F32)) {
      var picture = new Picture.Closure(filter(use), List.of(new Picture.Bitmap(input)));
      var frame =
          Frame.still(
              picture,
              WIDTH,
              input.height(),
              RenderSettings.DEFAULT.withSampling(Sampling.NEAREST));
      Reference.render(frame, Viewport.ORIGIN, expected, maths, RenderControl.standard());
      engine.render(frame, Viewport.ORIGIN, actual, RenderControl.standard());
      assertThat(maths.calls).isGreaterThan(100);
      for (int row = 0; row < input.height(); row++) {
        for (int column = 0; column < WIDTH; column++) {
          assertThat(actual.get(column, row))
              .as("at %s", input.get(column, row))
              .isEqualTo(expected.get(column, row));
        }
      }
    }
  }

  private static Filter filter(Use use) {
    if (!use.expression.equals(SHADER)) {
      return Scripts.accepted(
              "c = in(xy); p = c[0]; q = c[1]; z = c[2]; rgba:(" + use.expression + ")[0, 1, 2, 3]")
          .main();
    }
    Filter like = Scripts.accepted("in(xy)").main();
    var shader = new Filter("shader", like.source(), "", like.system(), like.parameters());
    shader.define(
        new Node.Shader(
            like.body().type(),
            like.body().span(),
            host -> {
              Value p =
                  host.pixel(0, host.position().stream().map(host.builder()::floor).toList())
                      .getFirst();
              return Collections.nCopies(4, host.builder().apply(use.function, p));
            }));
    return shader;
  }

  /** The special values and random ones, a list of operands in each pixel. */
  private static PixelBuffer operands(Use use) {
    double[][] operands =
        use.expression.contains("z")
            ? Samples.points(Op.VORONOI, 1000)
            : Samples.of(use.function, Kind.F32, 1000);
    int count = operands[0].length;
    var buffer = PixelBuffer.allocate(WIDTH, Math.ceilDiv(count, WIDTH), PixelFormat.F32);
    for (int i = 0; i < WIDTH * buffer.height(); i++) {
      float[] channels = new float[3];
      for (int c = 0; c < operands.length; c++) {
        channels[c] = (float) operands[c][i % count];
      }
      buffer.set(i % WIDTH, i / WIDTH, new Rgba(channels[0], channels[1], channels[2], 1));
    }
    return buffer;
  }

  /** Counts how often a use does reach its routine. */
  private static final class Witness implements Maths {
    private final Maths maths;
    private final Use use;
    private int calls;

    Witness(Maths maths, Use use) {
      this.maths = maths;
      this.use = use;
    }

    @Override
    public long apply(Op function, Kind kind, long[] operands) {
      calls += function == use.function && kind == use.kind ? 1 : 0;
      return maths.apply(function, kind, operands);
    }

    @Override
    public boolean fuses() {
      return maths.fuses();
    }
  }
}
