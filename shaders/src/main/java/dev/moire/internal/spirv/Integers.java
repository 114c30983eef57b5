package dev.moire.internal.spirv;

import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;

/** Unsigned comparison, conversion and division of I32 values. None traps, and all are defined. */
final class Integers {
  private static final double SIGN = 0x1p31;

  private final Arithmetic b;

  Integers(Arithmetic b) {
    this.b = b;
  }

  /** The value that compares as signed the way this one does as unsigned; its own inverse. */
  Value biased(Value p) {
    return b.xor(p, i32(Integer.MIN_VALUE));
  }

  /** Truncates, and clamps to the range. */
  Value fromFloat(Value p) {
    return b.apply(Op.TO_I32, b.clamp(p, -SIGN, Math.nextDown((float) SIGN)));
  }

  /** A negative number wraps, as hashes expect. */
  Value unsignedFromFloat(Value p) {
    Value high = b.ge(p, SIGN);
    Value low = fromFloat(b.select(high, b.sub(p, SIGN), p));
    return b.select(high, biased(low), low);
  }

  /** Both halves convert exactly, so only their sum rounds. */
  Value unsignedToFloat(Value p) {
    Value high = b.apply(Op.TO_F32, b.apply(Op.USHR, p, i32(16)));
    return b.add(b.mul(high, 0x1p16), b.apply(Op.TO_F32, b.and(p, 0xffff)));
  }

  /** Truncated. Vectors have no division of integers, and that of F64 never rounds to a whole. */
  Value quotient(Value p, Value q) {
    if (isPowerOfTwo(q)) {
      Value bias = b.and(b.apply(Op.SHR, p, i32(31)), b.sub(q, 1));
      return b.apply(Op.SHR, b.add(p, bias), exponent(q));
    }
    Value exact = b.div(b.apply(Op.TO_F64, p), b.apply(Op.TO_F64, q));
    Value whole = b.apply(Op.TO_I32, b.clamp(exact, -SIGN, SIGN - 1));
    return unlessByZero(q, b.select(b.eq(q, -1), b.neg(p), whole));
  }

  Value unsignedQuotient(Value p, Value q) {
    if (isPowerOfTwo(q)) {
      return b.apply(Op.USHR, p, exponent(q));
    }
    Value whole = b.floor(b.div(unsignedToDouble(p), unsignedToDouble(q)));
    return unlessByZero(
        q, biased(b.apply(Op.TO_I32, b.clamp(b.sub(whole, SIGN), -SIGN, SIGN - 1))));
  }

  /** What a quotient leaves, which has the sign of {@code p}. */
  Value remainder(Value p, Value q, Value quotient) {
    return b.sub(p, b.mul(quotient, q));
  }

  private Value unsignedToDouble(Value p) {
    return b.add(b.apply(Op.TO_F64, biased(p)), SIGN);
  }

  private Value unlessByZero(Value divisor, Value quotient) {
    return b.select(b.eq(divisor, 0), i32(0), quotient);
  }

  private static boolean isPowerOfTwo(Value q) {
    return q instanceof Constant constant
        && constant.bits() > 0
        && Long.bitCount(constant.bits()) == 1;
  }

  private static Value exponent(Value power) {
    return i32(Long.numberOfTrailingZeros(((Constant) power).bits()));
  }
}
