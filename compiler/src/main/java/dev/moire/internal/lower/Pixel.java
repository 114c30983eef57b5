package dev.moire.internal.lower;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.builtin.Colours;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.lower.Coordinates.Pair;
import dev.moire.internal.program.Inputs;
import dev.moire.internal.program.Specification;
import dev.moire.internal.program.Term;
import dev.moire.internal.program.TermHead;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Sampler;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Lowers the main procedure: the colour of one pixel, from one or more samples of the picture. */
final class Pixel {
  private final Unit unit;
  private final Builder b;
  private final Term<Value> picture;

  private Pixel(Lowering lowering) {
    this.b = new Builder();
    Term<Value> whole = Inputs.picture(lowering.specification());
    var pixel = new Pair(position(b, Rate.COLUMN), position(b, Rate.ROW));
    if (whole.form() == TermHead.Plain.LISTED
        && whole.parts().getLast().form() instanceof TermHead.Bitmap(int list)) {
      List<Value> entry =
          b.emit(
              new Operation.Sample(Sampler.nearest(PixelFormat.F32)),
              Samples.COLOUR,
              List.of(i32(Inputs.rasterHandle(list)), pixel.x(), pixel.y()));
      pixel = new Pair(entry.get(0), entry.get(1));
      whole = whole.parts().getFirst();
    }
    this.unit = new Unit(lowering, b, 0, pixel, i32(0));
    this.picture = unit.images.converted(whole);
  }

  static Procedure lower(Lowering lowering) {
    var pixel = new Pixel(lowering);
    Specification specification = lowering.specification();
    List<Value> colour =
        switch (specification.antialiasing()) {
          case Antialiasing.Grid(int side) when side == 1 ->
              Samples.colour(pixel.unit, pixel.picture, pixel.unit.ownPlace());
          case Antialiasing.Grid(int side) -> pixel.grid(side, specification.output());
          case Antialiasing.Adaptive _ ->
              Samples.colour(pixel.unit, pixel.picture, pixel.unit.ownPlace());
          case Antialiasing.Corners _ -> pixel.corners();
        };
    return pixel.b.finish("main", colour);
  }

  private List<Value> grid(int side, PixelFormat output) {
    boolean linear = unit.lowering.specification().linear();
    List<Value> sums =
        sum(
            side * side,
            k -> {
              Value row = b.floor(b.div(k, side));
              Value column = b.sub(k, b.mul(row, side));
              List<Value> colour =
                  sampleAt(
                      onCanvas(moved(gridOffset(column, side), gridOffset(row, side))), 1f / side);
              Value alpha = b.clamp(colour.get(3), 0, 1);
              List<Value> terms = new ArrayList<>();
              for (Value channel : colour.subList(0, 3)) {
                Value shown = output == PixelFormat.F32 ? channel : b.clamp(channel, 0, 1);
                terms.add(b.mul(linear ? Colours.toLinear(b, shown) : shown, alpha));
              }
              terms.add(alpha);
              return terms;
            });
    Value coverage = sums.get(3);
    List<Value> mean = new ArrayList<>();
    for (Value sum : sums.subList(0, 3)) {
      Value channel = b.select(b.gt(coverage, 0), b.div(sum, coverage), f32(0));
      mean.add(linear ? Colours.toSrgb(b, channel) : channel);
    }
    mean.add(b.div(coverage, side * side));
    return mean;
  }

  private Value gridOffset(Value index, int side) {
    return b.sub(b.div(b.add(index, 0.5), side), 0.5);
  }

  /** Samples 0 to 3 are the corners and 4 is the centre. MathMap averages whole 8-bit levels. */
  private List<Value> corners() {
    List<Value> sums =
        sum(
            5,
            k -> {
              Value centre = b.eq(k, 4);
              Value row = b.floor(b.mul(k, 0.5));
              Value dx = b.select(centre, f32(0), b.sub(b.sub(k, b.mul(row, 2)), 0.5));
              Value dy = b.select(centre, f32(0), b.sub(row, 0.5));
              Value weight = b.select(centre, f32(2), f32(1));
              return sampleAt(moved(dx, dy), 0.5f).stream()
                  .map(c -> b.mul(unit.images.level(c), weight))
                  .toList();
            });
    return sums.stream().map(sum -> b.div(b.floor(b.div(sum, 6)), 255)).toList();
  }

  private Pair moved(Value dx, Value dy) {
    return new Pair(
        b.add(unit.pixel.x(), b.mul(dx, Inputs.STEP)),
        b.add(unit.pixel.y(), b.mul(dy, Inputs.STEP)));
  }

  /** Past the centres of the outer pixels, {@code in(xy)} would mix in the edge colour. */
  private Pair onCanvas(Pair position) {
    return new Pair(
        b.min(b.max(position.x(), 0), b.sub(Inputs.CANVAS_WIDTH, 1)),
        b.min(b.max(position.y(), 0), b.sub(Inputs.CANVAS_HEIGHT, 1)));
  }

  /** The position stands for a square of some width, in pixels. */
  private List<Value> sampleAt(Pair position, float width) {
    Pair spread =
        unit.lowering.specification().sampling() == Sampling.AUTO
            ? new Pair(
                spread(Rate.COLUMN, position.x(), width), spread(Rate.ROW, position.y(), width))
            : position;
    return Samples.colour(unit, picture, unit.geometry.placeOf(spread, Inputs.TIME));
  }

  private Value spread(Rate axis, Value coordinate, float width) {
    return b.emit(
            new Operation.Footprint.Spread(axis, width), List.of(Kind.F32), List.of(coordinate))
        .getFirst();
  }

  /** Four sums over a loop that counts from 0. */
  private List<Value> sum(int count, Function<Value, List<Value>> terms) {
    return unit.takeDraws(
        b.loop(
            unit.withDraws(Collections.nCopies(5, f32(0))),
            state ->
                new Builder.Test(b.lt(state.getFirst(), count), state.subList(1, state.size())),
            state -> {
              List<Value> next = new ArrayList<>(unit.takeDraws(state));
              List<Value> added = terms.apply(state.getFirst());
              next.set(0, b.add(state.getFirst(), 1));
              for (int c = 0; c < 4; c++) {
                next.set(c + 1, b.add(next.get(c + 1), added.get(c)));
              }
              return unit.withDraws(next);
            }));
  }

  private static Value position(Builder b, Rate axis) {
    return b.emit(new Operation.Position(axis), List.of(Kind.F32), List.of()).getFirst();
  }
}
