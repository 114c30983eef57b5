package dev.moire.internal.codegen;

import dev.moire.internal.jit.Target;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.ssa.Op;
import java.util.List;

/** The instructions for each primitive that works lane by lane. None becomes a call to libm. */
public final class PrimitiveCode {
  private final IrBuilder b;
  private final Target target;

  public PrimitiveCode(IrBuilder b, Target target) {
    this.b = b;
    this.target = target;
  }

  IrValue apply(Op op, List<IrValue> operands) {
    IrValue p = operands.getFirst();
    IrValue q = operands.getLast();
    return switch (op) {
      case ADD -> b.add(p, q);
      case SUB -> b.sub(p, q);
      case MUL -> b.mul(p, q);
      case DIV -> b.div(p, q);
      case ABS -> abs(p);
      case SQRT -> b.intrinsic("llvm.sqrt", p);
      case FLOOR -> floor(p);
      case CEIL -> target.rounds() ? b.intrinsic("llvm.ceil", p) : b.neg(floor(b.neg(p)));
      case TRUNC -> target.rounds() ? b.intrinsic("llvm.trunc", p) : copySign(floor(abs(p)), p);
      case RINT -> rint(p);
      case MUL_ADD -> mulAdd(p, operands.get(1), q);
      case COPY_SIGN -> copySign(p, q);
      case NEG -> b.neg(p);
      case MIN -> b.min(p, q);
      case MAX -> b.max(p, q);
      case LT -> b.lt(p, q);
      case LE -> b.le(p, q);
      case EQ -> b.eq(p, q);
      case NE -> b.ne(p, q);
      case AND -> b.and(p, q);
      case OR -> b.or(p, q);
      case XOR -> b.xor(p, q);
      case NOT -> b.not(p);
      case SHL -> b.shl(p, shiftCount(q));
      case SHR -> b.shr(p, shiftCount(q));
      case USHR -> b.ushr(p, shiftCount(q));
      case SELECT -> b.select(p, operands.get(1), q);
      case TO_F32 -> b.convert(p, IrType.F32);
      case TO_F64 -> b.convert(p, IrType.F64);
      case TO_I32 -> b.convert(p, IrType.I32);
      case TO_I64 -> b.convert(p, IrType.I64);
      case BITCAST -> b.reinterpret(p, twin(p.type()));
      default -> throw new IllegalArgumentException(op + " does not work lane by lane");
    };
  }

  /** {@code p * q + r}, rounded once if the CPU can. */
  public IrValue mulAdd(IrValue p, IrValue q, IrValue r) {
    return target.fuses() ? b.intrinsic("llvm.fma", p, q, r) : b.add(b.mul(p, q), r);
  }

  IrValue abs(IrValue p) {
    return b.intrinsic("llvm.fabs", p);
  }

  IrValue floor(IrValue p) {
    if (target.rounds()) {
      return b.intrinsic("llvm.floor", p);
    }
    IrValue nearest = rint(p);
    return b.select(b.lt(p, nearest), b.add(nearest, -1), nearest);
  }

  /** Adding the least float that has no fraction bits rounds the fraction away. */
  IrValue rint(IrValue p) {
    if (target.rounds()) {
      return b.intrinsic("llvm.rint", p);
    }
    IrValue whole = b.like(p, p.type().bits() == Float.SIZE ? 0x1p23 : 0x1p52);
    IrValue size = abs(p);
    return b.select(b.lt(size, whole), copySign(b.sub(b.add(size, whole), whole), p), p);
  }

  private IrValue copySign(IrValue size, IrValue sign) {
    return b.intrinsic("llvm.copysign", size, sign);
  }

  private IrValue shiftCount(IrValue count) {
    return b.and(count, b.like(count, count.type().bits() - 1));
  }

  /** The integer type of a float's size, or the reverse. */
  private static IrType twin(IrType type) {
    IrType single = type.isFloat() ? IrType.I32 : IrType.F32;
    IrType twice = type.isFloat() ? IrType.I64 : IrType.F64;
    return (type.bits() == Float.SIZE ? single : twice).times(type.lanes());
  }
}
