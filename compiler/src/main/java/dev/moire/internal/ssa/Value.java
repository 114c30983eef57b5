package dev.moire.internal.ssa;

/** An operand. */
public sealed interface Value {
  Kind kind();

  /** A constant. The bits of a BOOL are 0 or 1, and those of I32 and F32 are sign-extended. */
  record Constant(Kind kind, long bits) implements Value {
    public static Constant of(boolean value) {
      return new Constant(Kind.BOOL, value ? 1 : 0);
    }

    /** The nearest constant of a kind. */
    public static Constant of(Kind kind, double value) {
      return new Constant(kind, Primitives.encode(kind, value));
    }

    public double value() {
      return Primitives.decode(kind, bits);
    }
  }

  /** The result of a statement, or a parameter. Its number is unique within its procedure. */
  record Register(Kind kind, int number) implements Value {}

  /** A word of run-time data: of the frame's inputs, or stored by the slice of the given rate. */
  record Slot(Kind kind, Rate rate, int index) implements Value {}
}
