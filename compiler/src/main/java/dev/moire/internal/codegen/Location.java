package dev.moire.internal.codegen;

import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;

/**
 * Where the taps of a sample lie along one axis.
 *
 * @param first the F32 index of the first tap
 * @param fraction the place between the two middle taps
 */
record Location(IrValue first, IrValue fraction) {
  static Location of(IrBuilder b, PrimitiveCode primitives, int taps, IrValue position) {
    IrValue whole = primitives.floor(taps == 1 ? b.add(position, 0.5) : position);
    return new Location(taps == 4 ? b.add(whole, -1) : whole, b.sub(position, whole));
  }

  /**
   * Whether all taps lie within a side of an I32 size. Among floats from +0 up, the order is that
   * of their bits, and all others have greater bits.
   */
  IrValue isInside(IrBuilder b, int taps, IrValue size) {
    IrValue limit = b.convert(b.max(b.add(size, 1 - taps), b.i32(0)), IrType.F32);
    return b.below(
        b.reinterpret(first, IrType.I32.times(first.lanes())), b.reinterpret(limit, IrType.I32));
  }
}
