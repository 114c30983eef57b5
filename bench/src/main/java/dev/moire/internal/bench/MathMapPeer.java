package dev.moire.internal.bench;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.param.Parameter;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;

/**
 * MathMap's command line, on the same scripts as Moire. It has no clock, and its render count would
 * reuse a cached blur. So each run is paired with one on a small canvas, which does the same
 * compiling and reading, and gives the picture to check.
 */
final class MathMapPeer implements Peer {
  private static final int SMALL_SIDE = 256;
  private static final List<String> INPUTS = List.of("first.png", "second.png");
  private static final String OUTPUT = "output.png";

  private final Workspace workspace;
  private final Invocation binary;

  MathMapPeer(Workspace workspace, Path binary) {
    this.workspace = workspace;
    this.binary = workspace.command(binary.toAbsolutePath());
  }

  @Override
  public Tool tool() {
    return Tool.MATHMAP;
  }

  @Override
  public String banner() {
    return binary.with("--version").run();
  }

  @Override
  public boolean has(Workload workload) {
    // Its command line has no chains.
    return workload.steps().size() == 1;
  }

  @Override
  public void prepare(PixelBuffer first, PixelBuffer second) {
    workspace.write(first, INPUTS.get(0));
    workspace.write(second, INPUTS.get(1));
  }

  @Override
  public Run run(Workload workload, int side, Level level) {
    Invocation script = binary.with("-i", "-f", workspace.script(workload));
    Iterator<String> inputs = INPUTS.iterator();
    for (Parameter parameter : MoireRenderer.check(workspace.script(workload)).parameters()) {
      if (parameter.kind() == Parameter.Kind.IMAGE) {
        script = script.with("-D" + parameter.name() + "=" + inputs.next());
      }
    }
    Invocation small = script.with("-s", SMALL_SIDE + "x" + SMALL_SIDE, OUTPUT);
    Invocation full = script.with("-s", side + "x" + side, "--bench-no-output", OUTPUT);
    List<Double> times =
        Repetition.SLOW.repeat(() -> renderSeconds(full.time(), small.time(), side));
    if (Statistics.median(times) <= 0) {
      throw new BenchmarkException("the render is lost in its start-up time; use a larger --size");
    }
    return new Run(times, workspace.take(OUTPUT));
  }

  /** Solves for the render, given that both processes take a fixed time plus one for each pixel. */
  static double renderSeconds(double fullProcess, double smallProcess, int side) {
    double smallShare = Math.pow((double) SMALL_SIDE / side, 2);
    return (fullProcess - smallProcess) / (1 - smallShare);
  }
}
