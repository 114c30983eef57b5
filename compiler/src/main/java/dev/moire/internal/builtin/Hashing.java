package dev.moire.internal.builtin;

import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import java.util.List;

/** Scrambles 32-bit words, for {@code hash} and {@code rand}. */
public final class Hashing {
  /** The golden ratio's fraction, which keeps a run of zeros from staying 0. */
  public static final int STRIDE = 0x9e3779b9;

  private Hashing() {}

  /** A number in 0..1, 1 excluded, from the elements of a tuple, each rounded down. */
  static Value hash(Arithmetic b, List<Value> tuple) {
    Value hash = i32(0);
    for (Value element : tuple) {
      Value whole = b.apply(Op.TO_I32, b.clamp(b.floor(element), -0x1p31, 0x1p31 - 128));
      hash = mix(b, b.add(b.add(hash, i32(STRIDE)), whole));
    }
    return fraction(b, hash);
  }

  /** The finaliser of MurmurHash3. */
  public static Value mix(Arithmetic b, Value word) {
    Value h = b.mul(foldDown(b, word, 16), i32(0x85ebca6b));
    return foldDown(b, b.mul(foldDown(b, h, 13), i32(0xc2b2ae35)), 16);
  }

  /** The upper 24 bits as a number in 0..1. */
  public static Value fraction(Arithmetic b, Value word) {
    return b.mul(b.apply(Op.TO_F32, b.apply(Op.USHR, word, i32(8))), 0x1p-24);
  }

  private static Value foldDown(Arithmetic b, Value word, int shift) {
    return b.xor(word, b.apply(Op.USHR, word, i32(shift)));
  }
}
