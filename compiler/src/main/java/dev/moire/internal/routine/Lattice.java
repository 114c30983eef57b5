package dev.moire.internal.routine;

import dev.moire.internal.ssa.Value;
import java.util.List;

/** The hash of the lattice points of both noises, a wrapping sum of one term for each axis. */
final class Lattice {
  static final int AXES = 3;
  static final int SEED_STRIDE = 1013;

  private static final int[] STRIDES = {1619, 31337, 6971};

  private Lattice() {}

  /** What a step along an axis adds to the hash. */
  static int stride(int axis) {
    return STRIDES[axis];
  }

  /** The hash for seed 0. The sum ends with x, which varies most often between lanes. */
  static Value hash(RoutineBuilder b, List<Value> cell) {
    Value sum = b.add(b.mul(cell.get(2), stride(2)), b.mul(cell.get(1), stride(1)));
    return b.add(sum, b.mul(cell.get(0), stride(0)));
  }
}
