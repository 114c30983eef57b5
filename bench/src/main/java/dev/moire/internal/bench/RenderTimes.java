package dev.moire.internal.bench;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The one-thread render times of every program on every filter.
 *
 * @param side of the square canvas, in pixels
 * @param cells lacks the filters that a program does not have
 */
record RenderTimes(int side, Timing memcpy, Map<Cell, Timing> cells) {
  /** A program on a filter. One that has no CPU levels is filed under the host's. */
  record Cell(Workload workload, Tool tool, Level level) {
    Cell {
      level = tool.hasLevels() ? level : Level.HOST;
    }
  }

  Optional<Timing> get(Workload workload, Tool tool, Level level) {
    return Optional.ofNullable(cells.get(new Cell(workload, tool, level)));
  }

  List<Workload> workloads() {
    return cells.keySet().stream().map(Cell::workload).distinct().sorted().toList();
  }

  /** AVX2 comes first, as its figures can be compared between machines. */
  List<Level> levels() {
    return cells.keySet().stream()
        .filter(cell -> cell.tool() == Tool.MOIRE)
        .map(Cell::level)
        .distinct()
        .sorted(
            Comparator.<Level, Boolean>comparing(level -> level != Level.AVX2)
                .thenComparing(level -> level))
        .toList();
  }

  List<Tool> tools() {
    return cells.keySet().stream().map(Cell::tool).distinct().sorted().toList();
  }

  double nanosAPixel(Timing.Timed timed) {
    return timed.nanosAPixel(side);
  }

  /** How many times as long as Moire a peer took, if both have a time. */
  Optional<Double> speedUp(Workload workload, Tool peer, Level level) {
    return get(workload, peer, level).orElse(null) instanceof Timing.Timed theirs
            && get(workload, Tool.MOIRE, level).orElse(null) instanceof Timing.Timed ours
        ? Optional.of(theirs.seconds() / ours.seconds())
        : Optional.empty();
  }
}
