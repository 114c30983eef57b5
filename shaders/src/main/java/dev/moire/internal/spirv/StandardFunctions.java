package dev.moire.internal.spirv;

import static dev.moire.internal.ssa.Arithmetic.f32;

import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import java.util.List;
import java.util.stream.Stream;

/** The meaning of each {@link GlslFunction}. Where GLSL leaves it open, it is what GPUs do. */
final class StandardFunctions {
  private final GlslArithmetic b;
  private final LinearAlgebra vectors;
  private final Integers integers;
  private final BitPacking packing;
  private final QuickFunctions quick;

  StandardFunctions(GlslArithmetic b) {
    this.b = b;
    this.vectors = new LinearAlgebra(b);
    this.integers = new Integers(b);
    this.packing = new BitPacking(b);
    this.quick = new QuickFunctions(b);
  }

  /** Both forms of {@code modf} give the fractions and then the whole parts. */
  List<Value> apply(GlslFunction function, List<List<Value>> operands) {
    List<Value> p = operands.getFirst();
    List<Value> q = operands.get(Math.min(1, operands.size() - 1));
    List<Value> r = operands.getLast();
    return switch (function) {
      case DETERMINANT -> List.of(vectors.determinant(p));
      case MATRIX_INVERSE -> vectors.inverse(p);
      case LENGTH -> List.of(vectors.length(p));
      case DISTANCE -> List.of(vectors.length(b.each(Op.SUB, p, q)));
      case CROSS -> vectors.cross(p, q);
      case NORMALIZE -> vectors.scaled(p, b.div(f32(1), vectors.length(p)));
      case FACE_FORWARD -> vectors.scaled(p, b.select(b.lt(vectors.dot(r, q), 0), f32(1), f32(-1)));
      case REFLECT -> vectors.reflect(p, q);
      case REFRACT -> vectors.refract(p, q, r.getFirst());
      case MODF, MODF_STRUCT -> {
        List<Value> whole = p.stream().map(x -> b.apply(Op.TRUNC, x)).toList();
        yield Stream.concat(b.each(Op.SUB, p, whole).stream(), whole.stream()).toList();
      }
      case PACK_SNORM_4X8, PACK_SNORM_2X16 -> List.of(packing.pack(p, -1));
      case PACK_UNORM_4X8, PACK_UNORM_2X16 -> List.of(packing.pack(p, 0));
      case PACK_HALF_2X16 -> List.of(packing.packHalves(p));
      case UNPACK_SNORM_2X16 -> packing.unpack(p.getFirst(), 2, -1);
      case UNPACK_UNORM_2X16 -> packing.unpack(p.getFirst(), 2, 0);
      case UNPACK_SNORM_4X8 -> packing.unpack(p.getFirst(), 4, -1);
      case UNPACK_UNORM_4X8 -> packing.unpack(p.getFirst(), 4, 0);
      case UNPACK_HALF_2X16 -> packing.unpackHalves(p.getFirst());
      default ->
          GlslArithmetic.each(
              List.of(p, q, r), s -> scalar(function, s.get(0), s.get(1), s.get(2)));
    };
  }

  private Value scalar(GlslFunction function, Value p, Value q, Value r) {
    return switch (function) {
      case ROUND, ROUND_EVEN -> b.apply(Op.RINT, p);
      case TRUNC, FLOOR, CEIL, SQRT, ASIN, ATAN, SINH, COSH, TANH, ASINH, ACOSH, ATANH ->
          b.apply(Op.valueOf(function.name()), p);
      case SIN -> quick.sin(p);
      case COS -> quick.cos(p);
      case TAN -> b.div(quick.sin(p), quick.cos(p));
      case ACOS -> quick.acos(p);
      case F_ABS -> b.abs(p);
      case S_ABS -> b.max(p, b.neg(p));
      case F_SIGN -> b.select(b.gt(p, 0), f32(1), b.select(b.lt(p, 0), f32(-1), f32(0)));
      case S_SIGN -> b.clamp(p, -1, 1);
      case FRACT -> b.sub(p, b.floor(p));
      case RADIANS -> b.mul(p, Math.PI / 180);
      case DEGREES -> b.mul(p, 180 / Math.PI);
      case ATAN2 -> b.apply(Op.ATAN2, p, q);
      case POW -> power(p, q);
      case EXP -> quick.exp2(b.mul(p, 1 / Math.log(2)));
      case LOG -> b.mul(b.apply(Op.LOG2, p), Math.log(2));
      case EXP2 -> quick.exp2(p);
      case LOG2 -> b.apply(Op.LOG2, p);
      case INVERSE_SQRT -> b.div(f32(1), b.sqrt(p));
      case F_MIN, S_MIN -> extreme(Op.MIN, p, q);
      case F_MAX, S_MAX -> extreme(Op.MAX, p, q);
      case F_CLAMP, S_CLAMP -> extreme(Op.MIN, extreme(Op.MAX, p, q), r);
      case U_MIN -> unsigned(Op.MIN, p, q);
      case U_MAX -> unsigned(Op.MAX, p, q);
      case U_CLAMP -> unsigned(Op.MIN, unsigned(Op.MAX, p, q), r);
      case MIX -> b.fused(q, r, b.mul(p, b.sub(f32(1), r)));
      case STEP -> b.select(b.lt(q, p), f32(0), f32(1));
      case SMOOTH_STEP -> {
        Value t = b.clamp(b.div(b.sub(r, p), width(p, q)), 0, 1);
        yield b.mul(b.mul(t, t), b.fused(t, f32(-2), f32(3)));
      }
      case FMA -> b.fused(p, q, r);
      default -> throw new IllegalArgumentException(function + " takes whole vectors");
    };
  }

  /** A NaN gives the second operand, so a constant bound goes there: {@code max(0., NaN)} is 0. */
  private Value extreme(Op op, Value p, Value q) {
    return p instanceof Constant ? b.apply(op, q, p) : b.apply(op, p, q);
  }

  private Value unsigned(Op op, Value p, Value q) {
    return integers.biased(b.apply(op, integers.biased(p), integers.biased(q)));
  }

  /** A negative base gives NaN, but for the small whole powers that drivers multiply out. */
  private Value power(Value base, Value exponent) {
    double known = exponent instanceof Constant constant ? constant.value() : Double.NaN;
    if (known == 1) {
      return base;
    }
    if (known == 2 || known == 4) {
      Value square = b.mul(base, base);
      return known == 2 ? square : b.mul(square, square);
    }
    return known == 0.5 ? b.sqrt(base) : quick.exp2(b.mul(b.apply(Op.LOG2, base), exponent));
  }

  /** {@code (p - d) - p = -d}, so a falling step still falls when its width is 0. */
  private Value width(Value from, Value to) {
    return b.builder
        .definition(to)
        .filter(d -> d.operation() == Op.SUB && d.operand(0).equals(from))
        .map(d -> b.neg(d.operand(1)))
        .orElseGet(() -> b.sub(to, from));
  }
}
