package dev.moire.internal.spirv;

import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import java.util.List;
import java.util.stream.IntStream;

/** GLSL's functions that put several numbers into one word, the first lowest, and take them out. */
final class BitPacking {
  /** The ratio of a float to the half whose bits it has in its low exponent and high fraction. */
  private static final double HALF_SCALE = 0x1p112;

  private static final int DROPPED_BITS = 13;
  private static final int HALF_INFINITY = 0x7c00;

  private final Arithmetic b;

  BitPacking(Arithmetic b) {
    this.b = b;
  }

  /** Each number runs from {@code low}, which is 0 or -1, to 1. */
  Value pack(List<Value> numbers, int low) {
    int full = (1 << (Integer.SIZE / numbers.size() + low)) - 1;
    return join(
        numbers.stream()
            .map(p -> b.apply(Op.TO_I32, b.apply(Op.RINT, b.mul(b.clamp(p, low, 1), full))))
            .toList());
  }

  List<Value> unpack(Value word, int count, int low) {
    int full = (1 << (Integer.SIZE / count + low)) - 1;
    return split(word, count, low < 0 ? Op.SHR : Op.USHR).stream()
        .map(field -> b.max(b.div(b.apply(Op.TO_F32, field), full), low))
        .toList();
  }

  Value packHalves(List<Value> numbers) {
    return join(numbers.stream().map(this::half).toList());
  }

  List<Value> unpackHalves(Value word) {
    return split(word, 2, Op.USHR).stream().map(this::fromHalf).toList();
  }

  /** Rounds to the nearest, ties to even. */
  private Value half(Value p) {
    Value bits = b.apply(Op.BITCAST, b.mul(b.abs(p), 1 / HALF_SCALE));
    Value odd = b.and(b.apply(Op.USHR, bits, i32(DROPPED_BITS)), 1);
    Value rounded =
        b.apply(Op.USHR, b.add(b.add(bits, odd), (1 << (DROPPED_BITS - 1)) - 1), i32(DROPPED_BITS));
    Value size = b.select(b.ne(p, p), i32(HALF_INFINITY | 0x200), b.min(rounded, HALF_INFINITY));
    return b.or(size, b.and(b.apply(Op.USHR, b.apply(Op.BITCAST, p), i32(16)), 0x8000));
  }

  private Value fromHalf(Value half) {
    Value size = b.and(half, 0x7fff);
    Value moved = b.apply(Op.SHL, size, i32(DROPPED_BITS));
    Value finite = b.apply(Op.BITCAST, b.mul(b.apply(Op.BITCAST, moved), HALF_SCALE));
    Value bits = b.select(b.lt(size, HALF_INFINITY), finite, b.or(moved, i32(0x7f800000)));
    return b.apply(Op.BITCAST, b.or(bits, b.apply(Op.SHL, b.and(half, 0x8000), i32(16))));
  }

  private Value join(List<Value> fields) {
    int bits = Integer.SIZE / fields.size();
    Value word = i32(0);
    for (int i = 0; i < fields.size(); i++) {
      word = b.or(word, b.apply(Op.SHL, b.and(fields.get(i), (1 << bits) - 1), i32(i * bits)));
    }
    return word;
  }

  private List<Value> split(Value word, int count, Op shift) {
    int bits = Integer.SIZE / count;
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                b.apply(
                    shift,
                    b.apply(Op.SHL, word, i32(Integer.SIZE - bits * (i + 1))),
                    i32(Integer.SIZE - bits)))
        .toList();
  }
}
