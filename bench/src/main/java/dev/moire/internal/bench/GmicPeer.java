package dev.moire.internal.bench;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.render.Run;
import java.util.List;

/** The formulas of {@code bench/peers/filters.gmic}, timed by G'MIC's own clock. */
final class GmicPeer implements Peer {
  private final Workspace workspace;

  GmicPeer(Workspace workspace) {
    this.workspace = workspace;
  }

  /** G'MIC with the benchmark's commands loaded. */
  static Invocation command(Workspace workspace) {
    return workspace.command(
        "gmic", "-v", "-1", "-m", workspace.source("bench/peers/filters.gmic"));
  }

  @Override
  public Tool tool() {
    return Tool.GMIC;
  }

  @Override
  public String banner() {
    return workspace.command("gmic", "-version").run();
  }

  @Override
  public boolean has(Workload workload) {
    return switch (workload) {
      case INVERT, GRADE, BLEND, WAVE, TWIRL, PLANET, DROSTE, MANDELBROT, SOFTEN, FOLDS, BLUR ->
          true;
      case CLOUDS, EDGES, DILATE, UNSHARP, LOOK -> false;
    };
  }

  @Override
  public void prepare(PixelBuffer first, PixelBuffer second) {
    workspace.writeRaw(first, "first.rgba");
    workspace.writeRaw(second, "second.rgba");
  }

  @Override
  public Run run(Workload workload, int side, Level level) {
    Invocation measure =
        command(workspace)
            .with("measure", workload + "," + side)
            .withVariable("OMP_NUM_THREADS", "1");
    List<Double> times = Repetition.SLOW.repeat(() -> Double.parseDouble(measure.run()));
    return new Run(times, workspace.takeRaw("output.rgba", side, side));
  }
}
