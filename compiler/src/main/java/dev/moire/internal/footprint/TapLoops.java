package dev.moire.internal.footprint;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Sampler;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Writes the loops that add up the taps of a {@link FootprintFilter}. The lanes of a vector go
 * through them together, yet each gets the bits that it would get alone.
 */
final class TapLoops {
  private static final List<Kind> COLOUR = Collections.nCopies(4, Kind.F32);

  /**
   * One side of the grid: how many taps it has, which need not be whole, the inverse of that, and
   * the step from tap to tap.
   */
  record Side(Value taps, Value inverse, Vector step) {}

  private final Builder b;
  private final Sampler sampler;

  TapLoops(Builder b, Sampler sampler) {
    this.b = b;
    this.sampler = sampler;
  }

  /** Adds to a mean the taps on one level, which all running lanes share. */
  @FunctionalInterface
  interface LevelTaps {
    Mean add(Mean mean, Value level, Value share);
  }

  /**
   * Visits a level, and the next if that has a share. Each round serves the lanes that want the
   * same raster as the first, so that a tap need not ask every lane where to read.
   */
  Mean overLevels(Value level, Value nextShare, UnaryOperator<Value> rasterOf, LevelTaps taps) {
    Value last = b.add(level, b.select(b.gt(nextShare, 0), i32(1), i32(0)));
    List<Value> initial = new ArrayList<>(new Mean(b).sums());
    initial.add(level);
    return new Mean(
        b,
        b.loop(
            initial,
            state -> new Builder.Test(b.le(state.getLast(), last), state.subList(0, Mean.WORDS)),
            state -> {
              Value own = state.getLast();
              Value raster = rasterOf.apply(own);
              return b.branch(
                  b.eq(raster, b.apply(Op.FIRST, raster)),
                  () -> {
                    Value share = b.select(b.eq(own, level), b.sub(f32(1), nextShare), nextShare);
                    var before = new Mean(b, state.subList(0, Mean.WORDS));
                    List<Value> after =
                        new ArrayList<>(taps.add(before, b.apply(Op.FIRST, own), share).sums());
                    after.add(b.add(own, i32(1)));
                    return after;
                  },
                  () -> state);
            }));
  }

  /** Adds to a mean a grid of taps around a position, which together have a share. */
  Mean grid(Mean before, Value raster, Vector middle, Value share, Side first, Side second) {
    return along(
        before,
        second,
        middle,
        b.mul(share, b.mul(first.inverse, second.inverse)),
        (row, start, weight) ->
            along(
                row,
                first,
                start,
                weight,
                (mean, at, own) -> mean.plus(tap(raster, at, own), own)));
  }

  /** A tap with no weight is not read, since it might be infinite. */
  private List<Value> tap(Value raster, Vector position, Value weight) {
    return b.branch(
        b.gt(weight, 0),
        () ->
            b.emit(
                new Operation.Sample(sampler), COLOUR, List.of(raster, position.x(), position.y())),
        () -> Collections.nCopies(4, f32(0)));
  }

  /** Adds to a mean what lies at a position, with a weight. */
  @FunctionalInterface
  private interface Tap {
    Mean add(Mean mean, Vector position, Value weight);
  }

  /**
   * Each tap lies in the middle of its part of the side. All lanes go round as often as the one
   * with the most taps, the others with a weight of 0, which is quicker than keeping their sums
   * apart.
   */
  private Mean along(Mean before, Side side, Vector middle, Value weight, Tap tap) {
    List<Value> initial = new ArrayList<>(before.sums());
    initial.add(f32(0));
    return new Mean(
        b,
        b.loop(
            initial,
            state ->
                new Builder.Test(
                    b.not(b.apply(Op.ALL, b.not(b.lt(state.getLast(), side.taps)))),
                    state.subList(0, Mean.WORDS)),
            state -> {
              Value index = state.getLast();
              Value left = b.sub(side.taps, index);
              Value part = b.clamp(left, 0, 1);
              Value offset = b.mul(b.sub(b.add(index, part), left), 0.5);
              var mean = new Mean(b, state.subList(0, Mean.WORDS));
              List<Value> next =
                  new ArrayList<>(
                      tap.add(mean, Vector.moved(b, middle, side.step, offset), b.mul(weight, part))
                          .sums());
              next.add(b.add(index, 1));
              return next;
            }));
  }
}
