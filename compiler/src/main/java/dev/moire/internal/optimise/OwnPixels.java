package dev.moire.internal.optimise;

import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Rewrite;
import dev.moire.internal.ssa.Sampler;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Walk;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * {@code sample(image, this_column, this_row) = load(image)} for the nearest pixel, where the
 * output's pixels are whole pixels of the canvas.
 */
final class OwnPixels {
  private OwnPixels() {}

  static Procedure load(Procedure procedure) {
    Map<Value, Rate> positions = new HashMap<>();
    Walk.instructions(
        procedure.body(),
        i -> {
          if (i.operation() instanceof Operation.Position(Rate axis)) {
            positions.put(i.result(), axis);
          }
        });
    return Rewrite.instructions(
        procedure,
        i ->
            i.operation() instanceof Operation.Sample(Sampler sampler)
                    && sampler.method() == Sampling.NEAREST
                    && positions.get(i.operand(1)) == Rate.COLUMN
                    && positions.get(i.operand(2)) == Rate.ROW
                ? new Instruction(
                    i.results(), new Operation.Load(sampler.format()), List.of(i.operand(0)))
                : i);
  }
}
