package dev.moire.internal.routine;

import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Value;

/** The layout of a float kind, for routines that serve both. */
enum Precision {
  SINGLE(Kind.I32, 32, 23, 127),
  DOUBLE(Kind.I64, 64, 52, 1023);

  private final Kind integer;
  final int width;
  final int fractionBits;
  final int bias;

  Precision(Kind integer, int width, int fractionBits, int bias) {
    this.integer = integer;
    this.width = width;
    this.fractionBits = fractionBits;
    this.bias = bias;
  }

  static Precision of(Value value) {
    return value.kind() == Kind.F32 ? SINGLE : DOUBLE;
  }

  <T> T pick(T single, T wide) {
    return this == SINGLE ? single : wide;
  }

  /**
   * Adding this to a small number rounds it to a whole one, which the sum's low bits then hold in
   * two's complement.
   */
  double rounder() {
    return Math.scalb(1.5, fractionBits);
  }

  double minNormal() {
    return Math.scalb(1.0, 1 - bias);
  }

  /** The integer constant of this width that has the given low bits. */
  Value mask(long bits) {
    return new Value.Constant(integer, this == SINGLE ? (int) bits : bits);
  }

  Value signMask() {
    return mask(1L << (width - 1));
  }

  Value exponentMask() {
    return mask((2L * bias + 1) << fractionBits);
  }

  Value fractionMask() {
    return mask((1L << fractionBits) - 1);
  }
}
