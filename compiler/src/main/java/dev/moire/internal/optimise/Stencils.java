package dev.moire.internal.optimise;

import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.program.Inputs;
import dev.moire.internal.scene.Rounding;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Dataflow;
import dev.moire.internal.ssa.Definitions;
import dev.moire.internal.ssa.Dependence;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Rewrite;
import dev.moire.internal.ssa.Sampler;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * {@code sample(image, this_column + d, y) = shifted(image, this_column + d, y)}, where d and y are
 * constant along a row.
 *
 * <p>On their way through a script's coordinates, neighbouring columns pick up different rounding
 * errors, and so different weights. For a sampler that interpolates, the position is therefore
 * rewritten as a {@link Shift}, unless rounding must be exact or the colour decides something.
 */
final class Stencils {
  private final Procedure procedure;
  private final Rounding rounding;
  private final Definitions definitions;
  private final Dataflow rates;
  private @Nullable Decisions decisions;

  private Stencils(Procedure procedure, Rounding rounding) {
    this.procedure = procedure;
    this.rounding = rounding;
    this.definitions = new Definitions(procedure);
    this.rates = Dependence.of(procedure);
  }

  static Procedure find(Procedure procedure, Rounding rounding) {
    var stencils = new Stencils(procedure, rounding);
    var rewrite = new Rewrite(procedure);
    return rewrite.apply(i -> stencils.refine(i, rewrite));
  }

  private Instruction refine(Instruction sample, Arithmetic b) {
    if (!(sample.operation() instanceof Operation.Sample(Sampler sampler))
        || rates.rate(sample.operand(2)).join(Rate.ROW) != Rate.ROW) {
      return sample;
    }
    var shifted = new Operation.Shifted(sampler);
    Value x = sample.operand(1);
    Value y = sample.operand(2);
    if (sampler.method() == Sampling.NEAREST) {
      Instruction rounded = definitions.of(x, Op.RINT);
      return coordinate(rounded == null ? x : rounded.operand(0), Rate.COLUMN).isPresent()
          ? new Instruction(sample.results(), shifted, sample.operands())
          : sample;
    }
    Optional<Coordinate> across = coordinate(x, Rate.COLUMN);
    if (across.isEmpty() || !mayMove(sample, sampler)) {
      return sample;
    }
    return new Instruction(
        sample.results(),
        shifted,
        List.of(
            sample.operand(0),
            rewritten(b, across.get(), Inputs.CANVAS_WIDTH),
            coordinate(y, Rate.ROW)
                .map(down -> rewritten(b, down, Inputs.CANVAS_HEIGHT))
                .orElse(y)));
  }

  /** MathMap's sampling rounds to whole levels, which is a decision too. */
  private boolean mayMove(Instruction sample, Sampler sampler) {
    if (rounding == Rounding.EXACT || sampler.method() == Sampling.MATHMAP) {
      return false;
    }
    if (decisions == null) {
      decisions = new Decisions(procedure, definitions);
    }
    return !decisions.dependOn(sample);
  }

  private Optional<Coordinate> coordinate(Value value, Rate axis) {
    return Coordinate.of(value, axis, definitions, rates);
  }

  private static Value rewritten(Arithmetic b, Coordinate coordinate, Value side) {
    Value last = b.apply(Op.BITCAST, b.max(b.sub(side, 1), 1));
    Value powerOfTwo = b.apply(Op.BITCAST, b.and(last, Arithmetic.i32(0x7f800000)));
    return coordinate.shift(b, b.mul(powerOfTwo, Math.ulp(1f))).from(b, coordinate.own());
  }
}
