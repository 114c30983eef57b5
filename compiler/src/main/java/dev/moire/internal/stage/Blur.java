package dev.moire.internal.stage;

import dev.moire.internal.imaging.Block;
import dev.moire.internal.imaging.PixelBuffer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The Gaussian blur: a pass along the rows and one along the columns, each a panel at a time. */
final class Blur {
  private final BlurKernel kernel;
  private final Workers workers;

  Blur(BlurKernel kernel, Workers workers) {
    this.kernel = kernel;
    this.workers = workers;
  }

  static long scratchBytes(int width, int height) {
    return Math.max(
        scratchBytes(Panel.rows(width, height)), scratchBytes(Panel.columns(width, height)));
  }

  private static long scratchBytes(Panel all) {
    int threads = Math.min(Runtime.getRuntime().availableProcessors(), all.parts());
    return threads * BlurCode.scratchBytes(all.length());
  }

  /** A deviation of 1 is half the canvas, and NaN counts as 0. The result may be the image. */
  void apply(PixelBuffer image, float horizontal, float vertical, PixelBuffer result) {
    int width = image.width();
    int height = image.height();
    double across = Math.abs(horizontal) * ((width - 1) / 2.0);
    double down = Math.abs(vertical) * ((height - 1) / 2.0);
    MemorySegment source = image.pixels();
    MemorySegment target = result.pixels();
    Optional<LineFilter> rows = LineFilter.of(across, down);
    Optional<LineFilter> columns = LineFilter.of(down, across);
    if (rows.isPresent()) {
      pass(rows.get(), Panel.rows(width, height), source, target);
      source = target;
    }
    if (columns.isPresent()) {
      pass(columns.get(), Panel.columns(width, height), source, target);
    } else if (source.address() != target.address()) {
      target.copyFrom(source);
    }
  }

  private void pass(LineFilter filter, Panel all, MemorySegment source, MemorySegment target) {
    long bytes = BlurCode.scratchBytes(all.length());
    Map<Integer, Block> scratch = new ConcurrentHashMap<>();
    try (Arena arena = Arena.ofShared()) {
      MemorySegment coefficients =
          arena.allocateFrom(ValueLayout.JAVA_FLOAT, filter.coefficients());
      workers.run(
          all.parts(),
          (task, worker) -> {
            Block own = scratch.computeIfAbsent(worker, _ -> Block.allocate(bytes, "a blur"));
            kernel.run(filter, coefficients, all.part(task), source, target, own.memory());
          });
    } finally {
      scratch.values().forEach(Block::close);
    }
  }
}
