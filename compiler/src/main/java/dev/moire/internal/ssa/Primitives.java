package dev.moire.internal.ssa;

/** The exact meaning of each primitive {@link Op}, on bits as {@link Value.Constant} holds them. */
public final class Primitives {
  private Primitives() {}

  public static long encode(Kind kind, double value) {
    return switch (kind) {
      case BOOL -> value != 0 ? 1 : 0;
      case I32 -> (int) value;
      case I64 -> (long) value;
      case F32 -> Float.floatToRawIntBits((float) value);
      case F64 -> Double.doubleToRawLongBits(value);
    };
  }

  public static double decode(Kind kind, long bits) {
    return switch (kind) {
      case BOOL, I32, I64 -> (double) bits;
      case F32 -> Float.intBitsToFloat((int) bits);
      case F64 -> Double.longBitsToDouble(bits);
    };
  }

  /**
   * Applies a primitive for one lane; MUL_ADD rounds once.
   *
   * @param kind that of the last operand
   * @param p the first operand, followed by the others or anything
   */
  public static long apply(Op op, Kind kind, long p, long q, long r) {
    return switch (op) {
      case SELECT -> p != 0 ? q : r;
      case BITCAST, FIRST, ALL, TO_I64 -> p;
      case TO_F32 -> encode(Kind.F32, decode(kind, p));
      case TO_F64 -> encode(Kind.F64, decode(kind, p));
      case TO_I32 -> kind.isFloat() ? (int) decode(kind, p) : (int) p;
      default -> kind.isFloat() ? onFloats(op, kind, p, q, r) : onIntegers(op, kind, p, q);
    };
  }

  // A double holds more than twice a float's digits, so rounding twice gives the float result.
  private static long onFloats(Op op, Kind kind, long first, long second, long third) {
    double p = decode(kind, first);
    double q = decode(kind, second);
    long sign = kind == Kind.F32 ? Integer.MIN_VALUE : Long.MIN_VALUE;
    return switch (op) {
      case ADD -> encode(kind, p + q);
      case SUB -> encode(kind, p - q);
      case MUL -> encode(kind, p * q);
      case DIV -> encode(kind, p / q);
      case SQRT -> encode(kind, Math.sqrt(p));
      case FLOOR -> encode(kind, Math.floor(p));
      case CEIL -> encode(kind, Math.ceil(p));
      case TRUNC -> encode(kind, p < 0 ? Math.ceil(p) : Math.floor(p));
      case RINT -> encode(kind, Math.rint(p));
      case MUL_ADD -> {
        double r = decode(kind, third);
        yield encode(
            kind, kind == Kind.F32 ? Math.fma((float) p, (float) q, (float) r) : Math.fma(p, q, r));
      }
      case ABS -> first & ~sign;
      case NEG -> first ^ sign;
      case COPY_SIGN -> (first & ~sign) | (second & sign);
      case MIN -> p < q ? first : second;
      case MAX -> p > q ? first : second;
      case LT -> p < q ? 1 : 0;
      case LE -> p <= q ? 1 : 0;
      case EQ -> p == q ? 1 : 0;
      case NE -> p != q ? 1 : 0;
      default -> throw new IllegalArgumentException(op + " is no primitive on " + kind);
    };
  }

  private static long onIntegers(Op op, Kind kind, long p, long q) {
    int count = (int) q & (kind == Kind.I32 ? 31 : 63);
    long wide =
        switch (op) {
          case ADD -> p + q;
          case SUB -> p - q;
          case MUL -> p * q;
          case NEG -> -p;
          case MIN -> Math.min(p, q);
          case MAX -> Math.max(p, q);
          case LT -> p < q ? 1 : 0;
          case LE -> p <= q ? 1 : 0;
          case EQ -> p == q ? 1 : 0;
          case NE -> p != q ? 1 : 0;
          case AND -> p & q;
          case OR -> p | q;
          case XOR -> p ^ q;
          case NOT -> kind == Kind.BOOL ? p ^ 1 : ~p;
          case SHL -> p << count;
          case SHR -> p >> count;
          case USHR -> (kind == Kind.I32 ? p & 0xffffffffL : p) >>> count;
          default -> throw new IllegalArgumentException(op + " is no primitive on " + kind);
        };
    return kind == Kind.I32 ? (int) wide : wide;
  }
}
