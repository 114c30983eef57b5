package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Expansions.measure;
import static dev.moire.internal.builtin.Scalars.polynomial;
import static dev.moire.internal.builtin.Scalars.reciprocal;
import static dev.moire.internal.builtin.Scalars.square;
import static dev.moire.internal.builtin.Scalars.subtractFrom;
import static dev.moire.internal.builtin.Scalars.widen;
import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import java.util.List;

/** Gradient noise, its sums over octaves, and cell noise. */
final class Noise {
  private static final int MOST_OCTAVES = 30;
  private static final int MOST_UNROLLED = 8;

  /** What one octave hands to the next; the point is F64. */
  private record Octave(Value index, Value sum, Value amplitude, Value weight, List<Value> point) {
    static Octave of(List<Value> v) {
      return new Octave(v.get(0), v.get(1), v.get(2), v.get(3), v.subList(4, 7));
    }

    List<Value> values() {
      return List.of(index, sum, amplitude, weight, point.get(0), point.get(1), point.get(2));
    }
  }

  /**
   * An octave's contribution before its amplitude, from its noise and the previous one's weight.
   */
  private enum Shape {
    SMOOTH,
    BILLOWS,
    RIDGES;

    Value of(Arithmetic b, Value noise, Value weight) {
      return switch (this) {
        case SMOOTH -> noise;
        case BILLOWS -> polynomial(b, b.abs(noise), -1, 2);
        case RIDGES -> b.mul(square(b, subtractFrom(b, 1, b.abs(noise))), weight);
      };
    }
  }

  private final Builder b;
  private final Shape shape;
  private final Value persistence;
  private final Value lacunarity;

  private Noise(Builder b, Shape shape, Value persistence, Value lacunarity) {
    this.b = b;
    this.shape = shape;
    this.persistence = persistence;
    this.lacunarity = b.apply(Op.TO_F64, lacunarity);
  }

  static void declare(Section s) {
    s.define(
        "noise(p: _:3) -> nil",
        "Smooth noise in about -1..1, with features about 1 apart.",
        measure((b, p) -> gradientNoise(b, widen(b, p), i32(0))));
    s.define(
        "noise(octaves: _, persistence: _, lacunarity: _, p: _:3) -> nil",
        "1 to 30 layers of noise, each lacunarity times as fine and persistence times as strong"
            + " as the last.",
        (b, arguments) -> List.of(layered(b, Shape.SMOOTH, arguments)));
    s.define(
        "noiseBillow(octaves: _, persistence: _, lacunarity: _, p: _:3) -> nil",
        "Layers of noise folded at 0, which look like clouds.",
        (b, arguments) -> List.of(b.add(layered(b, Shape.BILLOWS, arguments), 0.5)));
    s.define(
        "noiseRidgedMulti(octaves: _, lacunarity: _, p: _:3) -> nil",
        "Layers of noise with sharp crests, which look like mountain ranges.",
        (b, arguments) -> List.of(ridged(b, arguments)));
    s.define(
        "voronoiCells(p: _:3) -> nil",
        "A value in -1..1 that is constant over each cell of a random mosaic.",
        measure((b, p) -> b.apply(Op.VORONOI, p.get(0), p.get(1), p.get(2))));
  }

  private static Value layered(Builder b, Shape shape, List<List<Value>> arguments) {
    return new Noise(b, shape, arguments.get(1).getFirst(), arguments.get(2).getFirst())
        .sum(arguments.get(0).getFirst(), arguments.get(3));
  }

  private static Value ridged(Builder b, List<List<Value>> arguments) {
    Value lacunarity = arguments.get(1).getFirst();
    var noise = new Noise(b, Shape.RIDGES, reciprocal(b, lacunarity), lacunarity);
    return polynomial(b, noise.sum(arguments.get(0).getFirst(), arguments.get(2)), -1, 1.25);
  }

  private static Value gradientNoise(Arithmetic b, List<Value> point, Value seed) {
    return b.apply(Op.NOISE, point.get(0), point.get(1), point.get(2), seed);
  }

  private Value sum(Value octaves, List<Value> point) {
    Value count = b.apply(Op.TO_I32, b.clamp(octaves, 1, MOST_OCTAVES));
    var octave = new Octave(i32(0), f32(0), f32(1), f32(1), widen(b, point));
    if (count instanceof Constant known && known.bits() <= MOST_UNROLLED) {
      for (long i = 0; i < known.bits(); i++) {
        octave = after(octave);
      }
      return octave.sum;
    }
    return b.loop(
            octave.values(),
            v -> new Builder.Test(b.lt(Octave.of(v).index, count), List.of(Octave.of(v).sum)),
            v -> after(Octave.of(v)).values())
        .getFirst();
  }

  private Octave after(Octave octave) {
    Value signal = shape.of(b, gradientNoise(b, octave.point, octave.index), octave.weight);
    return new Octave(
        b.add(octave.index, 1),
        b.add(octave.sum, b.mul(signal, octave.amplitude)),
        b.mul(octave.amplitude, persistence),
        b.clamp(b.mul(signal, 2), 0, 1),
        octave.point.stream().map(v -> b.mul(v, lacunarity)).toList());
  }
}
