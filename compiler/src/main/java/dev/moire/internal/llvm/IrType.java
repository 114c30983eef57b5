package dev.moire.internal.llvm;

/**
 * A scalar or vector type.
 *
 * @param lanes 0 for a scalar
 */
public record IrType(Element element, int lanes) {
  /** What a scalar or one lane holds. */
  public enum Element {
    INTEGER_1(1),
    INTEGER_8(8),
    INTEGER_16(16),
    INTEGER_32(32),
    INTEGER_64(64),
    FLOAT_32(32),
    FLOAT_64(64),
    POINTER(64);

    final int bits;

    Element(int bits) {
      this.bits = bits;
    }
  }

  public static final IrType I1 = new IrType(Element.INTEGER_1, 0);
  public static final IrType I8 = new IrType(Element.INTEGER_8, 0);
  public static final IrType I16 = new IrType(Element.INTEGER_16, 0);
  public static final IrType I32 = new IrType(Element.INTEGER_32, 0);
  public static final IrType I64 = new IrType(Element.INTEGER_64, 0);
  public static final IrType F32 = new IrType(Element.FLOAT_32, 0);
  public static final IrType F64 = new IrType(Element.FLOAT_64, 0);
  public static final IrType PTR = new IrType(Element.POINTER, 0);

  /** The same element in this many lanes, or as a scalar for 0. */
  public IrType times(int count) {
    return new IrType(element, count);
  }

  public boolean isVector() {
    return lanes > 0;
  }

  public boolean isFloat() {
    return element == Element.FLOAT_32 || element == Element.FLOAT_64;
  }

  /** The size of one element. */
  public int bits() {
    return element.bits;
  }
}
