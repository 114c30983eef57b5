package dev.moire.internal.engine;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.interpret.Maths;
import dev.moire.internal.interpret.PixelInterpreter;
import dev.moire.internal.interpret.RoutineMaths;
import dev.moire.internal.jit.Cpu;
import dev.moire.internal.jit.Target;
import dev.moire.internal.lower.Lowering;
import dev.moire.internal.program.Binding;
import dev.moire.internal.program.MapRequest;
import dev.moire.internal.program.Program;
import dev.moire.internal.render.MapCache;
import dev.moire.internal.render.Maps;
import dev.moire.internal.render.Threads;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.Viewport;

/** Renders by interpreting SSA that no pass has touched. */
public final class Reference {
  private Reference() {}

  /** Fills the output as {@link Engine#render} would, float maps included. */
  public static void render(
      Frame frame, Viewport viewport, PixelBuffer output, Maths maths, RenderControl control) {
    Maps.Painter painter =
        (inner, map, own, maps) -> fill(inner, Viewport.ORIGIN, map, maths, own, maps);
    Threads.call(
        control.cancellation(),
        _ -> {
          try (var cache = new MapCache(Cpu.HOST);
              var maps = new Maps(cache, painter, control)) {
            fill(frame, viewport, output, maths, control, maps);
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
      PixelBuffer output,
      Maths maths,
      RenderControl control,
      Maps maps) {
    var binding = new Binding(frame);
    Program program =
        Lowering.lower(
            binding.specification(viewport, output.format(), output.width(), output.height()));
    var host =
        new PixelInterpreter.Host() {
          @Override
          public PixelBuffer map(MapRequest request) {
            return maps.get(request);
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
    for (int j = 0; j < output.height(); j++) {
      for (int i = 0; i < output.width(); i++) {
        output.set(
            i,
            j,
            interpreter.colour(
                (float) (viewport.left() + i * viewport.step()),
                (float) (viewport.top() + j * viewport.step())));
      }
    }
  }
}
