package dev.moire.internal.footprint;

import static dev.moire.internal.footprint.Vector.dot;
import static dev.moire.internal.footprint.Vector.moved;
import static dev.moire.internal.footprint.Vector.times;
import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.footprint.TapLoops.Side;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.program.Pyramid;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Sampler;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Verifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Writes the procedure that averages an image over a footprint, the parallelogram that one pixel of
 * the output covers there. It lays a grid of bilinear taps over it, on the level of the pyramid at
 * which its shorter side is a few pixels.
 *
 * <p>The result changes smoothly with the footprint. The last tap of each side has only the weight
 * of the part that is left for it, so a new one comes in from nothing, and two levels are mixed
 * just before one takes over from the other.
 *
 * <p>It takes the handles of the image and of its pyramid, the column, the row, the width and the
 * height. Then, for the column and for the row, it takes the two derivatives, and 1 if the
 * footprint can be trusted to show where the image's border crosses the pixel. It gives the colour
 * of the part that lies on the image, in linear light if it works in that, and that part's share of
 * the whole.
 */
final class FootprintFilter {
  /** A level is used from when the shorter side is this many of its pixels, up to twice as many. */
  private static final double LEAST_SIDE = 1.75;

  /** The taps are this many pixels of their level apart. */
  private static final double SPACING = 1.15;

  private static final double FINE_SPACING = 0.8;

  /**
   * A side gets a second tap from this length on, and that has its full weight at twice the length.
   */
  private static final double SHORTEST_SPREAD = 0.4;

  /** The last part of a level's range, in which the next level is mixed in. */
  private static final double OVERLAP = 0.125;

  /** A footprint that is more than this many times as long as it is wide is blurred sideways. */
  private static final double MOST_STRETCH = 16;

  /** The most taps along a side, which bounds the loops whatever the derivatives are. */
  private static final double MOST_TAPS = 32;

  /** Derivatives are cut off here, so that their fourth powers are finite. */
  private static final double LONGEST = 1e8;

  private record Variant(Sampler sampler, boolean linear, boolean thorough) {}

  private static final Map<Variant, Operation.Average> KNOWN = new ConcurrentHashMap<>();

  private final Builder b = new Builder();
  private final Sampler sampler;
  private final Sampler taps;
  private final boolean linear;
  private final boolean thorough;
  private final Value handle;
  private final Value levels;
  private final Vector centre;
  private final Vector size;
  private final Vector across;
  private final Vector down;
  private final Vector trusted;

  private FootprintFilter(Variant variant) {
    this.sampler = variant.sampler;
    this.linear = variant.linear;
    this.thorough = variant.thorough;
    this.taps =
        new Sampler(
            Pyramid.format(sampler.format(), linear),
            sampler.method(),
            forTaps(sampler.edgeX()),
            forTaps(sampler.edgeY()));
    this.handle = b.parameter(Kind.I32);
    this.levels = b.parameter(Kind.I32);
    List<Value> given = Stream.generate(() -> b.parameter(Kind.F32)).limit(10).toList();
    this.centre = new Vector(given.get(0), given.get(1));
    this.size = new Vector(given.get(2), given.get(3));
    Vector ofColumn = changes(sampler.edgeX(), centre.x(), size.x(), given.subList(4, 6));
    Vector ofRow = changes(sampler.edgeY(), centre.y(), size.y(), given.subList(7, 9));
    this.across = new Vector(ofColumn.x(), ofRow.x());
    this.down = new Vector(ofColumn.y(), ofRow.y());
    this.trusted = new Vector(given.get(6), given.get(9));
  }

  /**
   * The operation for an image that has this sampler.
   *
   * @param thorough whether to take more taps, on a finer level
   */
  static Operation.Average of(Sampler sampler, boolean linear, boolean thorough) {
    return KNOWN.computeIfAbsent(
        new Variant(sampler, linear, thorough),
        variant -> new FootprintFilter(variant).operation());
  }

  /** A footprint whose {@link #squaredWidth} is below the square of this reads no later level. */
  static double widthUpTo(int level, boolean thorough) {
    return Math.scalb(leastSide(thorough), level + 1) * (1 - OVERLAP) * 0.999;
  }

  /** The width that decides the level is no more than this, given the squares of the two steps. */
  static Value squaredWidth(Arithmetic b, Value first, Value second) {
    return b.max(
        b.min(first, second), b.mul(b.add(first, second), 1 / (MOST_STRETCH * MOST_STRETCH)));
  }

  private static double leastSide(boolean thorough) {
    return thorough ? 2 * LEAST_SIDE : LEAST_SIDE;
  }

