package dev.moire.internal.footprint;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value with its change from one column of the output to the next, and from one row to the next.
 * A change is null if it is known to be 0.
 *
 * @param folded whether the last thing done to it, shifting and scaling aside, may have been a jump
 *     or a bend. Its footprint then says nothing about which side of an image's border it is on.
 */
record Dual(Value value, @Nullable Value across, @Nullable Value down, boolean folded) {
  static Dual level(Value value) {
    return new Dual(value, null, null, false);
  }

  boolean isLevel() {
    return across == null && down == null;
  }

  /** Both changes, with zeros spelled out. */
  List<Value> changes() {
    Value zero = Arithmetic.like(value, 0);
    return List.of(across == null ? zero : across, down == null ? zero : down);
  }
}
