package dev.moire.internal.optimise;

import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.ssa.Definitions;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Rewrite;
import dev.moire.internal.ssa.Sampler;
import dev.moire.internal.ssa.Statement.Instruction;
import java.util.List;

/**
 * {@code sample(image, this_column, this_row) = load(image)} for the nearest pixel, where the
 * output's pixels are whole pixels of the canvas.
 */
final class OwnPixels {
  private OwnPixels() {}

  static Procedure load(Procedure procedure) {
    var definitions = new Definitions(procedure);
    return new Rewrite(procedure)
        .apply(
            i ->
                i.operation() instanceof Operation.Sample(Sampler sampler)
                        && sampler.method() == Sampling.NEAREST
                        && definitions.of(i.operand(1), new Operation.Position(Rate.COLUMN)) != null
                        && definitions.of(i.operand(2), new Operation.Position(Rate.ROW)) != null
                    ? new Instruction(
                        i.results(), new Operation.Load(sampler.format()), List.of(i.operand(0)))
                    : i);
  }
}
