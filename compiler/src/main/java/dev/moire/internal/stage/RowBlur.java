package dev.moire.internal.stage;

import dev.moire.internal.imaging.Block;
import dev.moire.internal.stage.BlurArguments.Field;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The pass of a blur along the rows. */
record RowBlur(BlurKernel kernel, LineFilter filter, boolean wraps) {
  /** Blurs a strip in place. */
  void apply(Strip strip, Workers workers) {
    int lines = RowBlurCode.rows(kernel.target());
    long bytes = RowBlurCode.scratchBytes(kernel.target(), strip.width());
    boolean sampled = filter instanceof LineFilter.Sampled;
    long reach = sampled || wraps ? filter.reach() : 0;
    float[] coefficients = filter.coefficients();
    Map<Integer, Block> scratch = new ConcurrentHashMap<>();
    try {
      workers.run(
          Math.ceilDiv(strip.rows(), lines),
          (task, worker) -> {
            long[] rows = new long[lines];
            Arrays.setAll(rows, i -> strip.address(Math.min(task * lines + i, strip.rows() - 1)));
            Block own = scratch.computeIfAbsent(worker, _ -> Block.allocate(bytes, "a blur"));
            kernel.run(
                sampled ? BlurKernel.Pass.SAMPLED_ROWS : BlurKernel.Pass.RECURSIVE_ROWS,
                new BlurArguments(coefficients, rows)
                    .with(Field.WIDTH, strip.width())
                    .with(Field.REACH, reach)
                    .with(Field.WRAPS, wraps ? 1 : 0)
                    .with(Field.WRAPPED_REACH, reach % strip.width())
                    .with(Field.STATE, own.memory().address()),
                0,
                0);
          });
    } finally {
      scratch.values().forEach(Block::close);
    }
  }
}
