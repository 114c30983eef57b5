package dev.moire.internal.bench;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.render.Run;

/** The hand-scheduled pipelines of {@code bench/peers/halide_filters.py}, which time themselves. */
final class HalidePeer implements Peer {
  /** Debian's python3-halide serves the system's Python, whichever is first on the path. */
  private static final String PYTHON = "/usr/bin/python3";

  private final Workspace workspace;
  private final Invocation script;

  HalidePeer(Workspace workspace) {
    this.workspace = workspace;
    this.script = workspace.command(PYTHON, "-B", workspace.source("bench/peers/halide_peer.py"));
  }

  @Override
  public Tool tool() {
    return Tool.HALIDE;
  }

  @Override
  public String banner() {
    return script.with("--version").run();
  }

  @Override
  public boolean has(Workload workload) {
    return workload != Workload.CLOUDS && workload != Workload.FOLDS;
  }

  @Override
  public void prepare(PixelBuffer first, PixelBuffer second) {
    workspace.writeRaw(first, "first.rgba");
    workspace.writeRaw(second, "second.rgba");
  }

  @Override
  public Run run(Workload workload, int side, Level level) {
    Repetition budget = Repetition.QUICK;
    String times =
        script
            .with("time", workload, "--cpu", level, "--size", side)
            .with("--seconds", budget.seconds(), "--runs", budget.least(), budget.most())
            .run();
    return new Run(
        times.lines().map(Double::valueOf).toList(), workspace.takeRaw("output.rgba", side, side));
  }
}
