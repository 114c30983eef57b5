package dev.moire.internal.codegen;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import java.util.ArrayList;
import java.util.List;

/** The edge rule along one axis of a raster, on I32 indices. */
final class EdgeAxis {
  /** An index that may lie outside, and the same modulo the period. */
  record Index(IrValue whole, IrValue wrapped) {}

  private final IrBuilder b;
  private final PrimitiveCode primitives;
  private final Edge edge;
  private final IrValue size;

  /** Down a sphere, it takes two crossings of a pole to come back. */
  private final IrValue period;

  EdgeAxis(IrBuilder b, PrimitiveCode primitives, Edge edge, IrValue size) {
    this.b = b;
    this.primitives = primitives;
    this.edge = edge;
    this.size = size;
    this.period = edge == Edge.SPHERE ? b.mul(size, 2) : size;
  }

  /** Some consecutive indices. */
  List<Index> run(IrValue first, int count) {
    List<Index> run = new ArrayList<>(List.of(new Index(first, modulo(first))));
    while (run.size() < count) {
      IrValue next = b.add(run.getLast().wrapped, 1);
      run.add(
          new Index(b.add(run.getLast().whole, 1), b.select(b.eq(next, period), b.i32(0), next)));
    }
    return run;
  }

  /** The pixel that an index stands for, which for the colour mode may still be outside. */
  IrValue resolve(Index index) {
    return switch (edge) {
      case COLOR -> index.whole;
      case CLAMP -> b.min(b.max(index.whole, b.i32(0)), b.add(size, -1));
      case WRAP -> index.wrapped;
      case SPHERE ->
          b.select(isPastPole(index), b.sub(b.add(period, -1), index.wrapped), index.wrapped);
      case REFLECT, ROTATE -> {
        IrValue before =
            b.select(b.eq(index.wrapped, b.i32(0)), index.wrapped, b.sub(size, index.wrapped));
        yield b.select(
            b.lt(index.whole, b.i32(0)), before, mirrorIf(b.le(size, index.whole), index.wrapped));
      }
    };
  }

  /** Whether an index on this axis mirrors that on the other. */
  IrValue rotates(Index index) {
    return edge == Edge.ROTATE ? b.not(b.below(index.whole, size)) : b.truth(false);
  }

  Index mirrorIf(IrValue condition, Index index) {
    IrValue wrapped = mirrorIf(condition, index.wrapped);
    return new Index(
        mirrorIf(condition, index.whole),
        edge == Edge.SPHERE
            ? b.select(b.lt(wrapped, b.i32(0)), b.add(wrapped, period), wrapped)
            : wrapped);
  }

  /** Whether a row lies on the far side of a pole. */
  IrValue isPastPole(Index index) {
    return edge == Edge.SPHERE ? b.le(size, index.wrapped) : b.truth(false);
  }

  /** The column half a turn on. One that is outside stays outside. */
  IrValue turnIf(IrValue condition, IrValue index) {
    IrValue turned = b.add(index, b.shr(size, b.i32(1)));
    return b.select(
        b.and(condition, b.below(index, size)),
        b.select(b.lt(turned, size), turned, b.sub(turned, size)),
        index);
  }

  IrValue mirrorIf(IrValue condition, IrValue index) {
    return b.select(condition, b.sub(b.add(size, -1), index), index);
  }

  /** Vectors have no division. In F64 the quotient of the pixel's centre is never near a whole. */
  private IrValue modulo(IrValue index) {
    IrValue inverse = b.div(b.number(IrType.F64, 1), b.convert(period, IrType.F64));
    IrValue quotient = primitives.floor(b.mul(b.add(b.convert(index, IrType.F64), 0.5), inverse));
    return b.sub(index, b.mul(b.convert(quotient, IrType.I32), period));
  }
}
