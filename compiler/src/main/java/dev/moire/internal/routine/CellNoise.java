package dev.moire.internal.routine;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * Cell noise: the value of the nearest of 125 sites, with distances in F32 from the point's own
 * cell. The search goes outward and skips each plane, row or site that is too far to win, which
 * leaves about a quarter of them.
 */
final class CellNoise {
  private static final int SIDE = 5;

  /** Only 31 bits of a cell reach the hash. */
  private static final double PERIOD = 0x1p31;

  /** A draw of 31 bits stands for {@code 1 - draw / 2^30}. */
  private static final int DRAW_BITS = 30;

  /**
   * A lattice point, as far as the outer loops have fixed it.
   *
   * @param offsets from the point on the fixed axes, z first
   * @param bound a squared distance that no site of these lattice points is within
   */
  private record Candidate(Value hash, List<Value> offsets, Value bound) {}

  private final RoutineBuilder b;
  private final List<Value> place;

  private CellNoise(RoutineBuilder b, List<Value> place) {
    this.b = b;
    this.place = place;
  }

  /** NaN if the point is not finite. */
  static Value at(RoutineBuilder b, List<Value> point) {
    List<Value> cell = new ArrayList<>();
    List<Value> place = new ArrayList<>();
    for (Value coordinate : point) {
      Value wrapped =
          b.mulAdd(b.apply(Op.TRUNC, b.mul(coordinate, 1 / PERIOD)), -PERIOD, coordinate);
      Value whole = b.apply(Op.TRUNC, wrapped);
      Value below = b.le(wrapped, 0);
      Value index = b.apply(Op.TO_I32, b.max(whole, -PERIOD));
      Value fraction = b.sub(wrapped, whole);
      cell.add(b.select(below, b.sub(index, 1), index));
      place.add(b.select(below, b.add(fraction, 1), fraction));
    }
    var noise = new CellNoise(b, place);
    Value hash = Lattice.hash(b, cell);
    Value shared = b.first(hash);
    // With one cell for all lanes, the sites are worked out once, as scalars.
    List<Value> nearest =
        b.branch(b.all(b.eq(hash, shared)), () -> noise.search(shared), () -> noise.search(hash));
    return b.select(
        b.belowInfinity(nearest.get(0)), noise.valueOf(nearest.get(1)), f32(Double.NaN));
  }

  /** The squared distance of the nearest site, and the hash of its lattice point. */
  private List<Value> search(Value hash) {
    List<Value> none = List.of(f32(Double.POSITIVE_INFINITY), i32(0));
    return search(new Candidate(hash, List.of(), f32(0)), none);
  }

  private List<Value> search(Candidate outer, List<Value> nearestBefore) {
    int axis = Lattice.AXES - 1 - outer.offsets.size();
    if (axis < 0) {
      return trySite(outer, nearestBefore);
    }
    return b.times(
        SIDE,
        nearestBefore,
        (round, nearest) -> {
          // 0, 1, -1, 2, -2
          Value step = b.neg(b.xor(b.ushr(round, 1), b.neg(b.and(round, 1))));
          Value offset = b.sub(b.toF32(step), place.get(axis));
          // A site is within 1 of its lattice point on each axis.
          Value gap = b.max(f32(0), b.sub(b.abs(offset), 1));
          var inner =
              new Candidate(
                  b.add(outer.hash, b.mul(step, Lattice.stride(axis))),
                  RoutineBuilder.append(outer.offsets, offset),
                  b.mulAdd(gap, gap, outer.bound));
          return b.branch(
              b.all(b.not(b.lt(inner.bound, nearest.get(0)))),
              () -> nearest,
              () -> search(inner, nearest));
        });
  }

  private List<Value> trySite(Candidate site, List<Value> nearest) {
    Value distance = f32(0);
    for (int axis = Lattice.AXES - 1; axis >= 0; axis--) {
      Value offset = site.offsets.get(Lattice.AXES - 1 - axis);
      Value gap = b.add(offset, level(draw(site.hash, axis)));
      distance = b.mulAdd(gap, gap, distance);
    }
    Value nearer = b.lt(distance, nearest.get(0));
    return List.of(b.min(distance, nearest.get(0)), b.select(nearer, site.hash, nearest.get(1)));
  }

  /** The value of the cell that a lattice point's site lies in. */
  private Value valueOf(Value hash) {
    Value home = hash;
    for (int axis = 0; axis < Lattice.AXES; axis++) {
      Value step = b.shr(b.subtractFrom(1 << DRAW_BITS, draw(hash, axis)), DRAW_BITS);
      home = b.add(home, b.mul(step, Lattice.stride(axis)));
    }
    return level(draw(home, 0));
  }

  private Value draw(Value hash, int seed) {
    Value m = b.and(b.add(hash, seed * Lattice.SEED_STRIDE), Integer.MAX_VALUE);
    Value k = b.xor(m, b.ushr(m, 13));
    Value cubic = b.mul(k, b.add(b.mul(b.mul(k, k), 60_493), 19_990_303));
    return b.and(b.add(cubic, 1_376_312_589), Integer.MAX_VALUE);
  }

  private Value level(Value draw) {
    return b.mul(b.toF32(b.subtractFrom(1 << DRAW_BITS, draw)), 1.0 / (1 << DRAW_BITS));
  }
}
