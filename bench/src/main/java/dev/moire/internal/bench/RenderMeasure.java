package dev.moire.internal.bench;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.scene.Picture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Times Moire and the peers filter by filter, so that they meet the machine in the same state. */
final class RenderMeasure {
  private final Workspace workspace;
  private final List<Peer> peers;
  private final List<Level> levels;
  private final Consumer<String> progress;
  private final int side;
  private final Map<RenderTimes.Cell, Timing> cells = new HashMap<>();

  RenderMeasure(
      Workspace workspace,
      List<Peer> peers,
      List<Level> levels,
      int side,
      Consumer<String> progress) {
    this.workspace = workspace;
    this.peers = peers;
    this.levels = levels;
    this.side = side;
    this.progress = progress;
  }

  RenderTimes measure(List<Workload> workloads) {
    try (PixelBuffer first = workspace.scene(side, side, 0);
        PixelBuffer second = workspace.scene(side, side, 1);
        PixelBuffer output = PixelBuffer.allocate(side, side, PixelFormat.U8)) {
      Timing memcpy = Timing.of(() -> Memcpy.time(first, output));
      peers.forEach(peer -> peer.prepare(first, second));
      for (Workload workload : workloads) {
        Picture picture = workspace.picture(workload, List.of(first, second));
        for (Level level : levels) {
          try (MoireRenderer renderer = new MoireRenderer(level)) {
            enter(workload, Tool.MOIRE, level, () -> renderer.time(picture, output, 1));
            for (Peer peer : peers) {
              if (peer.has(workload)) {
                enter(
                    workload,
                    peer.tool(),
                    level,
                    () ->
                        checked(
                            peer.run(workload, side, level),
                            workload + "-" + peer.tool() + "-" + level,
                            renderer,
                            picture));
              }
            }
          }
        }
      }
      return new RenderTimes(side, memcpy, Map.copyOf(cells));
    }
  }

  /** Makes a measurement, unless an earlier CPU level has already filled its cell. */
  private void enter(
      Workload workload, Tool tool, Level level, Supplier<List<Double>> measurement) {
    RenderTimes.Cell cell = new RenderTimes.Cell(workload, tool, level);
    if (cells.containsKey(cell)) {
      return;
    }
    Timing outcome = Timing.of(measurement);
    cells.put(cell, outcome);
    String result =
        switch (outcome) {
          case Timing.Timed timed ->
              Figures.of(timed.nanosAPixel(side)) + " ns a pixel, median of " + timed.runs();
          case Timing.Failed failed -> "FAILED: " + failed.reason();
        };
    progress.accept(workload + ", " + tool.title() + cell.level().suffix() + ": " + result);
  }

  private List<Double> checked(Peer.Run run, String name, MoireRenderer renderer, Picture picture) {
    int size = run.output().width();
    try (run;
        PixelBuffer expected = renderer.image(picture, 0, size, size)) {
      workspace.keep(name, expected, run.output());
      Agreement.require(expected, run.output());
      return run.seconds();
    }
  }
}
