package dev.moire.internal.ssa;

import dev.moire.internal.ssa.Operation.Purity;
import java.util.List;

/**
 * The pure operations on scalars. Operands have one kind unless stated. None traps, and floats
 * follow IEEE 754 with no contraction. Those up to {@link #ALL} are primitives that the machine
 * has; the rest are functions, computed by a routine in generated code and by Java in the
 * interpreter.
 */
public enum Op implements Operation {
  /** Integers wrap, as in SUB, MUL and NEG. */
  ADD,
  SUB,
  MUL,
  /** Floats only, as are the operations down to COPY_SIGN. */
  DIV,
  ABS,
  SQRT,
  FLOOR,
  CEIL,
  TRUNC,
  /** To the nearest whole number, ties to even. */
  RINT,
  /** {@code p * q + r}, rounded once if the CPU can and else twice. */
  MUL_ADD,
  COPY_SIGN,
  NEG,
  /** {@code p < q ? p : q}, so NaN gives {@code q}. */
  MIN,
  /** {@code p > q ? p : q}, so NaN gives {@code q}. */
  MAX,
  /** Integers compare as signed. With NaN, only NE is true. */
  LT,
  LE,
  EQ,
  NE,
  /** Integers and BOOL, as are OR, XOR and NOT. */
  AND,
  OR,
  XOR,
  NOT,
  /** The count of a shift is taken modulo the width. */
  SHL,
  SHR,
  USHR,
  /** A BOOL, then the values for true and false. */
  SELECT,
  /** Converts any other kind; BOOL gives 0 or 1. */
  TO_F32,
  TO_F64,
  /** Truncates a float, which must be in range for the result to be defined; wraps an I64. */
  TO_I32,
  /** Sign-extends an I32. */
  TO_I64,
  /** Reinterprets between F32 and I32, or F64 and I64. */
  BITCAST,
  /** The operand of some running lane, the same for all lanes. For routines only. */
  FIRST,
  /** Whether a BOOL holds in every running lane. For routines only. */
  ALL,

  /** As C's function of the name, like those down to FMOD; some exist for F64 too. */
  SIN,
  COS,
  TAN,
  ASIN,
  ACOS,
  ATAN,
  ATAN2,
  SINH,
  COSH,
  TANH,
  ASINH,
  ACOSH,
  ATANH,
  EXP,
  LOG,
  LOG1P,

  LOG2,
  CBRT,
  POW,
  FMOD,
  /** One octave of gradient noise, as F32, at the F64 point (x, y, z) for an I32 seed. */
  NOISE,
  /** Cell noise, as F32, at the F32 point (x, y, z). */
  VORONOI;

  public boolean isPrimitive() {
    return compareTo(ALL) <= 0;
  }

  /** The kind of the result for these operands. */
  public Kind resultKind(List<Value> operands) {
    Kind last = operands.getLast().kind();
    return switch (this) {
      case LT, LE, EQ, NE -> Kind.BOOL;
      case TO_F32, NOISE -> Kind.F32;
      case TO_F64 -> Kind.F64;
      case TO_I32 -> Kind.I32;
      case TO_I64 -> Kind.I64;
      case BITCAST ->
          switch (last) {
            case F32 -> Kind.I32;
            case I32 -> Kind.F32;
            case F64 -> Kind.I64;
            case I64 -> Kind.F64;
            case BOOL -> throw new IllegalArgumentException("a BOOL has no bits to cast");
          };
      default -> last;
    };
  }

  @Override
  public Purity purity() {
    return Purity.PURE;
  }
}
