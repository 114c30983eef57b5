package dev.moire.internal.engine;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.interpret.Maths;
import dev.moire.internal.interpret.PixelInterpreter;
import dev.moire.internal.interpret.RoutineMaths;
import dev.moire.internal.jit.Cpu;
import dev.moire.internal.jit.Target;
import dev.moire.internal.lower.Lowering;
import dev.moire.internal.plan.StagePlan;
import dev.moire.internal.program.Binding;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.StatisticQuery;
import dev.moire.internal.render.StageCache;
import dev.moire.internal.render.StagePolicy;
import dev.moire.internal.render.Stages;
import dev.moire.internal.render.Threads;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.Stage;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.stage.Strip;

/** Renders by interpreting SSA that no pass has touched. */
public final class Reference {
  private Reference() {}

  /** Fills the output as {@link Engine#render} would, stages included. */
  public static void render(
      Frame frame, Viewport viewport, PixelBuffer output, Maths maths, RenderControl control) {
    Stages.Painter painter =
        (inner, part, strip, own, stages) -> fill(inner, part, strip, maths, own, stages);
    Cpu cpu = maths == RoutineMaths.UNFUSED ? Cpu.SSE2 : Cpu.HOST;
    Threads.call(
        () -> {
          try (var cache = new StageCache(cpu, StagePolicy.KEEPING);
              var stages = new Stages(cache, painter, control)) {
            fill(
                StagePlan.kernels(frame).getLast(),
                viewport,
                Strip.of(output),
                maths,
                control,
                stages);
          }
          return output;
        });
  }

  /** The maths that gives the very bits of code for a CPU. */
  public static Maths mathsOf(Cpu cpu) {
    return Target.of(cpu).fuses() ? RoutineMaths.INSTANCE : RoutineMaths.UNFUSED;
  }

  private static void fill(
      Frame frame,
      Viewport viewport,
      Strip output,
      Maths maths,
      RenderControl control,
      Stages stages) {
    var binding = new Binding(frame);
    Program program =
        Lowering.lower(
            binding.specification(
                viewport, output.buffer().format(), output.width(), output.rows()));
    var host =
        new PixelInterpreter.Host() {
          @Override
          public PixelBuffer pixels(Stage stage) {
            return stages.pixels(stage);
          }

          @Override
          public float statistic(StatisticQuery query) {
            return stages.statistic(query);
          }

          @Override
          public void print(String line) {
            control.printer().accept(line);
          }

          @Override
          public void poll() {
            control.cancellation().check();
          }
        };
    var interpreter = new PixelInterpreter(program, binding, viewport, maths, host);
    for (int j = 0; j < output.rows(); j++) {
      for (int i = 0; i < output.width(); i++) {
        output
            .buffer()
            .set(
                i,
                output.offset() + j,
                interpreter.colour(
                    (float) (viewport.left() + i * viewport.step()),
                    (float) (viewport.top() + j * viewport.step())));
      }
    }
  }
}
