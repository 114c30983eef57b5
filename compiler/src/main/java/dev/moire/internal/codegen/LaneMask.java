package dev.moire.internal.codegen;

import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/**
 * The lanes that are running. The others hold anything, and must have no effect. Only code that
 * never looks at its mask may run with no lane.
 *
 * @param lanes a vector of I1, or the scalar true where all values are scalars
 */
record LaneMask(IrBuilder b, IrValue lanes) {
  static LaneMask everyLane(IrBuilder b) {
    return new LaneMask(b, b.truth(true));
  }

  /** Undoes {@link #bits}; with 0 lanes the mask is a scalar. */
  static LaneMask fromBits(IrBuilder b, IrValue bits, int lanes) {
    return lanes == 0 ? everyLane(b) : new LaneMask(b, b.vectors().fromBits(bits, lanes));
  }

  /** The I64 that carries a mask through a call. LLVM aborts on some vectors of I1 there. */
  IrValue bits() {
    return b.vectors().toBits(lanes);
  }

  LaneMask and(IrValue condition) {
    return new LaneMask(b, b.and(lanes, condition));
  }

  IrValue any() {
    return b.vectors().any(lanes);
  }

  /** Whether a condition holds in every running lane. */
  IrValue all(IrValue condition) {
    return condition.isVector() ? b.not(and(b.not(condition)).any()) : condition;
  }

  /** The value of the first running lane. */
  IrValue first(IrValue value) {
    return value.isVector() ? b.vectors().lane(value, b.vectors().firstSet(lanes)) : value;
  }

  /** The lanes whose keys have the bits of those of the first running lane. */
  IrValue likeFirst(List<IrValue> keys) {
    IrValue same = b.truth(true);
    for (IrValue key : keys) {
      IrValue bits = b.reinterpret(key, IrType.I32.times(key.lanes()));
      same = b.and(same, b.eq(bits, first(bits)));
    }
    return same;
  }

  /**
   * Runs code once for each distinct list of 32-bit keys among the running lanes, with the keys as
   * scalars and the lanes that hold them, and merges its results, which have the given types.
   */
  List<IrValue> forEachDistinct(
      List<IrValue> keys,
      List<IrType> types,
      BiFunction<List<IrValue>, LaneMask, List<IrValue>> code) {
    int count = IrValue.lanes(keys);
    if (count == 0) {
      return code.apply(keys, this);
    }
    List<IrValue> initial = new ArrayList<>();
    types.forEach(type -> initial.add(b.zero(type.times(count))));
    initial.add(b.widen(lanes, count));
    return b.flow()
        .loop(
            initial,
            state -> {
              var waiting = new LaneMask(b, state.getLast());
              IrValue same = waiting.likeFirst(keys);
              LaneMask served = waiting.and(same);
              List<IrValue> values = code.apply(keys.stream().map(waiting::first).toList(), served);
              List<IrValue> next = new ArrayList<>();
              for (IrValue value : values) {
                next.add(b.select(served.lanes, value, state.get(next.size())));
              }
              LaneMask rest = waiting.and(b.not(same));
              next.add(rest.lanes);
              return new Flow.Round(rest.any(), next.subList(0, types.size()), () -> next);
            });
  }
}
