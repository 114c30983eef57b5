package dev.moire.internal.routine;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;
import static dev.moire.internal.ssa.Arithmetic.i64;

import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * One octave of gradient noise, within 3e-6 of the definition at every point. The cell and the
 * place in it come from the F64 point, and the rest is F32. Neighbouring pixels mostly share a few
 * cells, whose gradients are then fetched once for all lanes; both ways give the same bits.
 */
final class GradientNoise {
  /**
   * Adding this to a coordinate below 2^19 leaves its cell in the upper word of the sum, of which
   * the gradients depend on 16 bits only, and its fraction in the lower word.
   */
  private static final double FIXED_POINT = 0x1.8p20;

  private static final double PERIOD = 0x1p16;

  /** A coordinate from here on is folded, which within a period is to double it. */
  private static final double FOLD = 0x1p30;

  /** Gathering costs about as much as six cells taken in turn. */
  private static final int MOST_STEPS_APART = 4;

  /** The seventh-degree fade less 1/2, an odd function of the offset from the cell's centre. */
  private static final double[] FADE = {35 / 16.0, -35 / 4.0, 21, -20};

  /** What stands for 1 in a gradient's component, which is an I32. */
  private static final double UNIT = 2.14e9;

  private static final double GAIN = 2.12;

  /**
   * A gradient is packed into one I64, so that one gather fetches it. Its components are the 32
   * bits from each of these positions up: the 21 leading ones count, and the others overlap.
   */
  private static final int[] FIELDS = {-10, 11, 32};

  private static final Operation.Table PACKED = packedTable();
  private static final List<Operation.Table> COMPONENTS =
      List.of(componentTable(0), componentTable(1), componentTable(2));

  /** The offsets of a point from the two sides of its cell, and the weight of the high side. */
  private record Axis(Value fromLow, Value fromHigh, Value weight) {}

  private final RoutineBuilder b;
  private final List<Axis> axes = new ArrayList<>();

  private GradientNoise(RoutineBuilder b, List<Value> offsets) {
    this.b = b;
    for (Value offset : offsets) {
      Value weight = b.mulAdd(offset, b.polynomial(b.mul(offset, offset), FADE), 0.5);
      axes.add(new Axis(b.add(offset, 0.5), b.sub(offset, 0.5), weight));
    }
  }

  static Value at(RoutineBuilder b, List<Value> point, Value seed) {
    List<Value> cell = new ArrayList<>();
    List<Value> offsets = new ArrayList<>();
    Value steps = i32(0);
    for (Value coordinate : point) {
      List<Value> located = locate(b, coordinate);
      cell.add(located.get(0));
      offsets.add(located.get(1));
      Value apart = b.sub(located.get(0), b.first(located.get(0)));
      steps = b.add(steps, b.max(apart, b.neg(apart)));
    }
    Value hash = b.add(Lattice.hash(b, cell), b.mul(seed, Lattice.SEED_STRIDE));
    var noise = new GradientNoise(b, offsets);
    List<Value> sum =
        b.branch(
            b.all(b.le(steps, MOST_STEPS_APART)),
            () -> List.of(noise.cellByCell(hash)),
            () -> List.of(noise.blend(hash, Lattice.AXES, List.of(), noise::gathered)));
    return b.mul(sum.getFirst(), GAIN / UNIT);
  }

  /** A coordinate's cell, and its offset from the centre of that, NaN if it is not finite. */
  private static List<Value> locate(RoutineBuilder b, Value coordinate) {
    List<Value> near = locateNear(b, coordinate);
    Value exponent = b.ushr(near.get(0), 20);
    return b.rarely(
        b.ne(exponent, (double) (Double.doubleToLongBits(FIXED_POINT) >>> 52)),
        () -> {
          Value wrapped = b.wrap(coordinate, PERIOD);
          Value folded = b.select(b.ge(b.abs(coordinate), FOLD), b.add(wrapped, wrapped), wrapped);
          List<Value> far = locateNear(b, folded);
          return List.of(
              far.get(0), b.select(b.belowInfinity(folded), far.get(1), f32(Double.NaN)));
        },
        near);
  }

  private static List<Value> locateNear(RoutineBuilder b, Value coordinate) {
    Value fixed = b.cast(b.add(coordinate, FIXED_POINT));
    Value centred = b.xor(b.lowWord(fixed), i32(Integer.MIN_VALUE));
    return List.of(b.highWord(fixed), b.mul(b.toF32(centred), 0x1p-32));
  }

  /** Each round serves the lanes that share a cell with the first one still waiting. */
  private Value cellByCell(Value hash) {
    return b.until(
            () -> {
              Value shared = b.first(hash);
              Value value = blend(shared, Lattice.AXES, List.of(), this::lookedUp);
              return new Builder.Test(b.ne(hash, shared), List.of(value));
            })
        .getFirst();
  }

  /**
   * Blends the corners that differ on the first {@code free} axes.
   *
   * @param offsets from those corners, on the other axes
   */
  private Value blend(
      Value hash, int free, List<Value> offsets, Function<Value, List<Value>> gradients) {
    if (free == 0) {
      List<Value> gradient = gradients.apply(b.xor(hash, b.ushr(hash, 8)));
      Value sum = b.mul(gradient.get(2), offsets.get(0));
      sum = b.mulAdd(gradient.get(1), offsets.get(1), sum);
      return b.mulAdd(gradient.get(0), offsets.get(2), sum);
    }
    Axis axis = axes.get(free - 1);
    Value low = blend(hash, free - 1, RoutineBuilder.append(offsets, axis.fromLow), gradients);
    Value next = b.add(hash, Lattice.stride(free - 1));
    Value high = blend(next, free - 1, RoutineBuilder.append(offsets, axis.fromHigh), gradients);
    return b.mulAdd(axis.weight, b.sub(high, low), low);
  }

  private List<Value> lookedUp(Value index) {
    return COMPONENTS.stream().map(table -> b.entry(table, index)).toList();
  }

  private List<Value> gathered(Value index) {
    Value packed = b.entry(PACKED, index);
    Value low = b.lowWord(packed);
    Value high = b.highWord(packed);
    Value middle = b.or(b.ushr(low, FIELDS[1]), b.shl(high, Integer.SIZE - FIELDS[1]));
    return List.of(b.toF32(b.shl(low, -FIELDS[0])), b.toF32(middle), b.toF32(high));
  }

  private static Operation.Table packedTable() {
    List<Value.Constant> entries = new ArrayList<>();
    for (int gradient = 0; gradient < NoiseGradients.COUNT; gradient++) {
      long packed = 0;
      int used = 0;
      for (int axis = 0; axis < Lattice.AXES; axis++) {
        // The bits below a field are already fixed, and its rounding allows for them.
        double wanted = NoiseGradients.component(gradient, axis) * UNIT - field(packed, axis);
        long digits = Math.round(Math.scalb(wanted, FIELDS[axis] - used));
        int width = FIELDS[axis] + Integer.SIZE - used;
        packed |= (digits & ((1L << width) - 1)) << used;
        used += width;
      }
      entries.add(i64(packed));
    }
    return new Operation.Table("noise_packed", List.copyOf(entries));
  }

  private static Operation.Table componentTable(int axis) {
    return new Operation.Table(
        "noise_" + "xyz".charAt(axis),
        PACKED.entries().stream().map(packed -> f32(field(packed.bits(), axis))).toList());
  }

  private static int field(long packed, int axis) {
    return (int) (FIELDS[axis] < 0 ? packed << -FIELDS[axis] : packed >>> FIELDS[axis]);
  }
}
