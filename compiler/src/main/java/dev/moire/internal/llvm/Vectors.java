package dev.moire.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMBuildBitCast;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildExtractElement;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildInsertElement;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildShuffleVector;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildTruncOrBitCast;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildZExtOrBitCast;
import static org.bytedeco.llvm.global.LLVM.LLVMConstVector;
import static org.bytedeco.llvm.global.LLVM.LLVMGetPoison;
import static org.bytedeco.llvm.global.LLVM.LLVMIntTypeInContext;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/** Operations across lanes. Those that read lanes take a scalar as having one value in all. */
public final class Vectors {
  /** How far back the logic that made a mask is followed. */
  private static final int LOGIC_DEPTH = 4;

  private final IrBuilder b;

  Vectors(IrBuilder b) {
    this.b = b;
  }

  /** The I32 constant 0, 1, 2 and so on. */
  public IrValue laneNumbers(int lanes) {
    return indices(lanes, lane -> lane);
  }

  public IrValue lane(IrValue vector, IrValue index) {
    return vector.isVector()
        ? new IrValue(
            LLVMBuildExtractElement(b.builder, vector.ref, index.ref, ""), vector.type().times(0))
        : vector;
  }

  /** Picks each of some lanes from the lanes of {@code p} followed by those of {@code q}. */
  public IrValue shuffle(IrValue p, IrValue q, int lanes, IntUnaryOperator source) {
    return new IrValue(
        LLVMBuildShuffleVector(b.builder, p.ref, q.ref, indices(lanes, source).ref, ""),
        p.type().times(lanes));
  }

  /**
   * Loads records of a power of two of I32 words, one record for each lane, and gives a vector for
   * each word.
   */
  public List<IrValue> loadInterleaved(IrValue address, int words, int lanes) {
    var squares = new HalfSquares(b);
    return squares.suit(words, lanes)
        ? squares.load(address, lanes)
        : deinterleave(loadWords(address, words, lanes));
  }

  /** Loads some vectors of I32 that follow each other in memory. */
  public List<IrValue> loadWords(IrValue address, int vectors, int lanes) {
    Memory memory = b.memory();
    return IntStream.range(0, vectors)
        .mapToObj(
            i ->
                memory.load(
                    IrType.I32.times(lanes),
                    memory.offset(address, (long) i * lanes * Integer.BYTES)))
        .toList();
  }

  /** Joins a power of two of vectors of one type. */
  public IrValue concatenate(List<IrValue> parts) {
    if (parts.size() == 1) {
      return parts.getFirst();
    }
    IrValue low = concatenate(parts.subList(0, parts.size() / 2));
    IrValue high = concatenate(parts.subList(parts.size() / 2, parts.size()));
    return shuffle(low, high, 2 * low.lanes(), lane -> lane);
  }

  /** The first lane of each of a power of two of vectors, then the second of each, and so on. */
  public IrValue interleave(List<IrValue> parts) {
    if (parts.size() == 1) {
      return parts.getFirst();
    }
    var squares = new HalfSquares(b);
    if (squares.suit(parts.size(), parts.getFirst().lanes())) {
      return squares.interleave(parts);
    }
    IrValue even = interleave(everyOther(parts, 0));
    IrValue odd = interleave(everyOther(parts, 1));
    return shuffle(even, odd, 2 * even.lanes(), lane -> lane % 2 * even.lanes() + lane / 2);
  }

  /** Halves the records again and again, which takes one two-register shuffle for each result. */
  public List<IrValue> deinterleave(List<IrValue> stored) {
    if (stored.size() == 1) {
      return stored;
    }
    IntFunction<List<IrValue>> half =
        parity ->
            deinterleave(
                IntStream.range(0, stored.size() / 2)
                    .mapToObj(
                        i ->
                            shuffle(
                                stored.get(2 * i),
                                stored.get(2 * i + 1),
                                stored.getFirst().lanes(),
                                lane -> 2 * lane + parity))
                    .toList());
    List<List<IrValue>> halves = List.of(half.apply(0), half.apply(1));
    return IntStream.range(0, stored.size())
        .mapToObj(word -> halves.get(word % 2).get(word / 2))
        .toList();
  }

  private static List<IrValue> everyOther(List<IrValue> values, int first) {
    return IntStream.range(0, values.size() / 2).mapToObj(i -> values.get(2 * i + first)).toList();
  }

  public IrValue any(IrValue mask) {
    if (!mask.isVector()) {
      return mask;
    }
    return anyCarried(mask.lanes() > b.module.maskLanes ? carried(mask) : mask);
  }

