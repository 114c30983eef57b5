package dev.moire.internal.lower;

import static dev.moire.internal.ssa.Arithmetic.f32;

import dev.moire.internal.footprint.Footprints;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.lower.Coordinates.Pair;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.Specification;
import dev.moire.internal.program.Term;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Sampler;
import dev.moire.internal.ssa.Value;
import java.util.List;

/**
 * Lowers a fused step whose reader may shrink it. Filtering its images is not enough for a step
 * that draws, or that bends colours as a threshold does. So where it is shrunk, it is read from a
 * stored copy, which is computed when the first pixel needs it.
 */
final class ShrunkSteps {
  private ShrunkSteps() {}

  static List<Value> colour(Unit unit, Term<Value> step, boolean drawsOutside, Place place) {
    Specification specification = unit.lowering.specification();
    if (specification.sampling() != Sampling.AUTO) {
      return Samples.colour(unit, step, place);
    }
    Builder b = unit.b;
    Pair size = unit.geometry.canvas;
    Pair unclamped = unit.onSphere.get(new Pair(place.u(), place.v()));
    Pair position =
        unit.geometry.pixelOf(
            unclamped == null ? place : new Place(unclamped.x(), unclamped.y(), place.time()),
            size);
    Value length =
        b.emit(new Operation.Footprint.Length(), List.of(Kind.F32), position.list()).getFirst();
    Value inside = b.le(b.max(b.abs(place.u()), b.abs(place.v())), 1);
    Value filtering = Footprints.filtering(b, length);
    Value share = drawsOutside ? b.select(inside, filtering, f32(0)) : filtering;
    var sampler =
        new Sampler(
            PixelFormat.F32,
            Sampling.BILINEAR,
            unclamped != null ? Edge.SPHERE : drawsOutside ? Edge.CLAMP : specification.edgeX(),
            unclamped != null ? Edge.SPHERE : drawsOutside ? Edge.CLAMP : specification.edgeY());
    List<Value> fused =
        unit.branch(
            b.lt(share, 1), () -> Samples.colour(unit, step, place), () -> Samples.TRANSPARENT);
    return unit.branch(
        b.gt(share, 0),
        () -> {
          Value handle =
              unit.images
                  .floatMap(Program.Maker.OnDemand.STEP, List.of(step), size)
                  .words()
                  .getFirst();
          return Footprints.mix(
              b, fused, Samples.filtered(unit, sampler, handle, position, size), share);
        },
        () -> fused);
  }
}
