package dev.moire.internal.imaging.colour;

import java.util.function.DoubleUnaryOperator;

/**
 * A curve as a table over the bits of a float: 256 lines in each octave from 2^-40 to 2^8, which
 * follow a power of up to 3 within 1 part in 80,000. It is mirrored for negative numbers.
 */
final class SampledFunction {
  private static final int SHIFT = 15;
  private static final int FIRST = Float.floatToRawIntBits(0x1p-40f) >> SHIFT;
  private static final int LINES = 48 << 8;

  private final DoubleUnaryOperator function;
  private final float[] values = new float[LINES + 1];

  SampledFunction(DoubleUnaryOperator function) {
    this.function = function;
    for (int i = 0; i <= LINES; i++) {
      values[i] = (float) function.applyAsDouble(Float.intBitsToFloat((FIRST + i) << SHIFT));
    }
  }

  float at(float x) {
    int bits = Float.floatToRawIntBits(x);
    int i = (bits >> SHIFT) - FIRST;
    if (i < 0 || i >= LINES) {
      return x < 0 ? -at(-x) : Float.isNaN(x) ? x : (float) function.applyAsDouble(Math.abs(x));
    }
    return values[i] + (values[i + 1] - values[i]) * ((bits & ((1 << SHIFT) - 1)) * 0x1p-15f);
  }
}
