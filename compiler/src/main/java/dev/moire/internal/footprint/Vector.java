package dev.moire.internal.footprint;

import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;

/** A position or a step in an image, as two values of the code that is being built. */
record Vector(Value x, Value y) {
  static Value dot(Builder b, Vector p, Vector q) {
    return b.add(b.mul(p.x, q.x), b.mul(p.y, q.y));
  }

  static Vector times(Builder b, Vector vector, Value factor) {
    return new Vector(b.mul(vector.x, factor), b.mul(vector.y, factor));
  }

  static Vector moved(Builder b, Vector start, Vector step, Value count) {
    return new Vector(
        b.apply(Op.MUL_ADD, step.x, count, start.x), b.apply(Op.MUL_ADD, step.y, count, start.y));
  }
}
