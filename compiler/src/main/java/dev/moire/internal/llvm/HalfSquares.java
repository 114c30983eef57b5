package dev.moire.internal.llvm;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Takes records of four words apart and puts them together, for AVX2. That is slow to move single
 * words between the halves of a register, so each half is transposed as a square of its own.
 */
public final class HalfSquares {
  /** The words in half a register. */
  private static final int SIDE = 4;

  private static final int REGISTER = 2 * SIDE;

  private final IrBuilder b;
  private final Vectors vectors;

  public HalfSquares(IrBuilder b) {
    this.b = b;
    this.vectors = b.vectors();
  }

  public boolean suit(int words, int lanes) {
    return words == SIDE && b.module.maskLanes == REGISTER && lanes >= REGISTER;
  }

  /** As {@link Vectors#loadInterleaved}. */
  List<IrValue> load(IrValue address, int lanes) {
    List<IrValue> records = vectors.loadWords(address, lanes, SIDE);
    List<List<IrValue>> registers = new ArrayList<>();
    for (int start = 0; start < lanes; start += REGISTER) {
      List<IrValue> pairs = new ArrayList<>();
      for (int i = start; i < start + SIDE; i++) {
        pairs.add(pair(records.get(i), records.get(i + SIDE)));
      }
      registers.add(transposed(pairs));
    }
    return IntStream.range(0, SIDE)
        .mapToObj(word -> vectors.concatenate(registers.stream().map(r -> r.get(word)).toList()))
        .toList();
  }

  /** As {@link Vectors#interleave}. */
  IrValue interleave(List<IrValue> words) {
    List<IrValue> records = new ArrayList<>();
    for (int start = 0; start < words.getFirst().lanes(); start += REGISTER) {
      int first = start;
      List<IrValue> pairs =
          transposed(words.stream().map(w -> fenced(vectors.part(w, first, REGISTER))).toList());
      pairs.forEach(pair -> records.add(vectors.part(pair, 0, SIDE)));
      pairs.forEach(pair -> records.add(vectors.part(pair, SIDE, SIDE)));
    }
    return vectors.concatenate(records);
  }

  /** A register with one record in each half. */
  public IrValue pair(IrValue low, IrValue high) {
    return fenced(vectors.concatenate(List.of(low, high)));
  }

  /** Fills each half of a register with one of its own four words. */
  public IrValue spread(IrValue register, int word) {
    return inHalves(register, register, word, word, word, word);
  }

  /** From the pairs of records 0 and 4, 1 and 5 and so on to a register for each word, or back. */
  public List<IrValue> transposed(List<IrValue> rows) {
    IrValue low = inHalves(rows.get(0), rows.get(1), 0, 8, 1, 9);
    IrValue high = inHalves(rows.get(0), rows.get(1), 2, 10, 3, 11);
    IrValue otherLow = inHalves(rows.get(2), rows.get(3), 0, 8, 1, 9);
    IrValue otherHigh = inHalves(rows.get(2), rows.get(3), 2, 10, 3, 11);
    return List.of(
        inHalves(low, otherLow, 0, 1, 8, 9),
        inHalves(low, otherLow, 2, 3, 10, 11),
        inHalves(high, otherHigh, 0, 1, 8, 9),
        inHalves(high, otherHigh, 2, 3, 10, 11));
  }

  /** A shuffle whose high half does as the low half does. */
  private IrValue inHalves(IrValue p, IrValue q, int... low) {
    return fenced(vectors.shuffle(p, q, REGISTER, lane -> low[lane % SIDE] + lane / SIDE * SIDE));
  }

  /** Keeps LLVM from merging a shuffle with the next. */
  private IrValue fenced(IrValue words) {
    return b.reinterpret(
        b.opaque(b.reinterpret(words, IrType.F32.times(words.lanes()))), words.type());
  }
}