  /** {@link #any} for a mask that is {@link #carried}. */
  public IrValue anyCarried(IrValue carried) {
    if (!carried.type().isFloat()) {
      return b.ne(toBits(carried), b.i64(0));
    }
    int width = Math.min(b.module.maskLanes, carried.lanes());
    IrValue folded = b.i32(0);
    for (int first = 0; first < carried.lanes(); first += width) {
      folded = b.or(folded, part(signs(carried), first, width));
    }
    return b.ne(toBits(b.lt(folded, b.i32(0))), b.i64(0));
  }

  /** The lanes that are set in two masks that are {@link #carried}. */
  public IrValue bothCarried(IrValue p, IrValue q) {
    return p.type().isFloat() ? b.reinterpret(b.and(signs(p), signs(q)), p.type()) : b.and(p, q);
  }

  private IrValue signs(IrValue carried) {
    return b.reinterpret(carried, IrType.I32.times(carried.lanes()));
  }

  /** Some lanes of a vector, or a scalar in that many. */
  public IrValue part(IrValue value, int first, int lanes) {
    return value.isVector()
        ? shuffle(value, value, lanes, lane -> first + lane)
        : splat(value, lanes);
  }

  /**
   * A mask in the form that a loop should carry it. Without registers for masks that is the sign of
   * a float, as LLVM would else pack it into bytes and unpack it in every round.
   */
  public IrValue carried(IrValue mask) {
    if (mask.lanes() <= 1 || b.module.maskLanes == Long.SIZE) {
      return mask;
    }
    return b.reinterpret(
        b.widen(spread(mask, LOGIC_DEPTH), mask.lanes()), IrType.F32.times(mask.lanes()));
  }

  /** All bits of an I32 for each lane of a mask. Its logic is done again on those. */
  private IrValue spread(IrValue mask, int depth) {
    IrValue.Logic logic = mask.logic;
    if (logic != null && depth > 0 && mask.isVector()) {
      return b.binary(
          logic.opcode(), spread(logic.first(), depth - 1), spread(logic.second(), depth - 1));
    }
    IrValue bits = b.select(mask, b.i32(-1), b.i32(0));
    return mask.isVector()
        ? signs(b.opaque(b.reinterpret(bits, IrType.F32.times(mask.lanes()))))
        : bits;
  }

  /** Undoes {@link #carried}. */
  public IrValue resumed(IrValue carried) {
    return carried.type().isFloat() ? b.lt(signs(carried), b.i32(0)) : carried;
  }

  public IrValue all(IrValue mask) {
    return b.not(any(b.not(mask)));
  }

  /** The I32 number of the first lane that is set; one must be. */
  public IrValue firstSet(IrValue mask) {
    if (!mask.isVector()) {
      return b.i32(0);
    }
    IrValue zeros =
        b.intrinsic(
            "llvm.cttz", IrType.I64, List.of(IrType.I64), List.of(toBits(mask), b.truth(false)));
    return b.and(b.convert(zeros, IrType.I32), b.i32(mask.lanes() - 1));
  }

  IrValue splat(IrValue scalar, int lanes) {
    LLVMValueRef nothing = LLVMGetPoison(b.module.type(scalar.type().times(1)));
    LLVMValueRef single = LLVMBuildInsertElement(b.builder, nothing, scalar.ref, b.i32(0).ref, "");
    LLVMValueRef zeros = b.zero(IrType.I32.times(lanes)).ref;
    return new IrValue(
        LLVMBuildShuffleVector(b.builder, single, nothing, zeros, ""), scalar.type().times(lanes));
  }

  /** A mask of up to 64 lanes as an I64. */
  public IrValue toBits(IrValue mask) {
    LLVMValueRef packed =
        LLVMBuildBitCast(
            b.builder, mask.ref, LLVMIntTypeInContext(b.module.context, mask.lanes()), "");
    return new IrValue(
        LLVMBuildZExtOrBitCast(b.builder, packed, b.module.type(IrType.I64), ""), IrType.I64);
  }

  /** Undoes {@link #toBits}. */
  public IrValue fromBits(IrValue bits, int lanes) {
    LLVMValueRef packed =
        LLVMBuildTruncOrBitCast(
            b.builder, bits.ref, LLVMIntTypeInContext(b.module.context, lanes), "");
    IrType mask = IrType.I1.times(lanes);
    return new IrValue(LLVMBuildBitCast(b.builder, packed, b.module.type(mask), ""), mask);
  }

  private IrValue indices(int lanes, IntUnaryOperator index) {
    List<IrValue> elements = new ArrayList<>(lanes);
    for (int lane = 0; lane < lanes; lane++) {
      elements.add(b.i32(index.applyAsInt(lane)));
    }
    return new IrValue(LLVMConstVector(b.module.refs(elements), lanes), IrType.I32.times(lanes));
  }
}