  /** Under the colour mode the taps stay on the image. */
  private Operation.Average operation() {
    Value covered =
        b.mul(
            coverage(
                sampler.edgeX(),
                centre.x(),
                size.x(),
                new Vector(across.x(), down.x()),
                trusted.x()),
            coverage(
                sampler.edgeY(),
                centre.y(),
                size.y(),
                new Vector(across.y(), down.y()),
                trusted.y()));
    List<Value> results =
        new ArrayList<>(
            b.branch(b.gt(covered, 0), this::mean, () -> Collections.nCopies(4, f32(0))));
    results.add(covered);
    String name =
        "average." + sampler.name() + (linear ? ".linear" : "") + (thorough ? ".thorough" : "");
    Procedure code = b.finish(name, results);
    assert Verifier.verify(code);
    return new Operation.Average(taps, code);
  }

  /** The share of the footprint that lies on the image along one axis. NaN gives 0. */
  private Value coverage(Edge edge, Value position, Value side, Vector changes, Value trust) {
    if (edge != Edge.COLOR) {
      return f32(1);
    }
    Value squaredWidth = b.add(b.mul(dot(b, changes, changes), trust), 1);
    Value fromStart = b.add(position, 0.5);
    Value nearest = b.min(fromStart, b.sub(side, fromStart));
    return b.branch(
            b.gt(b.mul(b.mul(nearest, b.abs(nearest)), 4), squaredWidth),
            () -> List.of(f32(1)),
            () -> {
              Value inverse = b.div(f32(1), b.sqrt(squaredWidth));
              Value entered = b.add(b.mul(fromStart, inverse), 0.5);
              Value left = b.add(b.mul(b.sub(fromStart, side), inverse), 0.5);
              return List.of(b.sub(b.clamp(entered, 0, 1), b.clamp(left, 0, 1)));
            })
        .getFirst();
  }

  private List<Value> mean() {
    List<Vector> sides = uprighted();
    Value first = b.sqrt(dot(b, sides.get(0), sides.get(0)));
    Value second = b.sqrt(dot(b, sides.get(1), sides.get(1)));
    Value shorter = b.min(first, second);
    // Around a pole a footprint is very long, but the panorama hardly changes along it.
    Value width =
        sampler.edgeY() == Edge.SPHERE
            ? shorter
            : b.max(shorter, b.mul(b.max(first, second), 1 / MOST_STRETCH));
    Value scale =
        b.min(b.max(b.mul(width, 1 / leastSide(thorough)), 1), b.mul(b.max(size.x(), size.y()), 2));
    Value bits = b.apply(Op.BITCAST, scale);
    Value level = b.sub(b.apply(Op.USHR, bits, i32(23)), i32(127));
    Value mantissa = b.apply(Op.BITCAST, b.or(b.and(bits, i32(0x7fffff)), i32(0x3f800000)));
    Value next = b.max(b.add(b.mul(b.sub(mantissa, 2), 0.5 / OVERLAP), 1), 0);
    var loops = new TapLoops(b, taps);
    return loops
        .overLevels(
            level,
            next,
            this::raster,
            (mean, own, share) -> {
              Value pitch = b.apply(Op.BITCAST, b.apply(Op.SHL, b.add(own, i32(127)), i32(23)));
              var ratio = new Vector(ratio(size.x(), pitch), ratio(size.y(), pitch));
              return loops.grid(
                  mean,
                  b.apply(Op.FIRST, raster(own)),
                  new Vector(
                      onLevel(sampler.edgeX(), centre.x(), ratio.x()), rowOnLevel(ratio.y())),
                  share,
                  side(sides.get(0), first, pitch, ratio),
                  side(sides.get(1), second, pitch, ratio));
            })
        .colour();
  }

  /**
   * The sides of a rectangle with the footprint's spread in every direction. A slanted footprint
   * has two long sides, and would need many times the taps. One that is nearly upright stays as it
   * is.
   */
  private List<Vector> uprighted() {
    Value first = dot(b, across, across);
    Value second = dot(b, down, down);
    Value slant = b.mul(dot(b, across, down), 2);
    Value wanted = b.sub(b.mul(b.abs(slant), 4), b.add(b.add(first, second), 1e-6));
    List<Value> sides =
        b.branch(
            b.gt(wanted, 0),
            () -> {
              Value excess = b.sub(first, second);
              Value root = b.sqrt(b.add(b.mul(excess, excess), b.mul(slant, slant)));
              Value share = b.min(b.div(wanted, b.add(first, second)), 1);
              Value tangent =
                  b.div(b.mul(slant, share), b.add(excess, b.apply(Op.COPY_SIGN, root, excess)));
              Value cosine = b.div(f32(1), b.sqrt(b.add(b.mul(tangent, tangent), 1)));
              Vector p = times(b, moved(b, across, down, tangent), cosine);
              Vector q = times(b, moved(b, down, across, b.neg(tangent)), cosine);
              return List.of(p.x(), p.y(), q.x(), q.y());
            },
            () -> List.of(across.x(), across.y(), down.x(), down.y()));
    return List.of(new Vector(sides.get(0), sides.get(1)), new Vector(sides.get(2), sides.get(3)));
  }

