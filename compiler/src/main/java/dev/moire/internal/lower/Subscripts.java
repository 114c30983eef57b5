package dev.moire.internal.lower;

import dev.moire.internal.param.Tables;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.List;

/** Reads and writes elements of tuples. An index is truncated and clamped, and NaN is 0. */
final class Subscripts {
  private Subscripts() {}

  static Value read(Builder b, List<Value> tuple, Value index) {
    Value position = position(b, tuple, index);
    if (position instanceof Value.Constant constant) {
      return tuple.get((int) constant.bits());
    }
    // Each bit of the index halves the candidates.
    List<Value> candidates = tuple;
    for (int bit = 1; candidates.size() > 1; bit *= 2) {
      Value odd = b.ne(b.and(position, bit), 0);
      List<Value> halved = new ArrayList<>();
      for (int i = 0; i < candidates.size(); i += 2) {
        halved.add(
            i + 1 < candidates.size()
                ? b.select(odd, candidates.get(i + 1), candidates.get(i))
                : candidates.get(i));
      }
      candidates = halved;
    }
    return candidates.getFirst();
  }

  static List<Value> write(Builder b, List<Value> tuple, Value index, Value element) {
    Value position = position(b, tuple, index);
    List<Value> written = new ArrayList<>();
    for (int i = 0; i < tuple.size(); i++) {
      written.add(b.select(b.eq(position, i), element, tuple.get(i)));
    }
    return written;
  }

  /** A curve's entry, or the four channels of a gradient's. */
  static List<Value> lookUp(Builder b, Value table, Value position, int width) {
    Value entry = b.apply(Op.TO_I32, b.mul(b.clamp(position, 0, 1), Tables.ENTRIES - 1));
    Value first = b.add(table, b.mul(entry, width));
    List<Value> words = new ArrayList<>();
    for (int i = 0; i < width; i++) {
      words.addAll(b.emit(new Operation.Lookup(), List.of(Kind.F32), List.of(b.add(first, i))));
    }
    return words;
  }

  private static Value position(Builder b, List<Value> tuple, Value index) {
    return b.apply(Op.TO_I32, b.clamp(index, 0, tuple.size() - 1));
  }
}
