package dev.moire.internal.optimise;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import java.util.List;
import java.util.Optional;

/**
 * {@code q + (p + p) = q + p * 2 = mul_add(p, 2, q)}, as in the square of a complex number. The
 * doubling is exact, so the result differs only where it alone would have overflowed.
 */
final class Doubling {
  private Doubling() {}

  /** The rewrite writes to {@code out}, and looks definitions up in the builder behind it. */
  static Optional<Value> rewrite(Arithmetic out, Builder b, Op op, List<Value> operands) {
    if (op != Op.ADD || operands.getFirst().kind() != Kind.F32) {
      return Optional.empty();
    }
    return fused(out, b, operands.get(0), operands.get(1))
        .or(() -> fused(out, b, operands.get(1), operands.get(0)));
  }

  private static Optional<Value> fused(Arithmetic out, Builder b, Value twice, Value other) {
    return b.definition(twice)
        .filter(
            d ->
                (d.operation() == Op.ADD && d.operand(0).equals(d.operand(1)))
                    || (d.operation() == Op.MUL && d.operand(1).equals(Arithmetic.f32(2))))
        .map(d -> out.apply(Op.MUL_ADD, d.operand(0), Arithmetic.f32(2), other));
  }
}