  /**
   * The taps along one side, on a level whose pixels are some pitch apart. A tap is itself a blur,
   * so their span is scaled until, with it, they have the variance of a box over bilinear samples.
   */
  private Side side(Vector vector, Value length, Value pitch, Vector ratio) {
    Value pixels = b.mul(length, b.div(f32(1), pitch));
    Value least = b.clamp(b.mul(pixels, 1 / SHORTEST_SPREAD), 1, 2);
    Value count =
        b.min(b.max(b.mul(pixels, 1 / (thorough ? FINE_SPACING : SPACING)), least), MOST_TAPS);
    Value whole = b.floor(count);
    Value part = b.sub(count, whole);
    Value inverse = b.div(f32(1), count);
    Value cubes = b.mul(b.add(whole, cube(part)), cube(inverse));
    Value square = b.mul(length, length);
    Value wanted = b.sub(square, b.mul(b.sub(b.mul(pitch, pitch), 1), 3));
    Value given = b.add(b.mul(square, b.sub(f32(1), cubes)), 1e-12);
    Value step = b.mul(b.sqrt(b.clamp(b.div(wanted, given), 0, 1.6)), inverse);
    return new Side(
        count,
        inverse,
        times(b, new Vector(b.mul(vector.x(), ratio.x()), b.mul(vector.y(), ratio.y())), step));
  }

  private Value raster(Value level) {
    return linear
        ? b.sub(levels, level)
        : b.select(b.eq(level, 0), handle, b.sub(b.add(levels, 1), level));
  }

  /** The size of a level as a share of the image's. */
  private Value ratio(Value side, Value pitch) {
    Value shared = b.apply(Op.FIRST, side);
    return b.div(b.apply(Op.CEIL, b.div(shared, pitch)), shared);
  }

  /**
   * Before its start, MathMap mirrors an image about the first pixel's centre, not about its edge.
   */
  private Value onLevel(Edge edge, Value position, Value ratio) {
    Value scaled = b.sub(b.mul(b.add(position, 0.5), ratio), 0.5);
    return edge == Edge.REFLECT || edge == Edge.ROTATE
        ? b.add(scaled, b.mul(b.clamp(b.neg(scaled), 0, 1), b.sub(f32(1), ratio)))
        : scaled;
  }

  private static Edge forTaps(Edge edge) {
    return edge == Edge.COLOR ? Edge.CLAMP : edge;
  }

  /**
   * The two derivatives of a coordinate. Beyond a clamped border they mean nothing, and a coarse
   * level would show the mean of the outer pixels where the outermost belongs.
   */
  private Vector changes(Edge edge, Value position, Value side, List<Value> derivatives) {
    var changes = new Vector(tamed(derivatives.get(0)), tamed(derivatives.get(1)));
    if (edge != Edge.CLAMP) {
      return changes;
    }
    Value beyond = b.max(b.neg(position), b.sub(b.add(position, 1), side));
    Value width = b.sqrt(b.add(dot(b, changes, changes), 1));
    return times(b, changes, b.clamp(b.sub(f32(1), b.div(b.mul(beyond, 2), width)), 0, 1));
  }

  /** Beside an image whose edge rotates, its rows run backwards. */
  private Value rowOnLevel(Value ratio) {
    Value upright = onLevel(sampler.edgeY(), centre.y(), ratio);
    if (sampler.edgeX() != Edge.ROTATE) {
      return upright;
    }
    Value turned = onLevel(sampler.edgeY(), b.sub(b.sub(size.y(), 1), centre.y()), ratio);
    return b.select(
        b.or(b.lt(centre.x(), -0.5), b.gt(centre.x(), b.sub(size.x(), 0.5))),
        b.sub(b.sub(b.mul(size.y(), ratio), 1), turned),
        upright);
  }

  /** NaN counts as 0. */
  private Value tamed(Value derivative) {
    return b.select(b.eq(derivative, derivative), b.clamp(derivative, -LONGEST, LONGEST), f32(0));
  }

  private Value cube(Value value) {
    return b.mul(b.mul(value, value), value);
  }
}
