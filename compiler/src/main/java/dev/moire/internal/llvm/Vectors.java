package dev.moire.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMBuildBitCast;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildExtractElement;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildInsertElement;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildShuffleVector;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildZExtOrBitCast;
import static org.bytedeco.llvm.global.LLVM.LLVMConstVector;
import static org.bytedeco.llvm.global.LLVM.LLVMGetPoison;
import static org.bytedeco.llvm.global.LLVM.LLVMIntTypeInContext;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/** Operations across lanes. Those that read lanes take a scalar as having one value in all. */
public final class Vectors {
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

  /** A vector of some scalars. */
  public IrValue of(List<IrValue> scalars) {
    IrType type = scalars.getFirst().type().times(scalars.size());
    LLVMValueRef vector = LLVMGetPoison(b.module.type(type));
    for (int i = 0; i < scalars.size(); i++) {
      vector = LLVMBuildInsertElement(b.builder, vector, scalars.get(i).ref, b.i32(i).ref, "");
    }
    return new IrValue(vector, type);
  }

  /** Picks each of some lanes from the lanes of {@code p} followed by those of {@code q}. */
  public IrValue shuffle(IrValue p, IrValue q, int lanes, IntUnaryOperator source) {
    return new IrValue(
        LLVMBuildShuffleVector(b.builder, p.ref, q.ref, indices(lanes, source).ref, ""),
        p.type().times(lanes));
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
    IrValue all = concatenate(parts);
    int lanes = parts.getFirst().lanes();
    return shuffle(
        all, all, all.lanes(), lane -> lane % parts.size() * lanes + lane / parts.size());
  }

  /** Undoes {@link #interleave}. */
  public List<IrValue> deinterleave(IrValue all, int count) {
    return IntStream.range(0, count)
        .mapToObj(part -> shuffle(all, all, all.lanes() / count, lane -> lane * count + part))
        .toList();
  }

  public IrValue any(IrValue mask) {
    return mask.isVector() ? b.ne(bits(mask), b.i64(0)) : mask;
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
            "llvm.cttz", IrType.I64, List.of(IrType.I64), List.of(bits(mask), b.truth(false)));
    return b.and(b.convert(zeros, IrType.I32), b.i32(mask.lanes() - 1));
  }

  IrValue splat(IrValue scalar, int lanes) {
    IrValue single = of(List.of(scalar));
    LLVMValueRef zeros = b.zero(IrType.I32.times(lanes)).ref;
    return new IrValue(
        LLVMBuildShuffleVector(
            b.builder, single.ref, LLVMGetPoison(b.module.type(single.type())), zeros, ""),
        scalar.type().times(lanes));
  }

  /** A mask of up to 64 lanes as an I64. */
  private IrValue bits(IrValue mask) {
    LLVMValueRef packed =
        LLVMBuildBitCast(
            b.builder, mask.ref, LLVMIntTypeInContext(b.module.context, mask.lanes()), "");
    return new IrValue(
        LLVMBuildZExtOrBitCast(b.builder, packed, b.module.type(IrType.I64), ""), IrType.I64);
  }

  private IrValue indices(int lanes, IntUnaryOperator index) {
    List<IrValue> elements = new ArrayList<>(lanes);
    for (int lane = 0; lane < lanes; lane++) {
      elements.add(b.i32(index.applyAsInt(lane)));
    }
    return new IrValue(LLVMConstVector(b.module.refs(elements), lanes), IrType.I32.times(lanes));
  }
}
